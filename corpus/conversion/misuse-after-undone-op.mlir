rollfuzz.case version 1 attributes {misuse} {
  rollfuzz.converter
  rollfuzz.legality "rf.c" {is = "by-types"}
  rollfuzz.pattern attributes {root = "rf.a"} {
    rollfuzz.do "create" {op = "rf.c", values = ["scope 0"]}
  }
  rollfuzz.pattern attributes {root = "rf.a"} {
    rollfuzz.do "leave-modification-open"
  }
}
"rf.top"() ({
^b1(%b1_0: f32):
  "rf.a"() : () -> () loc("op1")
}) : () -> () loc("op0")
