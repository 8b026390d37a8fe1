rollfuzz.case version 1 attributes {mode = "full"} {
  rollfuzz.converter {i1 = []}
  rollfuzz.converter {i8 = [i1]}
  rollfuzz.legality "rf.c" {is = "legal"}
  rollfuzz.legality "rf.d" {is = "legal"}
  rollfuzz.legality "rf.e" {is = "legal"}
  rollfuzz.legality "rf.graph" {is = "legal"}
  rollfuzz.legality "rf.br" {is = "by-types"}
  rollfuzz.legality "rf.ret" {is = "legal"}
  rollfuzz.legality "rf.const" {is = "by-state"}
  rollfuzz.legality "builtin.unrealized_conversion_cast" {is = "legal"}
  rollfuzz.legality "rf.top" {is = "legal"}
  rollfuzz.legality "rf.func" {is = "by-types"}
  rollfuzz.pattern attributes {root = "rf.func", converter = 0, rehearse = 3} {
    rollfuzz.do "fail"
    rollfuzz.do "replace-with-new" {types = [i8, i1], values = ["argument 1"]}
  }
  rollfuzz.pattern attributes {root = "rf.b", converter = 0, rehearse = 4} {
    rollfuzz.do "replace-multiple" {on = "new 0", values = ["operand 1", "new-value 1", "new 0", "scope 0"]}
    rollfuzz.do "modify-operands" {on = "def 0", fold = "unbuildable", values = ["operand 0", "operand 1"]}
    rollfuzz.do "replace" {values = ["operand 0"]}
  }
  rollfuzz.pattern attributes {root = "rf.b", benefit = 2, converter = 1, one_to_one} {
    rollfuzz.do "wrap-argument" {op = "rf.graph"}
    rollfuzz.do "replace-with-new" {op = "rf.e", types = [i8, i1], values = ["new 3", "operand 1", "new 0", "argument 1"]}
  }
  rollfuzz.pattern attributes {root = "rf.b", converter = 0} {
    rollfuzz.do "convert" {op = "rf.e"}
  }
  rollfuzz.pattern attributes {root = "rf.func", converter = 0} {
    rollfuzz.do "convert-function" {index = 1}
  }
}
"rf.top"() ({
^b1(%b1_0: i8, %b1_1: i1):
  %v1 = "rf.e"(%b1_0, %b1_1) <{fold = "unbuildable"}> : (i8, i1) -> (i8) loc("op1")
  "rf.func"() ({
  ^b2(%b2_0: i1, %b2_1: i1, %b2_2: i1):
    %v3 = "rf.c"(%b2_0) <{state = 3}> : (i1) -> (i1) loc("op3")
  }) {function_type = (i1, i1, i1) -> (), sym_name = "f"} : () -> () loc("op2")
  %v4:8 = "rf.b"(%b1_1, %b1_1) <{fold = "in-place"}> : (i1, i1) -> (i8, i1, i1, i1, i8, i1, i8, i8) loc("op4")
}) : () -> () loc("op0")
