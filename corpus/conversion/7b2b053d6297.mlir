rollfuzz.case version 1 attributes {mode = "analysis", label_casts, twin = "no-rollback"} {
  rollfuzz.converter {i8 = [i8, i1]}
  rollfuzz.converter {i1 = [i8], i8 = [i1, i1, i1], source = "fails", style = "by-value"}
  rollfuzz.legality "rf.b" {is = "by-types"}
  rollfuzz.legality "rf.c" {is = "by-state", veto_note}
  rollfuzz.legality "rf.d" {is = "legal"}
  rollfuzz.legality "rf.e" {is = "legal"}
  rollfuzz.legality "rf.graph" {is = "legal"}
  rollfuzz.legality "rf.br" {is = "legal"}
  rollfuzz.legality "rf.ret" {is = "legal"}
  rollfuzz.legality "rf.const" {is = "by-state"}
  rollfuzz.legality "builtin.unrealized_conversion_cast" {is = "legal"}
  rollfuzz.legality "rf.top" {is = "legal"}
  rollfuzz.pattern attributes {root = "rf.func", benefit = 2, converter = 1} {
    rollfuzz.do "convert-function" {index = 148}
  }
  rollfuzz.pattern attributes {converter = 0, one_to_one} {
    rollfuzz.do "inline-block" {on = "other 14", at = "new 0", values = ["scope 2", "piece 0", "operand 1"]}
    rollfuzz.do "convert" {op = "rf.graph", index = 462}
  }
  rollfuzz.pattern attributes {root = "rf.a", converter = 0} {
    rollfuzz.do "modify-operands" {fold = "in-place", values = ["scope 2"]}
  }
  rollfuzz.pattern attributes {root = "rf.a", converter = 1} {
    rollfuzz.do "convert" {op = "rf.e"}
  }
  rollfuzz.pattern attributes {root = "rf.b"} {
    rollfuzz.do "convert" {op = "rf.e"}
  }
  rollfuzz.pattern attributes {root = "rf.func", converter = 1} {
    rollfuzz.do "convert-function" {index = 1}
  }
}
"rf.top"() ({
^b1(%b1_0: i1):
  %v1 = "rf.a"(%b1_0) <{fold = "in-place"}> : (i1) -> (i1) loc("op1")
  "rf.func"() <{fold = "operands"}> ({
  }) {function_type = (i1) -> (i1, i1, i8), sym_name = "f"} : () -> () loc("op2")
  %v3:2 = "rf.e"(%b1_0, %b1_0, %b1_0) <{state = 2}> : (i1, i1, i1) -> (i1, i1) loc("op3")
  %v4 = "rf.e"(%b1_0, %b1_0) ({
  ^b2(%b2_0: i8, %b2_1: i1, %b2_2: i8):
    "rf.func"() <{fold = "constant-1", state = 3}> ({
      "rf.br"()[^b4, ^b5] : () -> () loc("op6")
    ^b4(%b4_0: i1, %b4_1: i8, %b4_2: i1, %b4_3: i1):
      "rf.ret"() : () -> () loc("op7")
    ^b5(%b5_0: i1, %b5_1: i8, %b5_2: i1):
      "rf.ret"() : () -> () loc("op8")
    }) {function_type = () -> (i1), sym_name = "f"} : () -> () loc("op5")
    "rf.br"()[^b6] : () -> () loc("op9")
  ^b6(%b6_0: i8):
    "rf.ret"() <{state = 2}> : () -> () loc("op10")
  }) : (i1, i1) -> (i8) loc("op4")
  %v11:2 = "rf.b"(%v3#1) <{fold = "constant-0"}> ({
  ^b7(%b7_0: i1):
    %v12 = "rf.a"(%b7_0, %v3#1) <{fold = "operands", state = 2}> : (i1, i1) -> (i8) loc("op12")
    "rf.br"(%v12)[^b8, ^b9] : (i8) -> () loc("op13")
  ^b8(%b8_0: i8):
    "rf.br"(%b8_0)[^b10] : (i8) -> () loc("op14")
  ^b9(%b9_0: i8, %b9_1: i1, %b9_2: i1, %b9_3: i1):
    %v15 = "rf.b"(%v3#1) <{fold = "unbuildable"}> : (i1) -> (i1) loc("op15")
    "rf.ret"() : () -> () loc("op16")
  ^b10(%b10_0: i1):
    "rf.ret"() : () -> () loc("op17")
  }) : (i1) -> (i1, i8) loc("op11")
}) : () -> () loc("op0")
