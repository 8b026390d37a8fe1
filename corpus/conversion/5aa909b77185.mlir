rollfuzz.case version 1 attributes {twin = "no-rollback"} {
  rollfuzz.converter {index = [i8], target = "missing"}
  rollfuzz.converter {index = [index, index], style = "sparse"}
  rollfuzz.legality "rf.a" {is = "by-state"}
  rollfuzz.legality "rf.b" {is = "by-types"}
  rollfuzz.legality "rf.c" {is = "legal"}
  rollfuzz.legality "rf.d" {is = "by-state", veto_note}
  rollfuzz.legality "rf.e" {is = "legal"}
  rollfuzz.legality "rf.graph" {is = "legal"}
  rollfuzz.legality "rf.br" {is = "by-types"}
  rollfuzz.legality "rf.ret" {is = "legal"}
  rollfuzz.legality "rf.const" {is = "by-state"}
  rollfuzz.legality "rf.top" {is = "legal"}
  rollfuzz.pattern attributes {benefit = 4, converter = 0} {
    rollfuzz.do "create" {at = "parent 0", op = "builtin.unrealized_conversion_cast", types = [i8, index], values = ["argument 0"]}
    rollfuzz.do "replace" {on = "new 0", values = ["new 0", "operand 2"]}
    rollfuzz.do "convert" {op = "rf.e", index = 17}
  }
  rollfuzz.pattern attributes {root = "rf.b", benefit = 3} {
    rollfuzz.do "modify-location" {index = 113}
  }
  rollfuzz.pattern attributes {root = "builtin.unrealized_conversion_cast", benefit = 4, converter = 1, recursive, asks} {
    rollfuzz.do "convert" {op = "rf.e", state = 3, index = 2}
  }
  rollfuzz.pattern attributes {root = "builtin.unrealized_conversion_cast", when = 0, benefit = 3, converter = 0, generates = "rf.a", also_generates = "rf.b", rehearse = 2} {
    rollfuzz.do "create" {op = "rf.d", values = ["operand 3"], index = 389}
    rollfuzz.do "replace" {values = ["argument 4"], repeat = 4}
    rollfuzz.do "modify-operands" {on = "new 2", state = 3, values = ["new 0"]}
    rollfuzz.do "modify-successor" {on = "def 2", index = 44, cancel}
    rollfuzz.do "replace-with-new" {on = "def 2", op = "rf.c", types = [index, index], values = ["operand 2"]}
    rollfuzz.do "replace" {values = ["new 0", "operand 0", "argument 2"]}
  }
  rollfuzz.pattern attributes {root = "rf.b", converter = 1} {
    rollfuzz.do "convert" {op = "rf.e"}
  }
  rollfuzz.pattern attributes {root = "builtin.unrealized_conversion_cast"} {
  }
}
"rf.top"() ({
^b1(%b1_0: index, %b1_1: index):
  %v1:6 = "builtin.unrealized_conversion_cast"(%b1_1, %b1_0) : (index, index) -> (index, i8, i8, i8, index, i8) loc("op1")
  %v2 = "rf.b"(%b1_0) : (index) -> (i8) loc("op2")
}) : () -> () loc("op0")
