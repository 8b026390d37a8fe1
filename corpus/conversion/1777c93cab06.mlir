rollfuzz.case version 1 attributes {no_rollback, twin = "heap"} {
  rollfuzz.converter {i64 = [i1, i1]}
  rollfuzz.converter {source = "fails"}
  rollfuzz.legality "rf.b" {is = "illegal"}
  rollfuzz.legality "rf.c" {is = "legal"}
  rollfuzz.legality "rf.d" {is = "legal"}
  rollfuzz.legality "rf.e" {is = "legal"}
  rollfuzz.legality "rf.graph" {is = "legal"}
  rollfuzz.legality "rf.br" {is = "legal"}
  rollfuzz.legality "rf.ret" {is = "legal"}
  rollfuzz.legality "rf.const" {is = "by-state", veto_note}
  rollfuzz.legality "builtin.unrealized_conversion_cast" {is = "by-state"}
  rollfuzz.legality "rf.top" {is = "legal"}
  rollfuzz.legality "rf.func" {is = "by-types"}
  rollfuzz.pattern attributes {root = "rf.b", when = 3, rehearse = 2} {
    rollfuzz.do "create" {op = "rf.d", values = ["operand 6", "new 0"]}
  }
  rollfuzz.pattern attributes {benefit = 3, converter = 0} {
    rollfuzz.do "merge-blocks" {values = ["operand 1", "operand 0", "new 0"]}
    rollfuzz.do "replace-uses" {at = "def 2", values = ["operand 1", "new 1", "operand 2", "operand 1"]}
    rollfuzz.do "convert" {index = 21}
    rollfuzz.do "fail"
    rollfuzz.do "modify-properties"
  }
  rollfuzz.pattern attributes {root = "rf.const", converter = 0} {
    rollfuzz.do "convert"
  }
  rollfuzz.pattern attributes {root = "rf.top", converter = 0} {
    rollfuzz.do "convert" {op = "rf.e"}
  }
  rollfuzz.pattern attributes {root = "rf.b", benefit = 2, converter = 0} {
    rollfuzz.do "create" {op = "rf.e", types = [i1], index = 208}
    rollfuzz.do "fail"
    rollfuzz.do "split-block"
  }
  rollfuzz.pattern attributes {root = "rf.a", converter = 0} {
    rollfuzz.do "convert" {op = "rf.e"}
  }
  rollfuzz.pattern attributes {root = "rf.b", converter = 0} {
    rollfuzz.do "create" {op = "rf.d", types = [i1, i1], values = ["operand 1"], index = 19}
  }
  rollfuzz.pattern attributes {root = "rf.br", converter = 0} {
    rollfuzz.do "convert" {op = "rf.e"}
  }
  rollfuzz.pattern attributes {root = "rf.func", converter = 0} {
    rollfuzz.do "convert-function"
  }
}
"rf.top"() <{state = 1}> ({
^b1(%b1_0: i64, %b1_1: i64, %b1_2: i1):
  %v1 = "rf.a"(%b1_0) <{state = 2}> : (i64) -> (i64) loc("op1")
  "rf.br"()[^b2] : () -> () loc("op2")
^b2(%b2_0: i1):
  %v3 = "rf.e"(%b1_0, %b1_1, %b2_0) ({
  ^b3(%b3_0: i64, %b3_1: i64):
    %v4 = "rf.a"(%b1_1, %b3_0) : (i64, i64) -> (i1) loc("op4")
    "rf.br"(%v4)[^b4] <{state = 1}> : (i1) -> () loc("op5")
  ^b4:
    "rf.br"()[^b5, ^b6] : () -> () loc("op6")
  ^b5(%b5_0: i64, %b5_1: i1):
    %v7:8 = "rf.b"(%b1_2) {note = 1} : (i1) -> (i64, i1, i64, i1, i64, i1, i1, i1) loc("op7")
    "rf.ret"() <{state = 1}> : () -> () loc("op8")
  ^b6(%b6_0: i1, %b6_1: i1):
    "rf.ret"() : () -> () loc("op9")
  }) : (i64, i64, i1) -> (i64) loc("op3")
  "rf.func"() ({
    "rf.br"()[^b8, ^b9] : () -> () loc("op11")
  ^b8(%b8_0: i64, %b8_1: i64):
    "rf.br"()[^b14] : () -> () loc("op12")
  ^b9(%b9_0: i1):
    "rf.func"() ({
    ^b10(%b10_0: i64):
      "rf.br"()[^b12] : () -> () loc("op14")
    ^b11(%b11_0: i1, %b11_1: i64, %b11_2: i1):
      "rf.br"()[^b11] : () -> () loc("op15")
    ^b12(%b12_0: i1):
      "rf.br"()[^b11, ^b13] : () -> () loc("op16")
    ^b13:
      %v17:2 = "rf.b"(%b10_0, %b10_0) : (i64, i64) -> (i1, i1) loc("op17")
      "rf.ret"(%b12_0) : (i1) -> () loc("op18")
    }) {function_type = (i64) -> (i64), note = 1, sym_name = "f"} : () -> () loc("op13")
    "rf.ret"() <{state = 2}> : () -> () loc("op19")
  ^b14(%b14_0: i1):
    "rf.ret"(%b8_1) : (i64) -> () loc("op20")
  }) {function_type = () -> (i64, i64), sym_name = "f"} : () -> () loc("op10")
  "rf.br"()[^b15] : () -> () loc("op21")
^b15(%b15_0: i64, %b15_1: i64, %b15_2: i1):
  "rf.br"()[^b15, ^b16] : () -> () loc("op22")
^b16(%b16_0: i1):
  "rf.ret"() : () -> () loc("op23")
}) : () -> () loc("op0")
