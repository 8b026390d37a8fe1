// shows no-rollback-twin/operand
rollfuzz.case version 1 attributes {twin = "no-rollback"} {
  rollfuzz.converter {index = [index, i8]}
  rollfuzz.legality "rf.const" {is = "legal"}
  rollfuzz.pattern attributes {root = "rf.b", converter = 0} {
    rollfuzz.do "convert" {fold = "constant-0"}
  }
}
"rf.top"() ({
  %v1 = "rf.b"() : () -> (index) loc("op1")
  "rf.b"(%v1) : (index) -> () loc("op2")
}) : () -> () loc("op0")
