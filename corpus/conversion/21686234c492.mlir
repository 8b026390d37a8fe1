rollfuzz.case version 1 attributes {twin = "reuse", reuse = "aimed"} {
  rollfuzz.converter {i32 = [i1], f32 = []}
  rollfuzz.converter {i8 = [i1], index = [i8]}
  rollfuzz.converter
  rollfuzz.legality "rf.a" {is = "by-types"}
  rollfuzz.legality "rf.c" {is = "legal"}
  rollfuzz.legality "rf.d" {is = "legal"}
  rollfuzz.legality "rf.e" {is = "legal"}
  rollfuzz.legality "rf.graph" {is = "legal"}
  rollfuzz.legality "rf.br" {is = "by-state"}
  rollfuzz.legality "rf.ret" {is = "legal"}
  rollfuzz.legality "rf.const" {is = "by-state"}
  rollfuzz.legality "builtin.unrealized_conversion_cast" {is = "by-state"}
  rollfuzz.legality "rf.top" {is = "legal"}
  rollfuzz.pattern attributes {root = "rf.a", benefit = 3, converter = 0, rehearse = 3} {
    rollfuzz.do "convert" {op = "rf.b", fold = "constant-1", index = 197}
    rollfuzz.do "replace-with-new" {op = "rf.e", fold = "constant-0", types = [i1], values = ["operand 0"]}
  }
  rollfuzz.pattern attributes {root = "rf.b", converter = 0, rehearse = 3} {
    rollfuzz.do "merge-blocks" {on = "inner 0", values = ["operand 1", "new 0", "new 0"], index = 24}
    rollfuzz.do "replace-with-new" {op = "rf.e", types = [i1]}
  }
  rollfuzz.pattern attributes {plain, rehearse = 4} {
    rollfuzz.do "create" {types = [i32], values = ["piece 0"], index = 15}
    rollfuzz.do "modify-to-new-block" {index = 548, cancel}
    rollfuzz.do "convert" {op = "rf.e", index = 606}
  }
  rollfuzz.pattern attributes {root = "rf.b", benefit = 4, plain} {
    rollfuzz.do "merge-blocks"
    rollfuzz.do "split-block" {fold = "unbuildable"}
    rollfuzz.do "forward" {index = 20}
  }
}
"rf.top"() ({
^b1(%b1_0: i8):
  %v1 = "rf.c"(%b1_0) : (i8) -> (f32) loc("op1")
  "rf.a"(%b1_0, %b1_0) {note = 2} : (i8, i8) -> () loc("op2")
  "rf.br"()[^b2] : () -> () loc("op3")
^b2(%b2_0: f32, %b2_1: index):
  %v4 = "rf.d"(%b2_1, %b2_0) ({
  ^b3(%b3_0: index):
    "rf.br"()[^b4] <{state = 3}> : () -> () loc("op5")
  ^b4(%b4_0: index):
    "rf.ret"(%b4_0) : (index) -> () loc("op6")
  }) : (index, f32) -> (f32) loc("op4")
  %v7 = "rf.e"(%v4, %b2_1) ({
    "rf.br"()[^b6, ^b7, ^b8] <{state = 2}> : () -> () loc("op8")
  ^b6:
    "rf.ret"() : () -> () loc("op9")
  ^b7(%b7_0: index, %b7_1: i8, %b7_2: f32, %b7_3: f32):
    "rf.ret"() <{state = 1}> : () -> () loc("op10")
  ^b8(%b8_0: index, %b8_1: index, %b8_2: index, %b8_3: f32):
    %v11 = "rf.b"(%b8_0, %b1_0, %b8_1) <{state = 3}> ({
    ^b9(%b9_0: index):
      "rf.br"()[^b10] : () -> () loc("op12")
    ^b10:
      "rf.br"()[^b11] : () -> () loc("op13")
    ^b11:
      "rf.ret"() : () -> () loc("op14")
    }) {note = 3} : (index, i8, index) -> (f32) loc("op11")
    "rf.br"()[^b8] : () -> () loc("op15")
  }, {
  ^b12(%b12_0: f32):
  }) : (f32, index) -> (index) loc("op7")
  "rf.ret"() : () -> () loc("op16")
}) : () -> () loc("op0")
