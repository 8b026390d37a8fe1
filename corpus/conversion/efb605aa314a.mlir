rollfuzz.case version 1 attributes {no_rollback, twin = "reuse", reuse = "by-size", pass_over = 6320} {
  rollfuzz.converter
  rollfuzz.converter {i8 = "fails", keeps_odd}
  rollfuzz.legality "rf.c" {is = "legal"}
  rollfuzz.legality "rf.d" {is = "legal"}
  rollfuzz.legality "rf.e" {is = "legal"}
  rollfuzz.legality "rf.graph" {is = "legal"}
  rollfuzz.legality "rf.br" {is = "legal"}
  rollfuzz.legality "rf.ret" {is = "legal"}
  rollfuzz.legality "rf.const" {is = "by-state"}
  rollfuzz.legality "builtin.unrealized_conversion_cast" {is = "legal"}
  rollfuzz.legality "rf.top" {is = "legal"}
  rollfuzz.legality "rf.func" {is = "by-types"}
  rollfuzz.pattern attributes {root = "rf.b", converter = 1, rehearse = 1} {
    rollfuzz.do "convert" {op = "rf.d"}
  }
  rollfuzz.pattern attributes {benefit = 3} {
    rollfuzz.do "create" {op = "rf.d", types = [i1, index], values = ["operand 0"]}
    rollfuzz.do "create" {types = [index]}
    rollfuzz.do "convert" {op = "rf.e", index = 3}
    rollfuzz.do "legalize-op" {on = "other 12"}
    rollfuzz.do "convert" {op = "rf.d", state = 2}
  }
  rollfuzz.pattern attributes {root = "rf.a", converter = 1} {
    rollfuzz.do "merge-blocks" {index = 21}
    rollfuzz.do "merge-blocks" {index = 21}
    rollfuzz.do "convert" {op = "rf.e"}
  }
  rollfuzz.pattern attributes {root = "rf.b", converter = 0} {
  }
}
"rf.top"() ({
^b1(%b1_0: index, %b1_1: i32, %b1_2: f32, %b1_3: i8):
  %v1:8 = "rf.a"(%b1_0) : (index) -> (i32, f32, f32, index, f32, f32, i32, i8) loc("op1")
  "rf.b"(%b1_0) : (index) -> () loc("op2")
}) : () -> () loc("op0")
