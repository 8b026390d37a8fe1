rollfuzz.case version 1 attributes {detached, no_rollback, twin = "heap"} {
  rollfuzz.converter
  rollfuzz.converter {target = "fails", keeps_odd}
  rollfuzz.converter
  rollfuzz.legality "rf.c" {is = "legal"}
  rollfuzz.legality "rf.d" {is = "legal"}
  rollfuzz.legality "rf.e" {is = "legal"}
  rollfuzz.legality "rf.graph" {is = "legal"}
  rollfuzz.legality "rf.br" {is = "legal"}
  rollfuzz.legality "rf.ret" {is = "legal"}
  rollfuzz.legality "rf.const" {is = "by-types"}
  rollfuzz.legality "builtin.unrealized_conversion_cast" {is = "legal"}
  rollfuzz.legality "rf.top" {is = "legal"}
  rollfuzz.legality "rf.func" {is = "by-types"}
  rollfuzz.pattern attributes {root = "rf.a", converter = 0} {
    rollfuzz.do "move-block" {on = "other 3", index = 394}
  }
  rollfuzz.pattern attributes {root = "rf.b", converter = 1} {
    rollfuzz.do "replace-chosen-uses" {on = "inner 0", values = ["new 0", "argument 2"], index = 286}
    rollfuzz.do "convert-function" {index = 6}
    rollfuzz.do "fail"
    rollfuzz.do "replace-multiple" {on = "new 0", values = ["new 0", "new 6", "new-value 1"]}
    rollfuzz.do "modify-two" {at = "new 0", index = 3}
  }
  rollfuzz.pattern attributes {root = "rf.b", benefit = 4, converter = 0} {
    rollfuzz.do "create-block" {state = 3, fold = "constant-0", types = [i32, index]}
    rollfuzz.do "replace" {values = ["operand 0"]}
    rollfuzz.do "move-block" {on = "new 0", index = 7}
  }
  rollfuzz.pattern attributes {root = "rf.b"} {
    rollfuzz.do "replace" {on = "new 3", values = ["operand 0", "piece 2"]}
    rollfuzz.do "create" {op = "rf.e", types = [i1], values = ["new 5", "new 0"]}
  }
}
"rf.top"() ({
^b1(%b1_0: i32, %b1_1: i32):
  %v1:6 = "rf.c"(%b1_1) {note = 1} : (i32) -> (i32, i32, i32, i32, i32, i32) loc("op1")
  %v2 = "rf.e"(%v1#4, %v1#2, %v1#1) ({
  ^b2(%b2_0: i32):
    %v3:2 = "rf.a"(%v1#0) <{state = 2}> ({
      "rf.br"()[^b4] <{state = 3}> : () -> () loc("op4")
    ^b4(%b4_0: i1, %b4_1: i1):
      "rf.br"()[^b4] : () -> () loc("op5")
    }) {note = 3} : (i32) -> (i1, i1) loc("op3")
    "rf.br"()[^b5] : () -> () loc("op6")
  ^b5:
    "rf.br"()[^b6] <{state = 1}> : () -> () loc("op7")
  ^b6(%b6_0: i32):
    "rf.br"()[^b6] : () -> () loc("op8")
  }, {
  ^b7(%b7_0: i32, %b7_1: i32, %b7_2: i32):
    %v9:2 = "rf.a"(%b7_1) <{state = 3}> : (i32) -> (i1, i32) loc("op9")
    "rf.br"()[^b8] : () -> () loc("op10")
  ^b8(%b8_0: i32, %b8_1: i32, %b8_2: i32):
    "rf.br"()[^b8, ^b10, ^b9] <{state = 1}> : () -> () loc("op11")
  ^b9(%b9_0: i32):
    "rf.br"()[^b9] <{state = 2}> : () -> () loc("op12")
  ^b10(%b10_0: i32, %b10_1: i32, %b10_2: i32):
    "rf.br"()[^b10] : () -> () loc("op13")
  }) : (i32, i32, i32) -> (i32) loc("op2")
  "rf.br"(%b1_0)[^b11] <{state = 2}> : (i32) -> () loc("op14")
^b11(%b11_0: i32, %b11_1: i32):
  %v15:6 = "rf.b"(%v1#4) : (i32) -> (i32, i32, i32, i32, i32, i32) loc("op15")
  "rf.ret"() : () -> () loc("op16")
}) : () -> () loc("op0")
