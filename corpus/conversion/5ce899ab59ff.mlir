rollfuzz.case version 1 {
  rollfuzz.converter {i8 = [i32], i32 = [], i64 = [index]}
  rollfuzz.pattern attributes {converter = 0, rehearse = 2} {
    rollfuzz.do "modify-operands" {values = ["new 2", "new 2", "new 0"], cancel}
  }
  rollfuzz.pattern attributes {root = "rf.b", pdl = "singles"} {
    rollfuzz.do "merge-blocks" {values = ["operand 0"]}
    rollfuzz.do "replace-uses" {values = ["argument 0", "operand 1"]}
    rollfuzz.do "erase"
  }
}
"rf.top"() <{state = 1}> ({
^b1(%b1_0: i32, %b1_1: i32, %b1_2: i1):
  %v1 = "rf.b"(%b1_0) : (i32) -> (i1) loc("op1")
  %v2 = "rf.a"(%b1_2, %b1_0, %v1) : (i1, i32, i1) -> (i32) loc("op2")
  %v3 = "rf.d"(%v2, %v2) : (i32, i32) -> (i1) loc("op3")
  %v4 = "rf.graph"(%b1_1, %b1_1, %b1_0, %b1_2) <{state = 3}> ({
  ^b2(%b2_0: i32):
    %v5 = "rf.d"(%v3, %b2_0) <{state = 2}> : (i1, i32) -> (i32) loc("op5")
    %v6 = "rf.const"() : () -> (i32) loc("op6")
    %v7:2 = "rf.a"(%v5, %b2_0) : (i32, i32) -> (i32, i1) loc("op7")
    "rf.ret"() : () -> () loc("op8")
  }) : (i32, i32, i32, i1) -> (i1) loc("op4")
  %v9 = "rf.b"(%v3, %b1_0, %v4) : (i1, i32, i1) -> (i1) loc("op9")
}) : () -> () loc("op0")
