// known on 19, 22: sanity/hang/fold-that-changes-nothing
rollfuzz.case version 1 {
}
"rf.top"() ({
  "rf.graph"() ({
    %v2 = "rf.a"(%v2) <{fold = "operands"}> : (i32) -> (i32) loc("op2")
  }) : () -> () loc("op1")
}) : () -> () loc("op0")
