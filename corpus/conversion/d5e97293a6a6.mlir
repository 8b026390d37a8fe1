rollfuzz.case version 1 attributes {keep_casts, no_rollback, twin = "reuse", reuse = "aimed", pass_over = 1568} {
  rollfuzz.converter
  rollfuzz.legality "rf.b" {is = "by-state"}
  rollfuzz.legality "rf.c" {is = "illegal"}
  rollfuzz.legality "rf.d" {is = "legal"}
  rollfuzz.legality "rf.e" {is = "legal"}
  rollfuzz.legality "rf.graph" {is = "legal"}
  rollfuzz.legality "rf.br" {is = "legal"}
  rollfuzz.legality "rf.ret" {is = "legal"}
  rollfuzz.legality "rf.const" {is = "illegal"}
  rollfuzz.legality "builtin.unrealized_conversion_cast" {is = "legal"}
  rollfuzz.legality "rf.top" {is = "legal"}
  rollfuzz.legality "rf.func" {is = "by-types"}
  rollfuzz.pattern attributes {root = "rf.b", benefit = 3, converter = 0, generates = "rf.a", also_generates = "rf.e", rehearse = 3} {
    rollfuzz.do "replace-some-uses"
    rollfuzz.do "create" {op = "rf.e", types = [i32], values = ["new 1"]}
    rollfuzz.do "replace-with-new" {op = "rf.c", types = [i32], values = ["new 1"]}
  }
  rollfuzz.pattern attributes {root = "rf.a", benefit = 4, converter = 0, generates = "rf.d", also_generates = "rf.a"} {
    rollfuzz.do "wrap-argument" {op = "rf.e", index = 24}
    rollfuzz.do "legalize-op"
    rollfuzz.do "convert" {index = 1}
  }
  rollfuzz.pattern attributes {root = "rf.b", benefit = 2, plain} {
    rollfuzz.do "replace-with-new" {on = "def 0", op = "rf.e", types = [index, index]}
    rollfuzz.do "remap" {values = ["operand 0"]}
    rollfuzz.do "replace"
  }
  rollfuzz.pattern attributes {root = "rf.a"} {
    rollfuzz.do "convert" {op = "rf.e"}
  }
  rollfuzz.pattern attributes {root = "rf.b", converter = 0} {
  }
  rollfuzz.pattern attributes {root = "rf.c", converter = 0} {
    rollfuzz.do "convert" {op = "rf.e"}
  }
}
"rf.top"() ({
^b1(%b1_0: i32, %b1_1: index, %b1_2: index):
  %v1 = "rf.b"(%b1_0, %b1_0, %b1_2) ({
  ^b2(%b2_0: i32):
    "rf.br"(%b1_2)[^b3] : (index) -> () loc("op2")
  ^b3(%b3_0: i32):
    %v3 = "rf.a"() : () -> (i32) loc("op3")
    "rf.br"()[^b4, ^b5] : () -> () loc("op4")
  ^b4(%b4_0: i32):
    "rf.ret"() : () -> () loc("op5")
  ^b5(%b5_0: i32):
    %v6:5 = "rf.b"(%b3_0) : (i32) -> (index, i32, index, i32, i32) loc("op6")
    "rf.ret"() : () -> () loc("op7")
  }) : (i32, i32, index) -> (index) loc("op1")
  %v8 = "rf.a"(%b1_0, %b1_1) {note = 2} : (i32, index) -> (i32) loc("op8")
  "rf.b"() <{state = 2}> : () -> () loc("op9")
}) : () -> () loc("op0")
