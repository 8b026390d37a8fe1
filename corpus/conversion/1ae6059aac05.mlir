rollfuzz.case version 1 attributes {listener, detached, twin = "reuse", reuse = "by-size", pass_over = 10358} {
  rollfuzz.converter {i8 = [f32, f32]}
  rollfuzz.converter {i8 = [i8, f32, i8], i32 = [f32]}
  rollfuzz.converter {i32 = [i8]}
  rollfuzz.legality "rf.a" {is = "by-state"}
  rollfuzz.legality "rf.b" {is = "illegal"}
  rollfuzz.legality "rf.c" {is = "legal"}
  rollfuzz.legality "rf.d" {is = "illegal"}
  rollfuzz.legality "rf.e" {is = "legal"}
  rollfuzz.legality "rf.graph" {is = "by-types"}
  rollfuzz.legality "rf.br" {is = "by-types"}
  rollfuzz.legality "rf.ret" {is = "illegal"}
  rollfuzz.legality "rf.const" {is = "by-state"}
  rollfuzz.legality "builtin.unrealized_conversion_cast" {is = "legal"}
  rollfuzz.legality "rf.top" {is = "legal"}
  rollfuzz.legality "rf.func" {is = "by-types"}
  rollfuzz.pattern attributes {root = "rf.b", converter = 1, recursive, rehearse = 5} {
    rollfuzz.do "create" {op = "rf.d", state = 2, types = [i32], values = ["new 0", "operand 3", "new 0", "operand 0"], index = 583}
    rollfuzz.do "modify-attribute" {on = "new 0", state = 3}
    rollfuzz.do "move-after" {on = "new 0"}
    rollfuzz.do "convert" {index = 527}
  }
  rollfuzz.pattern attributes {root = "rf.d", converter = 0, one_to_one, asks} {
    rollfuzz.do "convert" {op = "rf.d", state = 3, index = 20}
  }
  rollfuzz.pattern attributes {root = "rf.d"} {
    rollfuzz.do "convert" {op = "rf.d", state = 2}
    rollfuzz.do "replace-multiple" {on = "new 0", values = ["new-value 0", "scope 1"]}
    rollfuzz.do "clone-region" {index = 539}
    rollfuzz.do "replace" {values = ["new 1"]}
  }
  rollfuzz.pattern attributes {root = "rf.d", benefit = 3, converter = 1} {
    rollfuzz.do "convert" {op = "rf.e", index = 20}
    rollfuzz.do "create" {at = "user 1", op = "rf.d", types = [i32], values = ["operand 0"], index = 433}
    rollfuzz.do "create-or-fold" {at = "new 2", op = "rf.d", values = ["scope 2", "operand 2"]}
    rollfuzz.do "replace-with-new" {op = "rf.d", types = [f32, f32], values = ["new 1"]}
  }
  rollfuzz.pattern attributes {root = "rf.b", converter = 0} {
    rollfuzz.do "convert" {op = "rf.e"}
  }
}
"rf.top"() <{state = 3}> ({
^b1(%b1_0: f32, %b1_1: i32, %b1_2: i32):
  "rf.b"(%b1_0) : (f32) -> () loc("op1")
  %v2 = "rf.c"(%b1_1, %b1_2) : (i32, i32) -> (i8) loc("op2")
}) : () -> () loc("op0")
