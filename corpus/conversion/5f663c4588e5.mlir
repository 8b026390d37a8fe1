rollfuzz.case version 1 attributes {folding = "never", keep_casts, twin = "heap"} {
  rollfuzz.converter {i8 = [index], style = "by-value"}
  rollfuzz.converter
  rollfuzz.legality "rf.b" {is = "by-state", veto_note}
  rollfuzz.legality "rf.c" {is = "legal"}
  rollfuzz.legality "rf.d" {is = "legal"}
  rollfuzz.legality "rf.e" {is = "legal"}
  rollfuzz.legality "rf.ret" {is = "legal"}
  rollfuzz.legality "rf.const" {is = "by-state"}
  rollfuzz.legality "builtin.unrealized_conversion_cast" {is = "legal"}
  rollfuzz.legality "rf.top" {is = "legal"}
  rollfuzz.legality "rf.func" {is = "by-types"}
  rollfuzz.pattern attributes {root = "rf.a", benefit = 2, converter = 0} {
    rollfuzz.do "replace" {on = "def 0", values = ["original 0", "operand 0"]}
    rollfuzz.do "create" {types = [f32, i1], values = ["operand 0"]}
    rollfuzz.do "inline-region" {on = "parent 1", index = 574}
    rollfuzz.do "clone"
    rollfuzz.do "replace-op-uses" {values = ["new 0"]}
    rollfuzz.do "replace-op-uses" {values = ["new 1", "new-value 2"]}
    rollfuzz.do "modify-attribute" {index = 10}
  }
  rollfuzz.pattern attributes {root = "rf.ret", converter = 0, rehearse = 2} {
    rollfuzz.do "create-block" {on = "parent 0", types = [i32]}
    rollfuzz.do "replace-with-new" {state = 1, types = [i1, i1], values = ["new 0"]}
  }
  rollfuzz.pattern attributes {root = "rf.a", converter = 0, generates = "rf.d"} {
    rollfuzz.do "convert" {op = "rf.c", index = 258}
  }
  rollfuzz.pattern attributes {root = "rf.a", benefit = 4, converter = 0, pdl = "ranges", rehearse = 2} {
    rollfuzz.do "clone"
    rollfuzz.do "modify-to-new-block" {index = 1}
    rollfuzz.do "replace" {values = ["operand 2", "operand 0"]}
  }
}
"rf.top"() <{state = 1}> ({
^b1(%b1_0: i8):
  %v1:2 = "rf.a"(%b1_0, %b1_0) : (i8, i8) -> (i32, i32) loc("op1")
  "rf.func"() ({
  ^b2(%b2_0: i32):
    %v3:5 = "rf.a"(%b2_0, %b2_0, %b2_0) : (i32, i32, i32) -> (i32, f32, i32, i32, i32) loc("op3")
    "rf.ret"(%b2_0, %b2_0) : (i32, i32) -> () loc("op4")
  }) {function_type = (i32) -> (i32, i32, i32), sym_name = "f"} : () -> () loc("op2")
  %v5 = "rf.a"(%v1#1) {note = 1} : (i32) -> (i32) loc("op5")
  "rf.d"(%b1_0, %v1#0) : (i8, i32) -> () loc("op6")
  %v7 = "rf.d"(%v5) : (i32) -> (i8) loc("op7")
  %v8:2 = "rf.a"(%v1#0) : (i32) -> (index, i32) loc("op8")
  %v9:2 = "rf.a"(%v8#0, %v8#1, %v8#0, %v1#1) {note = 3} : (index, i32, index, i32) -> (i32, i8) loc("op9")
}) : () -> () loc("op0")
