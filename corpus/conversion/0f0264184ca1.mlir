rollfuzz.case version 1 attributes {mode = "full", detached, no_rollback, twin = "heap"} {
  rollfuzz.converter {i32 = [f32], f32 = [i32], source = "missing", style = "by-value"}
  rollfuzz.converter {f32 = [i32, f32]}
  rollfuzz.legality "rf.a" {is = "illegal"}
  rollfuzz.legality "rf.b" {is = "illegal"}
  rollfuzz.legality "rf.c" {is = "legal"}
  rollfuzz.legality "rf.d" {is = "legal"}
  rollfuzz.legality "rf.e" {is = "legal"}
  rollfuzz.legality "rf.graph" {is = "legal"}
  rollfuzz.legality "rf.br" {is = "by-state"}
  rollfuzz.legality "rf.ret" {is = "legal"}
  rollfuzz.legality "rf.const" {is = "by-state"}
  rollfuzz.legality "builtin.unrealized_conversion_cast" {is = "illegal"}
  rollfuzz.legality "rf.top" {is = "legal"}
  rollfuzz.legality "rf.func" {is = "by-types"}
  rollfuzz.pattern attributes {root = "rf.b", benefit = 3, converter = 0, asks} {
    rollfuzz.do "modify-operands" {on = "user 1", values = ["operand 1", "operand 1", "scope 0"]}
    rollfuzz.do "convert" {index = 15}
  }
  rollfuzz.pattern attributes {root = "rf.a", benefit = 4, converter = 1} {
    rollfuzz.do "convert-results"
    rollfuzz.do "convert" {state = 3, index = 1, repeat = 3}
    rollfuzz.do "convert" {state = 3, index = 1, repeat = 3}
    rollfuzz.do "remap" {at = "user 0", values = ["new 0", "new-value 2"]}
    rollfuzz.do "move-before" {on = "other 5", at = "new 2"}
  }
  rollfuzz.pattern attributes {root = "rf.a", when = 0, benefit = 2, converter = 1} {
    rollfuzz.do "replace" {on = "def 1", values = ["new 0"]}
    rollfuzz.do "replace" {on = "def 1", values = ["new 0"]}
    rollfuzz.do "convert" {state = 2, index = 9}
  }
  rollfuzz.pattern attributes {root = "rf.b", benefit = 3, converter = 1, rehearse = 4} {
    rollfuzz.do "create-block" {on = "new 0", types = [i32, f32]}
    rollfuzz.do "convert" {op = "rf.d"}
  }
  rollfuzz.pattern attributes {root = "rf.b", one_to_one} {
    rollfuzz.do "replace-multiple" {values = ["operand 0"]}
  }
  rollfuzz.pattern attributes {root = "rf.a", when = 3, plain, rehearse = 3} {
    rollfuzz.do "modify-properties" {on = "other 1", state = 2, repeat = 1}
    rollfuzz.do "convert" {op = "rf.e", index = 23}
    rollfuzz.do "replace-with-new" {on = "new 0", op = "rf.e", types = [index]}
  }
  rollfuzz.pattern attributes {root = "rf.a", converter = 0} {
    rollfuzz.do "convert" {op = "rf.e"}
    rollfuzz.do "remap" {values = ["new 0", "operand 0"]}
  }
}
"rf.top"() <{state = 1}> ({
^b1(%b1_0: f32):
  %v1 = "rf.b"(%b1_0) {note = 3} : (f32) -> (f32) loc("op1")
  %v2:4 = "rf.a"(%b1_0) : (f32) -> (f32, i32, i32, i32) loc("op2")
  "rf.a"(%v2#0) : (f32) -> () loc("op3")
  "rf.e"(%v2#0) : (f32) -> () loc("op4")
  %v5 = "rf.b"(%v2#3) : (i32) -> (f32) loc("op5")
  %v6 = "rf.c"(%v2#0, %v5, %b1_0) : (f32, f32, f32) -> (f32) loc("op6")
  %v7 = "rf.d"(%v5) : (f32) -> (f32) loc("op7")
  "rf.ret"(%v1) <{state = 2}> : (f32) -> () loc("op8")
}) : () -> () loc("op0")
