rollfuzz.case version 1 attributes {listener, twin = "reuse", reuse = "by-size"} {
  rollfuzz.converter {f32 = "fails", index = [f32], source = "fails"}
  rollfuzz.legality "rf.b" {is = "by-state"}
  rollfuzz.legality "rf.c" {is = "legal"}
  rollfuzz.legality "rf.d" {is = "legal"}
  rollfuzz.legality "rf.e" {is = "legal"}
  rollfuzz.legality "rf.graph" {is = "legal", recursive = "without-note"}
  rollfuzz.legality "rf.ret" {is = "legal"}
  rollfuzz.legality "rf.const" {is = "by-types"}
  rollfuzz.legality "builtin.unrealized_conversion_cast" {is = "legal"}
  rollfuzz.legality "rf.top" {is = "legal"}
  rollfuzz.pattern attributes {root = "rf.br", converter = 0} {
    rollfuzz.do "modify-operands" {values = ["new 0", "operand 0"]}
  }
  rollfuzz.pattern attributes {root = "rf.b", benefit = 2, converter = 0, generates = "rf.c"} {
    rollfuzz.do "replace-uses" {values = ["new 0", "operand 0"]}
    rollfuzz.do "convert" {op = "rf.b", index = 11}
  }
  rollfuzz.pattern attributes {root = "rf.br", when = 0, converter = 0, rehearse = 2} {
    rollfuzz.do "create" {op = "rf.const", types = [i32, i32], values = ["scope 2", "new 0"], index = 370}
    rollfuzz.do "replace-with-new" {op = "rf.d", values = ["piece 0"]}
  }
  rollfuzz.pattern attributes {root = "rf.b", converter = 0} {
    rollfuzz.do "create" {op = "rf.e", types = [i32, f32], values = ["new 2"], index = 21}
  }
  rollfuzz.pattern attributes {root = "rf.br", benefit = 2, converter = 0, rehearse = 6} {
    rollfuzz.do "erase-block" {on = "inner 1", fold = "constant-0", index = 21}
    rollfuzz.do "replace-uses" {at = "new 0", values = ["operand 0", "scope 0"]}
    rollfuzz.do "legalize-op" {on = "other 0"}
    rollfuzz.do "convert-region" {types = [i8, f32], values = ["new 1", "operand 1"], index = 12}
    rollfuzz.do "modify-operands" {state = 3, values = ["argument 0", "operand 1", "new 0", "new 1"]}
    rollfuzz.do "legalize-op"
  }
  rollfuzz.pattern attributes {root = "rf.br", converter = 0} {
    rollfuzz.do "convert-results"
    rollfuzz.do "convert" {op = "rf.e", index = 4}
  }
}
"rf.top"() ({
  %v1 = "rf.b"() {note = 1} : () -> (index) loc("op1")
  "rf.br"()[^b2] : () -> () loc("op2")
^b2(%b2_0: index, %b2_1: index, %b2_2: i8, %b2_3: index):
  "rf.br"()[^b3, ^b4] : () -> () loc("op3")
^b3(%b3_0: i32):
  "rf.ret"() : () -> () loc("op4")
^b4(%b4_0: f32):
  "rf.ret"() <{state = 1}> : () -> () loc("op5")
}) : () -> () loc("op0")
