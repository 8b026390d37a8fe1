rollfuzz.case version 1 attributes {mode = "full", twin = "heap"} {
  rollfuzz.converter {i8 = [i64], f32 = "fails", index = [i64, i64, i64], style = "by-value"}
  rollfuzz.fallback {layered}
  rollfuzz.legality "rf.b" {is = "by-state", veto_note}
  rollfuzz.legality "rf.c" {is = "legal"}
  rollfuzz.legality "rf.d" {is = "legal"}
  rollfuzz.legality "rf.e" {is = "legal"}
  rollfuzz.legality "rf.graph" {is = "by-state"}
  rollfuzz.legality "rf.br" {is = "legal"}
  rollfuzz.legality "rf.ret" {is = "by-state"}
  rollfuzz.legality "rf.const" {is = "by-state"}
  rollfuzz.legality "builtin.unrealized_conversion_cast" {is = "legal"}
  rollfuzz.legality "rf.top" {is = "legal"}
  rollfuzz.pattern attributes {root = "rf.a", benefit = 2, converter = 0, generates = "rf.a"} {
    rollfuzz.do "create" {op = "rf.d", types = [i64, i64], values = ["new 3", "new 0"]}
    rollfuzz.do "create" {op = "rf.d", types = [i64, i64], values = ["new 3", "new 0"]}
  }
  rollfuzz.pattern attributes {root = "rf.c"} {
    rollfuzz.do "convert" {op = "rf.e"}
  }
  rollfuzz.pattern attributes {root = "rf.b", benefit = 4, converter = 0} {
    rollfuzz.do "move-after" {on = "other 0", at = "new 4"}
    rollfuzz.do "inline-region" {at = "parent 0", index = 2}
    rollfuzz.do "erase-block" {index = 3}
    rollfuzz.do "modify-operands" {on = "inner 1", values = ["scope 2"]}
    rollfuzz.do "replace-with-new" {op = "rf.b", types = [f32], values = ["new 0", "new 0"]}
  }
  rollfuzz.pattern attributes {root = "rf.a", converter = 0} {
    rollfuzz.do "create-block" {on = "other 0", types = [i64], index = 195}
    rollfuzz.do "convert-signature" {on = "new 2", values = ["new 1", "scope 0", "new 1", "operand 2"], index = 565}
    rollfuzz.do "inline-block" {on = "user 0", at = "new 1", values = ["original 1", "new 1"], index = 4}
    rollfuzz.do "create-block" {types = [f32]}
    rollfuzz.do "modify-to-new-block" {on = "inner 1", index = 9}
    rollfuzz.do "convert" {op = "rf.e", index = 15}
  }
  rollfuzz.pattern attributes {root = "rf.b", converter = 0} {
    rollfuzz.do "convert" {op = "rf.d", state = 3, index = 21}
    rollfuzz.do "create" {op = "rf.b", types = [i8], values = ["new 0"], index = 12}
    rollfuzz.do "create" {op = "rf.c", values = ["new 1", "new 0"]}
    rollfuzz.do "create" {op = "rf.b", types = [i64, index], values = ["scope 0", "operand 1"], index = 613}
    rollfuzz.do "clone-region" {on = "new 0"}
  }
  rollfuzz.pattern attributes {root = "rf.a", benefit = 2, converter = 0, rehearse = 5} {
    rollfuzz.do "replace-with-new" {on = "parent 0", op = "rf.c", types = [f32], values = ["piece 0"]}
    rollfuzz.do "create" {op = "rf.e", types = [i1], values = ["scope 0"], index = 9}
    rollfuzz.do "legalize-op" {on = "user 1"}
    rollfuzz.do "convert" {op = "rf.d", state = 3, index = 173}
    rollfuzz.do "fail"
    rollfuzz.do "replace-with-new" {op = "rf.d", values = ["scope 2"]}
  }
  rollfuzz.pattern attributes {root = "rf.d", when = 3, benefit = 2, recursive, rehearse = 3} {
    rollfuzz.do "legalize-op"
    rollfuzz.do "modify-attribute"
  }
  rollfuzz.pattern attributes {root = "rf.b", converter = 0} {
    rollfuzz.do "wrap-argument" {on = "def 1", op = "rf.d"}
    rollfuzz.do "replace"
  }
  rollfuzz.pattern attributes {converter = 0, rehearse = 2} {
    rollfuzz.do "move-before" {on = "def 1", at = "new 0"}
    rollfuzz.do "legalize-region" {on = "new 0", index = 2}
    rollfuzz.do "convert" {op = "rf.d", fold = "unbuildable", index = 24}
    rollfuzz.do "create-block" {on = "other 0", index = 3}
    rollfuzz.do "forward" {index = 8}
  }
  rollfuzz.pattern attributes {root = "rf.c", converter = 0} {
    rollfuzz.do "remap" {at = "inner 2", values = ["scope 0"]}
    rollfuzz.do "convert" {op = "rf.e"}
  }
  rollfuzz.pattern attributes {root = "rf.b"} {
    rollfuzz.do "convert" {op = "rf.e"}
  }
  rollfuzz.pattern attributes {root = "rf.d", converter = 0, rehearse = 2} {
    rollfuzz.do "convert" {op = "rf.e"}
    rollfuzz.do "convert" {op = "rf.e"}
    rollfuzz.do "replace-with-new" {on = "def 0", op = "rf.e", types = [i8], values = ["scope 3"]}
  }
}
"rf.top"() <{state = 2}> ({
^b1(%b1_0: i8):
  %v1:2 = "rf.d"(%b1_0, %b1_0) ({
  ^b2(%b2_0: f32, %b2_1: i8, %b2_2: i8, %b2_3: f32):
    %v2:2 = "rf.d"(%b2_0) <{fold = "constant-1"}> ({
    ^b3(%b3_0: i8, %b3_1: f32, %b3_2: i8):
      "rf.br"()[^b4] : () -> () loc("op3")
    ^b4(%b4_0: i8):
      "rf.br"(%b4_0)[^b5] : (i8) -> () loc("op4")
    ^b5(%b5_0: i8, %b5_1: i8):
      "rf.ret"() : () -> () loc("op5")
    }) : (f32) -> (i8, i8) loc("op2")
    "rf.ret"() : () -> () loc("op6")
  }) : (i8, i8) -> (i8, f32) loc("op1")
  %v7 = "rf.a"(%b1_0, %v1#0) {note = 2} : (i8, i8) -> (f32) loc("op7")
  "rf.br"()[^b6] : () -> () loc("op8")
^b6:
  %v9 = "rf.a"(%v7, %v7) <{fold = "operands"}> ({
    "rf.ret"() <{state = 3}> : () -> () loc("op10")
  }) : (f32, f32) -> (f32) loc("op9")
  "rf.ret"() : () -> () loc("op11")
}) : () -> () loc("op0")
