rollfuzz.case version 1 attributes {twin = "no-rollback"} {
  rollfuzz.converter {i64 = [i64, i8, i64], source = "missing"}
  rollfuzz.converter
  rollfuzz.legality "rf.c" {is = "by-state"}
  rollfuzz.legality "rf.d" {is = "by-state"}
  rollfuzz.legality "rf.e" {is = "legal"}
  rollfuzz.legality "rf.graph" {is = "legal"}
  rollfuzz.legality "rf.br" {is = "legal"}
  rollfuzz.legality "rf.ret" {is = "by-state"}
  rollfuzz.legality "builtin.unrealized_conversion_cast" {is = "illegal"}
  rollfuzz.legality "rf.top" {is = "legal"}
  rollfuzz.pattern attributes {root = "rf.a", benefit = 2, converter = 1, generates = "rf.d"} {
    rollfuzz.do "convert" {op = "rf.d", index = 593}
    rollfuzz.do "convert" {op = "rf.b", index = 24}
  }
  rollfuzz.pattern attributes {root = "rf.a", converter = 0} {
    rollfuzz.do "create" {at = "new 0", op = "rf.e", types = [i64, i64], values = ["new 0", "scope 6", "operand 1", "new 1"]}
    rollfuzz.do "forward" {index = 457}
    rollfuzz.do "convert" {op = "rf.e"}
  }
  rollfuzz.pattern attributes {root = "rf.d", benefit = 4, converter = 0, generates = "rf.d"} {
    rollfuzz.do "convert-region" {types = [i64], index = 4}
    rollfuzz.do "convert" {op = "rf.c", index = 2}
    rollfuzz.do "erase" {on = "new 2"}
    rollfuzz.do "replace" {values = ["new 3", "operand 1", "operand 0"]}
    rollfuzz.do "modify-attribute" {on = "new 1", index = 22}
    rollfuzz.do "forward" {index = 1}
    rollfuzz.do "convert" {op = "rf.d", index = 449}
  }
  rollfuzz.pattern attributes {root = "rf.d", when = 3, benefit = 2} {
  }
  rollfuzz.pattern attributes {root = "rf.a"} {
  }
}
"rf.top"() ({
^b1(%b1_0: i64, %b1_1: i64, %b1_2: i64):
  %v1 = "rf.a"(%b1_2, %b1_2) <{state = 1}> : (i64, i64) -> (i64) loc("op1")
  "rf.a"(%v1, %v1) <{state = 1}> : (i64, i64) -> () loc("op2")
}) : () -> () loc("op0")
