// known on 22: snapshot/mapping-lost/cast-overwrote-replacement
rollfuzz.case version 1 attributes {twin = "no-rollback"} {
  rollfuzz.converter {f32 = [index]}
  rollfuzz.converter {index = [i64]}
  rollfuzz.pattern attributes {converter = 1} {
    rollfuzz.do "replace-with-new" {fold = "operands", types = [i64], values = ["operand 0"]}
  }
  rollfuzz.pattern attributes {converter = 0} {
  }
}
"rf.top"() ({
^b1(%b1_0: index):
  %v1 = "rf.a"(%b1_0) : (index) -> (f32) loc("op1")
  "rf.b"(%v1) : (f32) -> () loc("op2")
}) : () -> () loc("op0")
