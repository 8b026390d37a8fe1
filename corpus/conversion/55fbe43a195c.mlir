rollfuzz.case version 1 attributes {listener} {
  rollfuzz.converter {index = [i64, index]}
  rollfuzz.converter
  rollfuzz.converter {style = "by-value"}
  rollfuzz.legality "rf.a" {is = "illegal"}
  rollfuzz.legality "rf.c" {is = "legal"}
  rollfuzz.legality "rf.d" {is = "illegal", recursive = "without-note"}
  rollfuzz.legality "rf.e" {is = "legal"}
  rollfuzz.legality "rf.graph" {is = "legal"}
  rollfuzz.legality "rf.br" {is = "by-types"}
  rollfuzz.legality "rf.ret" {is = "legal"}
  rollfuzz.legality "rf.const" {is = "by-state"}
  rollfuzz.legality "builtin.unrealized_conversion_cast" {is = "legal"}
  rollfuzz.legality "rf.top" {is = "legal"}
  rollfuzz.pattern attributes {root = "rf.b", benefit = 3, converter = 1} {
    rollfuzz.do "forward"
    rollfuzz.do "forward" {index = 2}
    rollfuzz.do "forward" {index = 2}
    rollfuzz.do "forward"
    rollfuzz.do "inline-block" {on = "parent 0", values = ["scope 0"], index = 341}
    rollfuzz.do "split-block"
    rollfuzz.do "replace-with-new" {op = "rf.d", state = 1, values = ["piece 3", "new 2"]}
    rollfuzz.do "replace-with-new" {op = "rf.e", types = [index], values = ["new 0", "argument 0", "argument 1", "operand 0"]}
  }
  rollfuzz.pattern attributes {root = "rf.d", benefit = 2, converter = 1} {
    rollfuzz.do "create" {at = "parent 0", op = "rf.e", types = [i64, i64], values = ["original 6"]}
    rollfuzz.do "convert" {op = "rf.e", index = 14}
  }
  rollfuzz.pattern attributes {root = "rf.b", converter = 0} {
    rollfuzz.do "create" {op = "rf.d", types = [i1], values = ["argument 6", "new-value 0"]}
    rollfuzz.do "convert-signature" {types = [index], values = ["operand 0"]}
    rollfuzz.do "forward" {index = 518}
  }
  rollfuzz.pattern attributes {root = "rf.b", converter = 1} {
    rollfuzz.do "convert" {op = "rf.e"}
  }
  rollfuzz.pattern attributes {root = "rf.a", converter = 0} {
    rollfuzz.do "convert" {op = "rf.d"}
    rollfuzz.do "convert-signature" {on = "other 5", types = [index], values = ["new 0", "operand 0"], index = 194}
  }
  rollfuzz.pattern attributes {root = "rf.b"} {
    rollfuzz.do "convert" {op = "rf.e"}
  }
}
"rf.top"() ({
^b1(%b1_0: f32, %b1_1: index, %b1_2: index, %b1_3: f32):
  "rf.b"(%b1_1, %b1_2, %b1_2) <{state = 2}> ({
  ^b2(%b2_0: f32):
    "rf.ret"() : () -> () loc("op2")
  }) : (index, index, index) -> () loc("op1")
  %v3 = "rf.e"(%b1_1, %b1_3, %b1_2) ({
  ^b3(%b3_0: index, %b3_1: index):
    %v4 = "rf.a"(%b3_0, %b1_0) ({
    ^b4(%b4_0: index, %b4_1: index):
      %v5 = "rf.a"(%b1_0) <{fold = "unbuildable"}> : (f32) -> (index) loc("op5")
      "rf.e"(%v5, %b1_0, %b3_1, %b4_1) : (index, f32, index, index) -> () loc("op6")
      "rf.ret"() : () -> () loc("op7")
    }) {note = 2} : (index, f32) -> (index) loc("op4")
    "rf.b"(%v4) <{state = 1}> ({
    ^b5(%b5_0: index, %b5_1: index):
    }) : (index) -> () loc("op8")
    "rf.ret"() <{state = 2}> : () -> () loc("op9")
  }) : (index, f32, index) -> (index) loc("op3")
  "rf.ret"(%v3) : (index) -> () loc("op10")
}) : () -> () loc("op0")
