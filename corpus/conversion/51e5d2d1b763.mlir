rollfuzz.case version 1 attributes {folding = "never", listener, detached, twin = "reuse", reuse = "one-class", pass_over = 14409} {
  rollfuzz.converter {i8 = [i8, i32], i32 = [i8]}
  rollfuzz.fallback {layered}
  rollfuzz.legality "rf.a" {is = "by-state"}
  rollfuzz.legality "rf.c" {is = "legal"}
  rollfuzz.legality "rf.d" {is = "by-state"}
  rollfuzz.legality "rf.e" {is = "legal"}
  rollfuzz.legality "rf.graph" {is = "legal", recursive = "always"}
  rollfuzz.legality "rf.br" {is = "legal"}
  rollfuzz.legality "rf.const" {is = "illegal"}
  rollfuzz.legality "builtin.unrealized_conversion_cast" {is = "legal"}
  rollfuzz.legality "rf.top" {is = "legal"}
  rollfuzz.pattern attributes {root = "rf.a", converter = 0} {
    rollfuzz.do "erase-results" {index = 5}
    rollfuzz.do "forward"
  }
  rollfuzz.pattern attributes {root = "rf.ret", benefit = 4, converter = 0} {
    rollfuzz.do "merge-blocks" {values = ["new 0", "new 0"], index = 297}
    rollfuzz.do "merge-blocks" {on = "parent 3", values = ["new 0", "piece 1"], index = 4}
    rollfuzz.do "convert-signature" {types = [i8], index = 1}
    rollfuzz.do "modify-to-new-block"
    rollfuzz.do "replace" {values = ["new 2"]}
  }
  rollfuzz.pattern attributes {root = "rf.ret", converter = 0, rehearse = 5} {
    rollfuzz.do "merge-blocks" {on = "new 1", index = 355}
    rollfuzz.do "move-before" {at = "new 0"}
    rollfuzz.do "merge-blocks" {on = "new 1", index = 355}
    rollfuzz.do "erase-block" {state = 1}
    rollfuzz.do "replace" {on = "new 0"}
    rollfuzz.do "convert" {op = "rf.d"}
  }
  rollfuzz.pattern attributes {root = "rf.ret", benefit = 3, converter = 0, generates = "rf.c"} {
    rollfuzz.do "remap" {values = ["operand 3"]}
    rollfuzz.do "replace-multiple" {values = ["operand 0"]}
  }
  rollfuzz.pattern attributes {root = "rf.a", converter = 0} {
    rollfuzz.do "convert" {op = "rf.e"}
    rollfuzz.do "fail"
    rollfuzz.do "convert" {op = "rf.e"}
  }
  rollfuzz.pattern attributes {root = "rf.b", converter = 0} {
    rollfuzz.do "convert" {op = "rf.e"}
  }
  rollfuzz.pattern attributes {root = "rf.ret", benefit = 4, converter = 0, rehearse = 3} {
    rollfuzz.do "convert-region" {types = [i1, i1, i1, i1, i8, i8, i1], values = ["new 0"]}
    rollfuzz.do "modify-attribute" {state = 1, index = 23}
  }
}
"rf.top"() ({
^b1(%b1_0: i8, %b1_1: i32, %b1_2: i1):
  "rf.b"(%b1_2, %b1_1) ({
  ^b2(%b2_0: i1, %b2_1: i8):
    "rf.a"() {note = 3} : () -> () loc("op2")
    "rf.br"()[^b3] : () -> () loc("op3")
  ^b3(%b3_0: i8, %b3_1: i8):
    "rf.ret"() : () -> () loc("op4")
  }) : (i1, i32) -> () loc("op1")
  "rf.br"()[^b4] <{state = 3}> : () -> () loc("op5")
^b4:
  %v6 = "rf.b"(%b1_0, %b1_2) <{state = 3}> {note = 1} : (i8, i1) -> (i8) loc("op6")
  %v7 = "rf.a"(%v6) ({
  ^b5(%b5_0: i8):
    "rf.br"()[^b6] <{state = 1}> : () -> () loc("op8")
  ^b6(%b6_0: i32):
    "rf.ret"() <{state = 3}> : () -> () loc("op9")
  }) : (i8) -> (i8) loc("op7")
  "rf.ret"() : () -> () loc("op10")
}) : () -> () loc("op0")
