rollfuzz.case version 1 attributes {detached, misuse, roots = 17435, twin = "skipped"} {
  rollfuzz.converter {i1 = [i1, i64], index = []}
  rollfuzz.converter {i1 = [], index = [i64]}
  rollfuzz.fallback {layered}
  rollfuzz.legality "rf.a" {is = "by-state"}
  rollfuzz.legality "rf.c" {is = "by-state"}
  rollfuzz.legality "rf.d" {is = "legal"}
  rollfuzz.legality "rf.e" {is = "legal"}
  rollfuzz.legality "rf.graph" {is = "legal"}
  rollfuzz.legality "rf.br" {is = "legal"}
  rollfuzz.legality "rf.const" {is = "by-state"}
  rollfuzz.legality "builtin.unrealized_conversion_cast" {is = "legal"}
  rollfuzz.legality "rf.top" {is = "legal"}
  rollfuzz.legality "rf.func" {is = "by-state"}
  rollfuzz.pattern attributes {root = "rf.b", benefit = 3, converter = 0, rehearse = 6} {
    rollfuzz.do "modify-attribute" {on = "def 1", state = 1, index = 12, cancel}
    rollfuzz.do "move-region-out-of-erased"
    rollfuzz.do "create-block" {types = [index, index, index, i64, i1]}
    rollfuzz.do "create" {op = "rf.e", state = 1, types = [i1], values = ["piece 0"], index = 156}
    rollfuzz.do "replace-with-new" {op = "rf.c", types = [i64], values = ["new 0"]}
  }
  rollfuzz.pattern attributes {root = "rf.b", converter = 1} {
    rollfuzz.do "create" {op = "rf.e", types = [i64, i64, index], values = ["new 0", "operand 0"], index = 2}
    rollfuzz.do "convert" {op = "rf.b", index = 495}
    rollfuzz.do "convert" {op = "rf.b", index = 495}
  }
  rollfuzz.pattern attributes {root = "rf.b", benefit = 2, converter = 1} {
    rollfuzz.do "create" {at = "inner 0", op = "rf.const", types = [index], values = ["new 0", "new-value 0"], index = 559}
    rollfuzz.do "erase"
    rollfuzz.do "modify-operands" {on = "def 1", cancel}
  }
  rollfuzz.pattern attributes {root = "rf.ret", benefit = 2, converter = 1} {
    rollfuzz.do "replace-with-new" {on = "other 4", op = "rf.d", types = [i1, i64], values = ["new 1"]}
    rollfuzz.do "modify-location" {index = 3}
    rollfuzz.do "replace-value-twice" {on = "new 0"}
  }
  rollfuzz.pattern attributes {root = "rf.a", converter = 0, asks, rehearse = 8} {
    rollfuzz.do "convert" {op = "rf.d", index = 2, repeat = 3}
    rollfuzz.do "convert" {op = "rf.e", index = 18}
    rollfuzz.do "move-op-out-of-erased"
    rollfuzz.do "erase-op-in-erased"
    rollfuzz.do "inline-block-out-of-erased" {repeat = 5}
    rollfuzz.do "erase" {on = "other 5", repeat = 2}
    rollfuzz.do "replace"
  }
  rollfuzz.pattern attributes {root = "rf.a", converter = 0} {
    rollfuzz.do "convert" {op = "rf.e"}
  }
  rollfuzz.pattern attributes {root = "rf.b", converter = 1} {
    rollfuzz.do "convert" {op = "rf.e"}
  }
  rollfuzz.pattern attributes {root = "rf.c"} {
    rollfuzz.do "convert" {op = "rf.e"}
  }
  rollfuzz.pattern attributes {root = "rf.ret", converter = 1} {
    rollfuzz.do "convert" {op = "rf.e"}
  }
  rollfuzz.pattern attributes {root = "rf.const", converter = 0} {
    rollfuzz.do "convert" {op = "rf.e"}
  }
}
"rf.top"() ({
^b1(%b1_0: i1, %b1_1: index):
  %v1 = "rf.d"(%b1_1, %b1_1) ({
  ^b2(%b2_0: i1):
    %v2 = "rf.d"(%b2_0, %b1_1, %b2_0, %b2_0, %b1_1, %b1_0) : (i1, index, i1, i1, index, i1) -> (i1) loc("op2")
    "rf.a"() : () -> () loc("op3")
    "rf.ret"() <{state = 3}> : () -> () loc("op4")
  }) {note = 3} : (index, index) -> (index) loc("op1")
  %v5 = "rf.b"(%v1) : (index) -> (i64) loc("op5")
  %v6 = "rf.c"() {note = 1} : () -> (i1) loc("op6")
  %v7:2 = "rf.c"(%v5) <{state = 2}> ({
  ^b3(%b3_0: i1):
    %v8 = "rf.a"(%b3_0) : (i1) -> (i1) loc("op8")
    "rf.br"(%v6)[^b4, ^b5] : (i1) -> () loc("op9")
  ^b4(%b4_0: index, %b4_1: index):
    %v10:8 = "rf.e"(%b4_1, %v8, %b4_1, %b4_1) : (index, i1, index, index) -> (i1, i1, i1, i64, i64, index, index, i1) loc("op10")
    "rf.br"()[^b4] : () -> () loc("op11")
  ^b5:
    "rf.br"()[^b6] : () -> () loc("op12")
  ^b6(%b6_0: index):
    %v13 = "rf.b"(%b6_0, %v8, %v8) ({
      "rf.ret"() <{state = 1}> : () -> () loc("op14")
    }) : (index, i1, i1) -> (index) loc("op13")
    "rf.ret"() : () -> () loc("op15")
  }) : (i64) -> (index, i1) loc("op7")
  %v16 = "rf.b"(%v6, %v5, %v5, %v1) {note = 2} : (i1, i64, i64, index) -> (i64) loc("op16")
  "rf.a"(%v6, %b1_1) : (i1, index) -> () loc("op17")
  %v18 = "rf.a"(%b1_1, %v16) <{state = 3}> {note = 3} : (index, i64) -> (index) loc("op18")
  %v19 = "rf.const"() : () -> (index) loc("op19")
  "rf.br"()[^b8] : () -> () loc("op20")
^b8:
  %v21 = "rf.d"(%b1_0, %b1_0, %b1_0) : (i1, i1, i1) -> (i1) loc("op21")
  %v22 = "rf.b"() {note = 2} : () -> (i1) loc("op22")
  %v23 = "rf.a"(%v22) : (i1) -> (i1) loc("op23")
  "rf.ret"() : () -> () loc("op24")
}) : () -> () loc("op0")
