// shows snapshot/ir-op-order
rollfuzz.case version 1 {
  rollfuzz.converter
  rollfuzz.legality "rf.e" {is = "legal"}
  rollfuzz.pattern attributes {root = "rf.const", converter = 0} {
    rollfuzz.do "convert-region" {types = [i64, i64], index = 2}
  }
  rollfuzz.pattern attributes {root = "rf.c"} {
    rollfuzz.do "convert" {op = "rf.e"}
  }
}
"rf.top"() ({
^b1(%b1_0: i64):
  "rf.c"() : () -> () loc("op1")
  %v2 = "rf.d"() <{fold = "constant-1"}> : () -> (f32) loc("op2")
  "rf.d"() : () -> () loc("op3")
}) : () -> () loc("op0")
