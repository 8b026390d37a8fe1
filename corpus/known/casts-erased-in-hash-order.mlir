// known on 22: sanity/crash/casts-erased-in-hash-order
rollfuzz.case version 1 attributes {no_rollback, twin = "reuse"} {
  rollfuzz.converter {i1 = [i32], i32 = [i1, i1]}
  rollfuzz.pattern attributes {root = "rf.a", converter = 0} {
    rollfuzz.do "remap" {values = ["operand 0"]}
  }
}
"rf.top"() ({
  %v1 = "rf.a"() : () -> (i32) loc("op1")
  "rf.a"(%v1) : (i32) -> () loc("op2")
}) : () -> () loc("op0")
