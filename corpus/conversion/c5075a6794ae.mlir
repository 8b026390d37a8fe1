rollfuzz.case version 1 attributes {keep_casts, twin = "skipped"} {
  rollfuzz.converter {i1 = [i1, i1, index], f32 = [i1], index = [i1]}
  rollfuzz.legality "rf.a" {is = "by-state"}
  rollfuzz.legality "rf.c" {is = "legal"}
  rollfuzz.legality "rf.d" {is = "legal"}
  rollfuzz.legality "rf.e" {is = "legal"}
  rollfuzz.legality "rf.graph" {is = "legal"}
  rollfuzz.legality "rf.br" {is = "legal"}
  rollfuzz.legality "rf.ret" {is = "legal"}
  rollfuzz.legality "builtin.unrealized_conversion_cast" {is = "legal"}
  rollfuzz.legality "rf.top" {is = "legal"}
  rollfuzz.pattern attributes {root = "rf.a", converter = 0} {
    rollfuzz.do "convert" {state = 1, index = 240}
    rollfuzz.do "convert" {op = "rf.d", index = 154}
  }
  rollfuzz.pattern attributes {root = "rf.b", benefit = 2, converter = 0, rehearse = 2} {
    rollfuzz.do "clone-region" {on = "new 3", at = "other 1", index = 3}
    rollfuzz.do "convert-region" {types = [f32], values = ["scope 6", "new 0", "original 0"], index = 57}
    rollfuzz.do "convert" {op = "rf.d", index = 22}
    rollfuzz.do "modify-successor" {state = 2, index = 1}
    rollfuzz.do "merge-blocks" {on = "new 0", values = ["piece 0", "argument 0", "piece 1", "piece 0"], index = 5}
  }
  rollfuzz.pattern attributes {root = "rf.a", benefit = 4, converter = 0} {
    rollfuzz.do "create" {op = "rf.d", state = 2, types = [i8], values = ["operand 0"]}
    rollfuzz.do "modify-operands" {on = "user 2", state = 2, values = ["new 1"]}
    rollfuzz.do "create" {op = "rf.d", types = [i8, i8], values = ["piece 1", "original 0"], index = 524}
  }
  rollfuzz.pattern attributes {root = "rf.a", rehearse = 2} {
    rollfuzz.do "convert" {op = "rf.e"}
  }
  rollfuzz.pattern attributes {root = "rf.b", benefit = 2, converter = 0} {
    rollfuzz.do "modify-operands" {values = ["operand 1", "operand 1"]}
  }
  rollfuzz.pattern attributes {root = "rf.a", converter = 0, rehearse = 1} {
    rollfuzz.do "modify-operands" {on = "user 1", values = ["new 2"]}
    rollfuzz.do "replace-multiple"
    rollfuzz.do "replace" {values = ["operand 0"]}
  }
  rollfuzz.pattern attributes {root = "rf.b", benefit = 2, converter = 0, rehearse = 0} {
  }
  rollfuzz.pattern attributes {root = "rf.const", converter = 0} {
    rollfuzz.do "convert" {op = "rf.e"}
  }
  rollfuzz.pattern attributes {root = "rf.a", converter = 0} {
    rollfuzz.do "convert" {op = "rf.e"}
  }
  rollfuzz.pattern attributes {root = "rf.b"} {
    rollfuzz.do "create" {op = "rf.e", types = [i1, index]}
    rollfuzz.do "convert" {op = "rf.e"}
  }
  rollfuzz.pattern attributes {root = "rf.const", converter = 0} {
  }
}
"rf.top"() <{state = 1}> ({
^b1(%b1_0: index, %b1_1: f32, %b1_2: i1):
  %v1 = "rf.b"(%b1_2, %b1_0, %b1_0, %b1_0) ({
  ^b2(%b2_0: i1):
    %v2 = "rf.b"(%b2_0) : (i1) -> (i1) loc("op2")
    "rf.br"()[^b3] : () -> () loc("op3")
  ^b3(%b3_0: index):
    %v4 = "rf.b"(%v2, %v2) <{state = 1}> : (i1, i1) -> (i1) loc("op4")
    "rf.ret"() : () -> () loc("op5")
  }) : (i1, index, index, index) -> (i1) loc("op1")
  %v6 = "rf.a"(%b1_1, %b1_0) : (f32, index) -> (index) loc("op6")
  %v7 = "rf.const"() : () -> (f32) loc("op7")
  "rf.e"(%v7) : (f32) -> () loc("op8")
  %v9:2 = "rf.e"(%v7, %v7) <{state = 1}> : (f32, f32) -> (f32, f32) loc("op9")
  %v10 = "rf.b"(%v7) {note = 2} : (f32) -> (i1) loc("op10")
  %v11 = "rf.b"(%v10, %v10, %v9#0) : (i1, i1, f32) -> (index) loc("op11")
  %v12 = "rf.a"(%v11, %v10, %v11) : (index, i1, index) -> (index) loc("op12")
  "rf.b"(%v10, %v11, %v12, %v7) <{state = 1}> : (i1, index, index, f32) -> () loc("op13")
  %v14 = "rf.a"() : () -> (i1) loc("op14")
  %v15 = "rf.d"(%v14) {note = 2} : (i1) -> (i1) loc("op15")
}) : () -> () loc("op0")
