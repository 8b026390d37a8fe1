rollfuzz.case version 1 attributes {mode = "full", keep_casts, label_casts, no_rollback, twin = "heap"} {
  rollfuzz.converter {i64 = "fails", f32 = [i64, index], index = [i64, index]}
  rollfuzz.converter {i64 = [], f32 = [i64], index = [i64]}
  rollfuzz.legality "rf.b" {is = "illegal"}
  rollfuzz.legality "rf.c" {is = "legal"}
  rollfuzz.legality "rf.d" {is = "legal"}
  rollfuzz.legality "rf.e" {is = "legal"}
  rollfuzz.legality "rf.graph" {is = "legal"}
  rollfuzz.legality "rf.br" {is = "legal"}
  rollfuzz.legality "rf.ret" {is = "legal"}
  rollfuzz.legality "builtin.unrealized_conversion_cast" {is = "legal"}
  rollfuzz.legality "rf.top" {is = "legal"}
  rollfuzz.legality "rf.func" {is = "by-types"}
  rollfuzz.pattern attributes {root = "rf.b", when = 2, converter = 0, rehearse = 2} {
    rollfuzz.do "replace-uses" {values = ["new 0", "new 2"]}
    rollfuzz.do "convert-region" {on = "new 2", types = [f32, i64], values = ["operand 4"], index = 19}
    rollfuzz.do "create" {at = "def 0", op = "rf.e", types = [i64], values = ["new 0"], index = 3}
    rollfuzz.do "replace-with-new" {on = "other 2", types = [f32], values = ["operand 2", "new 0", "operand 1", "new 0"]}
    rollfuzz.do "flatten-region" {index = 14}
    rollfuzz.do "replace-with-new" {on = "user 2", types = [index, f32], values = ["piece 2", "new 1"]}
    rollfuzz.do "convert-function"
  }
  rollfuzz.pattern attributes {root = "rf.a", converter = 1, recursive} {
    rollfuzz.do "create" {op = "rf.c", fold = "unbuildable", types = [f32, f32], values = ["operand 2", "operand 6", "new 1"], index = 6}
    rollfuzz.do "replace-uses" {at = "def 1", values = ["operand 0"]}
    rollfuzz.do "replace-chosen-uses" {values = ["new 2", "operand 0", "operand 0", "new 1"], index = 534}
    rollfuzz.do "convert" {op = "rf.e", fold = "unbuildable", index = 1}
  }
  rollfuzz.pattern attributes {root = "rf.a", benefit = 4, converter = 0, rehearse = 4} {
    rollfuzz.do "merge-blocks" {values = ["operand 0"]}
    rollfuzz.do "forward"
  }
  rollfuzz.pattern attributes {root = "rf.b", when = 3, benefit = 3, converter = 1, generates = "rf.a", rehearse = 2} {
    rollfuzz.do "convert-signature" {types = [index, f32], index = 9}
    rollfuzz.do "erase-block" {on = "def 5", fold = "constant-1"}
    rollfuzz.do "erase"
  }
  rollfuzz.pattern attributes {root = "rf.b", benefit = 3, converter = 0} {
    rollfuzz.do "replace-multiple" {values = ["new 1", "piece 0"]}
  }
  rollfuzz.pattern attributes {root = "rf.b", benefit = 4, converter = 0, generates = "rf.b", also_generates = "rf.b"} {
    rollfuzz.do "convert" {op = "rf.d", index = 12}
  }
  rollfuzz.pattern attributes {root = "rf.a", converter = 1} {
    rollfuzz.do "convert" {op = "rf.e"}
  }
  rollfuzz.pattern attributes {root = "rf.b", converter = 1} {
    rollfuzz.do "convert" {op = "rf.e"}
    rollfuzz.do "remap" {values = ["operand 0", "operand 0", "new 0"]}
  }
}
"rf.top"() <{state = 3}> ({
^b1(%b1_0: index):
  %v1 = "rf.c"(%b1_0, %b1_0) <{fold = "operands"}> ({
  }) : (index, index) -> (i64) loc("op1")
  %v2 = "rf.e"(%b1_0) ({
  ^b2(%b2_0: i64):
    %v3 = "rf.b"(%v1, %b2_0) <{state = 1}> ({
    }, {
    ^b3(%b3_0: i64, %b3_1: i64, %b3_2: index, %b3_3: f32):
      "rf.ret"(%b3_1) <{state = 1}> : (i64) -> () loc("op4")
    }) {note = 3} : (i64, i64) -> (f32) loc("op3")
    %v5 = "rf.a"(%b2_0) <{fold = "operands"}> ({
    ^b4(%b4_0: index, %b4_1: index):
      %v6 = "rf.e"(%b1_0) {note = 1} : (index) -> (f32) loc("op6")
      "rf.br"(%b4_1)[^b5] : (index) -> () loc("op7")
    ^b5(%b5_0: i64):
      "rf.ret"() <{state = 2}> : () -> () loc("op8")
    }) : (i64) -> (f32) loc("op5")
    "rf.br"(%v5)[^b6] <{state = 3}> : (f32) -> () loc("op9")
  ^b6(%b6_0: index):
    %v10 = "rf.b"() : () -> (i64) loc("op10")
    "rf.ret"() : () -> () loc("op11")
  }) : (index) -> (f32) loc("op2")
  %v12 = "rf.graph"(%v2, %v2) <{fold = "unbuildable"}> ({
  ^b7(%b7_0: index, %b7_1: i64):
    %v13 = "rf.c"() <{fold = "unbuildable"}> : () -> (i64) loc("op13")
    "rf.ret"() : () -> () loc("op14")
  }) {note = 3} : (f32, f32) -> (index) loc("op12")
  "rf.graph"(%v2, %v2, %v2) ({
  ^b8(%b8_0: f32):
    "rf.ret"(%v12) : (index) -> () loc("op16")
  }) : (f32, f32, f32) -> () loc("op15")
  %v17:2 = "rf.e"(%b1_0) ({
  ^b9(%b9_0: f32):
    "rf.br"()[^b10] <{state = 3}> : () -> () loc("op18")
  ^b10(%b10_0: f32):
    "rf.br"()[^b11] : () -> () loc("op19")
  ^b11:
    "rf.br"()[^b12] : () -> () loc("op20")
  ^b12:
    "rf.ret"(%v1) : (i64) -> () loc("op21")
  }) : (index) -> (i64, f32) loc("op17")
  "rf.br"()[^b13] <{state = 1}> : () -> () loc("op22")
^b13(%b13_0: i64, %b13_1: f32):
  %v23 = "rf.b"(%b13_1) ({
  ^b14(%b14_0: i64, %b14_1: f32):
    %v24:2 = "rf.c"(%b14_1, %b13_1) : (f32, f32) -> (index, i64) loc("op24")
    "rf.br"()[^b16] : () -> () loc("op25")
  ^b15(%b15_0: index):
    "rf.ret"() : () -> () loc("op26")
  ^b16(%b16_0: index):
    "rf.br"()[^b15, ^b17] : () -> () loc("op27")
  ^b17(%b17_0: f32, %b17_1: i64):
    "rf.ret"(%b14_1) <{state = 2}> : (f32) -> () loc("op28")
  }) : (f32) -> (index) loc("op23")
  %v29:8 = "rf.b"(%b13_0) <{fold = "in-place"}> {note = 3} : (i64) -> (index, f32, i64, i64, i64, i64, i64, i64) loc("op29")
  "rf.ret"() : () -> () loc("op30")
}) : () -> () loc("op0")
