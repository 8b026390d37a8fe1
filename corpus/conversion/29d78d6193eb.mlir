rollfuzz.case version 1 attributes {mode = "full", folding = "never", keep_casts} {
  rollfuzz.converter {i1 = [i1, i1, i32]}
  rollfuzz.converter {i32 = [i1], i64 = [i32]}
  rollfuzz.fallback {dialect = "by-types"}
  rollfuzz.legality "rf.b" {is = "illegal"}
  rollfuzz.legality "rf.c" {is = "by-state", recursive = "without-note"}
  rollfuzz.legality "rf.d" {is = "legal"}
  rollfuzz.legality "rf.e" {is = "legal"}
  rollfuzz.legality "rf.graph" {is = "legal"}
  rollfuzz.legality "rf.br" {is = "legal"}
  rollfuzz.legality "rf.ret" {is = "legal"}
  rollfuzz.legality "rf.const" {is = "by-state"}
  rollfuzz.legality "builtin.unrealized_conversion_cast" {is = "by-state"}
  rollfuzz.legality "rf.top" {is = "legal"}
  rollfuzz.pattern attributes {root = "rf.a", benefit = 4, converter = 0} {
    rollfuzz.do "modify-properties"
    rollfuzz.do "erase-block" {index = 606}
  }
  rollfuzz.pattern attributes {root = "rf.b", when = 1, benefit = 4, converter = 0, rehearse = 1} {
    rollfuzz.do "replace-uses" {at = "def 3", values = ["new 0"]}
  }
  rollfuzz.pattern attributes {root = "rf.a", benefit = 3, converter = 1, rehearse = 0} {
    rollfuzz.do "replace" {values = ["argument 1", "operand 0", "scope 1"]}
    rollfuzz.do "replace-uses" {values = ["new 1", "operand 0", "new 0"]}
  }
  rollfuzz.pattern attributes {root = "rf.a", converter = 1, rehearse = 8} {
    rollfuzz.do "replace-uses" {values = ["new-value 2"]}
    rollfuzz.do "modify-attribute" {index = 154}
    rollfuzz.do "modify-location" {on = "new 6"}
    rollfuzz.do "replace-with-new" {on = "new 4", op = "rf.b", types = [i1, i32], values = ["operand 0"]}
    rollfuzz.do "create-block-with-builder-op" {state = 2, types = [i64], index = 12}
    rollfuzz.do "replace" {on = "other 1", values = ["new 0"]}
    rollfuzz.do "modify-successor" {state = 3, index = 455}
  }
  rollfuzz.pattern attributes {root = "rf.a", converter = 0} {
    rollfuzz.do "convert" {op = "rf.e"}
  }
  rollfuzz.pattern attributes {root = "rf.b", converter = 1} {
    rollfuzz.do "convert" {op = "rf.e"}
  }
}
"rf.top"() ({
  %v1 = "rf.b"() : () -> (i64) loc("op1")
  %v2:2 = "rf.a"(%v1, %v1) <{state = 1}> : (i64, i64) -> (i64, i32) loc("op2")
  %v3:2 = "rf.a"(%v1, %v1, %v1, %v1) ({
  ^b2:
  }, {
  ^b3(%b3_0: i64, %b3_1: i32, %b3_2: i32):
    "rf.br"(%b3_0)[^b4, ^b5, ^b6] : (i64) -> () loc("op4")
  ^b4(%b4_0: i64):
    "rf.ret"() <{state = 2}> : () -> () loc("op5")
  ^b5(%b5_0: i1, %b5_1: i64, %b5_2: i1):
    "rf.ret"() : () -> () loc("op6")
  ^b6(%b6_0: i32):
    "rf.ret"(%b3_0) : (i64) -> () loc("op7")
  }) {note = 3} : (i64, i64, i64, i64) -> (i64, i1) loc("op3")
  %v8:2 = "rf.a"(%v1) ({
  ^b7(%b7_0: i32):
    %v9 = "rf.e"(%b7_0, %v1) <{state = 3}> ({
    ^b8(%b8_0: i32):
      "rf.ret"() <{state = 1}> : () -> () loc("op10")
    }) : (i32, i64) -> (i64) loc("op9")
    "rf.br"()[^b9] : () -> () loc("op11")
  ^b9(%b9_0: i64):
    "rf.ret"() <{state = 2}> : () -> () loc("op12")
  }) : (i64) -> (i1, i1) loc("op8")
  "rf.br"()[^b10] : () -> () loc("op13")
^b10(%b10_0: i32, %b10_1: i1):
  "rf.br"()[^b11] : () -> () loc("op14")
^b11(%b11_0: i64):
  "rf.br"()[^b12] <{state = 2}> : () -> () loc("op15")
^b12(%b12_0: i1, %b12_1: i32):
  "rf.ret"() : () -> () loc("op16")
}) : () -> () loc("op0")
