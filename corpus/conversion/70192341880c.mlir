rollfuzz.case version 1 attributes {mode = "analysis", keep_casts} {
  rollfuzz.converter {i1 = "fails", i32 = [i32, i1]}
  rollfuzz.converter {i1 = "fails"}
  rollfuzz.converter {i1 = [], i32 = [i32, i32]}
  rollfuzz.legality "rf.c" {is = "legal"}
  rollfuzz.legality "rf.d" {is = "illegal"}
  rollfuzz.legality "rf.e" {is = "legal"}
  rollfuzz.legality "rf.graph" {is = "legal"}
  rollfuzz.legality "rf.br" {is = "legal"}
  rollfuzz.legality "rf.ret" {is = "legal"}
  rollfuzz.legality "rf.const" {is = "illegal"}
  rollfuzz.legality "builtin.unrealized_conversion_cast" {is = "by-state"}
  rollfuzz.legality "rf.top" {is = "legal"}
  rollfuzz.pattern attributes {root = "rf.d", benefit = 2, converter = 1, rehearse = 3} {
    rollfuzz.do "modify-operands" {on = "user 0", values = ["scope 2"]}
    rollfuzz.do "replace"
  }
  rollfuzz.pattern attributes {root = "rf.a", converter = 0, recursive, rehearse = 6} {
    rollfuzz.do "forward" {index = 147}
    rollfuzz.do "modify-two" {on = "new 1", index = 132}
    rollfuzz.do "replace" {on = "inner 1", values = ["piece 0"]}
    rollfuzz.do "replace"
    rollfuzz.do "modify-operands" {state = 2, values = ["scope 1", "original 2", "argument 0"]}
  }
  rollfuzz.pattern attributes {root = "rf.b", converter = 2} {
    rollfuzz.do "wrap-argument" {on = "def 0", op = "rf.d", index = 3}
    rollfuzz.do "convert" {op = "rf.e"}
  }
  rollfuzz.pattern attributes {root = "rf.d", converter = 0} {
    rollfuzz.do "convert" {op = "rf.e"}
  }
}
"rf.top"() ({
  %v1 = "rf.b"() ({
  ^b2(%b2_0: i32):
    %v2 = "rf.a"(%b2_0) ({
    ^b3(%b3_0: i32):
      %v3:7 = "rf.a"(%b3_0, %b3_0, %b3_0) <{state = 2}> ({
      ^b4(%b4_0: i32, %b4_1: i32):
        "rf.ret"() : () -> () loc("op4")
      }) : (i32, i32, i32) -> (i1, i32, i32, i32, i32, i1, i1) loc("op3")
      %v5 = "rf.e"(%v3#1) {note = 3} : (i32) -> (i1) loc("op5")
      "rf.ret"() : () -> () loc("op6")
    }) : (i32) -> (i1) loc("op2")
  }) : () -> (i32) loc("op1")
  %v7 = "rf.a"() : () -> (i32) loc("op7")
  %v8:2 = "rf.a"(%v7) : (i32) -> (i1, i1) loc("op8")
  "rf.d"(%v8#0, %v8#0, %v8#1) : (i1, i1, i1) -> () loc("op9")
  %v10:2 = "rf.e"() : () -> (i32, i1) loc("op10")
  %v11:2 = "rf.e"(%v10#0) <{state = 3}> {note = 1} : (i32) -> (i1, i1) loc("op11")
  "rf.ret"() : () -> () loc("op12")
}) : () -> () loc("op0")
