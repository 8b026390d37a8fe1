rollfuzz.case version 1 attributes {folding = "never", detached, keep_casts, reconcile, twin = "reuse", reuse = "one-class", pass_over = 16900} {
  rollfuzz.legality "rf.b" {is = "by-state"}
  rollfuzz.legality "rf.c" {is = "legal"}
  rollfuzz.legality "rf.d" {is = "legal"}
  rollfuzz.legality "rf.e" {is = "legal"}
  rollfuzz.legality "rf.graph" {is = "legal", recursive = "always"}
  rollfuzz.legality "rf.br" {is = "by-state"}
  rollfuzz.legality "rf.ret" {is = "legal"}
  rollfuzz.legality "rf.const" {is = "by-state"}
  rollfuzz.legality "builtin.unrealized_conversion_cast" {is = "by-state"}
  rollfuzz.legality "rf.top" {is = "legal"}
  rollfuzz.pattern attributes {root = "rf.a"} {
    rollfuzz.do "replace-with-new" {types = [i32], values = ["operand 1", "operand 1", "new-value 2"]}
    rollfuzz.do "convert" {op = "rf.b", index = 142}
    rollfuzz.do "create" {op = "rf.e", state = 1, types = [f32], values = ["operand 0", "operand 0"]}
  }
  rollfuzz.pattern attributes {root = "rf.b", benefit = 4} {
    rollfuzz.do "move-block" {on = "parent 0", index = 10}
    rollfuzz.do "create" {at = "new 2", op = "rf.e", state = 3, types = [i8], values = ["operand 1"], index = 248}
    rollfuzz.do "modify-operands"
  }
  rollfuzz.pattern attributes {root = "rf.a", benefit = 2} {
    rollfuzz.do "modify-operands" {on = "other 15", values = ["operand 1"]}
    rollfuzz.do "modify-operands" {state = 3, values = ["new 1", "new 5", "operand 6"]}
  }
  rollfuzz.pattern attributes {benefit = 4, rehearse = 3} {
    rollfuzz.do "modify-two" {on = "def 0", state = 2}
    rollfuzz.do "modify-operands" {fold = "constant-1", values = ["new 0"]}
  }
}
"rf.top"() ({
^b1(%b1_0: index, %b1_1: i32, %b1_2: f32, %b1_3: i8):
  %v1:8 = "rf.a"(%b1_0) : (index) -> (i32, f32, f32, index, f32, f32, i32, i8) loc("op1")
  %v2 = "rf.b"(%b1_0) : (index) -> (i8) loc("op2")
}) : () -> () loc("op0")
