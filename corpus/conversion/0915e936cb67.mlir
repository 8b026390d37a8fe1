rollfuzz.case version 1 attributes {twin = "reuse", reuse = "by-size", pass_over = 32833} {
  rollfuzz.converter
  rollfuzz.converter {i8 = [i8, i8]}
  rollfuzz.legality "rf.a" {is = "by-types"}
  rollfuzz.legality "rf.b" {is = "by-types"}
  rollfuzz.legality "rf.c" {is = "legal"}
  rollfuzz.legality "rf.d" {is = "illegal"}
  rollfuzz.legality "rf.e" {is = "legal"}
  rollfuzz.legality "rf.graph" {is = "legal", recursive = "always"}
  rollfuzz.legality "rf.br" {is = "legal"}
  rollfuzz.legality "rf.ret" {is = "legal"}
  rollfuzz.legality "builtin.unrealized_conversion_cast" {is = "legal"}
  rollfuzz.legality "rf.top" {is = "legal"}
  rollfuzz.pattern attributes {root = "rf.b", when = 2, converter = 1} {
    rollfuzz.do "create" {op = "rf.d", types = [f32, f32], values = ["operand 4"], index = 18}
    rollfuzz.do "convert" {op = "rf.c", index = 1}
  }
  rollfuzz.pattern attributes {root = "rf.b", benefit = 2, converter = 0} {
    rollfuzz.do "replace-with-new" {on = "inner 0", op = "rf.e", types = [f32, f32], values = ["scope 1", "operand 2"]}
    rollfuzz.do "erase-results" {index = 4}
  }
  rollfuzz.pattern attributes {root = "rf.d", converter = 0, rehearse = 5} {
    rollfuzz.do "modify-to-new-block"
    rollfuzz.do "create" {op = "rf.b", types = [i8, i8, f32, i8, f32], values = ["operand 2"], index = 1}
    rollfuzz.do "remap" {values = ["operand 1", "new 0", "operand 0", "piece 3"]}
    rollfuzz.do "convert" {op = "rf.const", state = 1, index = 16}
  }
}
"rf.top"() ({
^b1(%b1_0: f32, %b1_1: i8, %b1_2: i8, %b1_3: i8):
  %v1 = "rf.d"(%b1_2, %b1_2, %b1_1) : (i8, i8, i8) -> (f32) loc("op1")
  %v2 = "rf.b"(%b1_2) : (i8) -> (f32) loc("op2")
}) : () -> () loc("op0")
