rollfuzz.case version 1 attributes {label_casts, no_rollback, twin = "reuse", reuse = "aimed", pass_over = 21648} {
  rollfuzz.converter {f32 = [i8]}
  rollfuzz.converter {i8 = [f32], i32 = [i32, f32], f32 = [i32]}
  rollfuzz.legality "rf.c" {is = "by-state", veto_note}
  rollfuzz.legality "rf.d" {is = "legal"}
  rollfuzz.legality "rf.e" {is = "legal"}
  rollfuzz.legality "rf.br" {is = "legal"}
  rollfuzz.legality "rf.ret" {is = "legal"}
  rollfuzz.legality "rf.const" {is = "illegal"}
  rollfuzz.legality "builtin.unrealized_conversion_cast" {is = "legal"}
  rollfuzz.legality "rf.top" {is = "legal"}
  rollfuzz.legality "rf.func" {is = "by-types"}
  rollfuzz.pattern attributes {root = "rf.b", converter = 0} {
    rollfuzz.do "modify-properties"
    rollfuzz.do "modify-attribute" {index = 1}
    rollfuzz.do "modify-properties"
    rollfuzz.do "create" {state = 3, types = [i32], values = ["new 3", "operand 1", "original 1"], index = 2}
  }
  rollfuzz.pattern attributes {root = "rf.a", converter = 0, generates = "rf.d"} {
    rollfuzz.do "legalize-region" {on = "new 0"}
    rollfuzz.do "erase-results" {index = 221}
  }
  rollfuzz.pattern attributes {root = "rf.a", converter = 0} {
    rollfuzz.do "convert-function" {on = "new 5", index = 335, repeat = 4}
    rollfuzz.do "convert-signature" {types = [i32], values = ["operand 0", "argument 0", "operand 1", "scope 0"], index = 104}
    rollfuzz.do "create" {at = "def 1", op = "rf.e", state = 2, types = [i32], values = ["new 0", "new 0", "operand 0"]}
    rollfuzz.do "modify-successor" {index = 1}
    rollfuzz.do "merge-blocks" {values = ["operand 1"], index = 4}
  }
  rollfuzz.pattern attributes {root = "rf.a", converter = 0, rehearse = 1} {
    rollfuzz.do "modify-two" {at = "def 0"}
  }
  rollfuzz.pattern attributes {root = "rf.a", converter = 0} {
    rollfuzz.do "convert" {op = "rf.e"}
  }
  rollfuzz.pattern attributes {root = "rf.a", benefit = 2, converter = 1} {
    rollfuzz.do "convert-results"
    rollfuzz.do "create-op-in-erased"
  }
  rollfuzz.pattern attributes {root = "rf.b", converter = 1} {
    rollfuzz.do "convert" {op = "rf.e"}
  }
  rollfuzz.pattern attributes {root = "rf.c"} {
    rollfuzz.do "convert" {op = "rf.e"}
    rollfuzz.do "convert" {op = "rf.e"}
  }
}
"rf.top"() ({
^b1(%b1_0: f32):
  "rf.a"(%b1_0) : (f32) -> () loc("op1")
  "rf.a"(%b1_0) : (f32) -> () loc("op2")
  "rf.d"() <{state = 1}> : () -> () loc("op3")
  %v4:6 = "builtin.unrealized_conversion_cast"(%b1_0, %b1_0) : (f32, f32) -> (i32, i32, i8, i32, i8, i8) loc("op4")
  %v5:2 = "rf.a"(%v4#0) : (i32) -> (i32, i8) loc("op5")
  %v6 = "rf.c"(%v4#0, %v4#0) <{state = 3}> {note = 3} : (i32, i32) -> (i8) loc("op6")
  %v7 = "rf.b"(%v4#1) : (i32) -> (f32) loc("op7")
  %v8 = "rf.a"(%v4#0, %v4#4) <{state = 2}> : (i32, i8) -> (f32) loc("op8")
  %v9 = "rf.b"(%v8, %v4#0) : (f32, i32) -> (i32) loc("op9")
  %v10 = "rf.a"(%v9, %v7) <{state = 2}> ({
  ^b2(%b2_0: index):
    "rf.ret"() : () -> () loc("op11")
  }) : (i32, f32) -> (index) loc("op10")
  "rf.ret"() : () -> () loc("op12")
}) : () -> () loc("op0")
