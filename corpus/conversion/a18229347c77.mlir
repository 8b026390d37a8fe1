rollfuzz.case version 1 attributes {no_rollback, twin = "reuse", reuse = "by-size", pass_over = 28680} {
  rollfuzz.converter {i64 = [f32], style = "sparse"}
  rollfuzz.legality "rf.b" {is = "by-types", veto_note}
  rollfuzz.legality "rf.c" {is = "by-types"}
  rollfuzz.legality "rf.d" {is = "legal", recursive = "without-note"}
  rollfuzz.legality "rf.e" {is = "legal"}
  rollfuzz.legality "rf.graph" {is = "legal"}
  rollfuzz.legality "rf.br" {is = "legal"}
  rollfuzz.legality "rf.ret" {is = "legal"}
  rollfuzz.legality "builtin.unrealized_conversion_cast" {is = "legal"}
  rollfuzz.legality "rf.top" {is = "legal"}
  rollfuzz.legality "rf.func" {is = "by-types", veto_note}
  rollfuzz.pattern attributes {benefit = 4, converter = 0, rehearse = 2} {
    rollfuzz.do "flatten-region" {state = 2, index = 4}
  }
  rollfuzz.pattern attributes {root = "rf.a", benefit = 3, converter = 0} {
    rollfuzz.do "fail"
    rollfuzz.do "modify-properties"
    rollfuzz.do "fail"
  }
  rollfuzz.pattern attributes {root = "rf.func", benefit = 3, converter = 0} {
    rollfuzz.do "split-block"
    rollfuzz.do "convert" {op = "rf.e", index = 319}
    rollfuzz.do "replace-with-new" {types = [i64], values = ["new 0", "new 0", "operand 3"]}
  }
  rollfuzz.pattern attributes {root = "rf.b", benefit = 3, converter = 0} {
    rollfuzz.do "modify-location"
  }
  rollfuzz.pattern attributes {root = "rf.a", benefit = 4, converter = 0, one_to_one} {
    rollfuzz.do "replace-with-new" {on = "new 3", op = "rf.b", types = [i64, f32], values = ["operand 0", "operand 3"]}
    rollfuzz.do "create-or-fold" {op = "rf.e", types = [f32], values = ["operand 0", "argument 0"]}
    rollfuzz.do "wrap-argument" {op = "rf.d", index = 2}
    rollfuzz.do "modify-location" {index = 463}
  }
  rollfuzz.pattern attributes {root = "rf.a", benefit = 4, converter = 0, rehearse = 8} {
    rollfuzz.do "replace-multiple" {values = ["new 1"]}
    rollfuzz.do "create" {op = "rf.e", types = [f32, f32], values = ["new 0", "new 5", "new 1"]}
    rollfuzz.do "create" {op = "rf.e", state = 3, types = [f32, f32], values = ["operand 0", "operand 3"], index = 336}
    rollfuzz.do "inline-block" {on = "parent 1", values = ["operand 4", "operand 1"]}
    rollfuzz.do "convert-results"
    rollfuzz.do "remap" {at = "parent 2", values = ["new 0"]}
    rollfuzz.do "forward" {index = 2}
  }
  rollfuzz.pattern attributes {root = "rf.a"} {
    rollfuzz.do "convert" {op = "rf.e"}
  }
  rollfuzz.pattern attributes {root = "rf.b", converter = 0} {
    rollfuzz.do "convert" {op = "rf.e"}
  }
  rollfuzz.pattern attributes {root = "rf.c", converter = 0} {
    rollfuzz.do "convert" {op = "rf.e"}
  }
  rollfuzz.pattern attributes {root = "rf.func", converter = 0} {
    rollfuzz.do "convert-function" {index = 1}
  }
}
"rf.top"() ({
^b1(%b1_0: i64):
  "rf.func"() ({
  ^b2(%b2_0: f32):
    %v2 = "rf.b"(%b2_0) ({
    ^b3(%b3_0: f32):
      "rf.ret"() : () -> () loc("op3")
    }) : (f32) -> (i64) loc("op2")
    %v4:5 = "rf.a"(%v2, %v2) <{state = 3}> {note = 2} : (i64, i64) -> (i64, i64, f32, i64, f32) loc("op4")
    "rf.ret"() <{state = 1}> : () -> () loc("op5")
  }) {function_type = (f32) -> (i64, i64, f32), sym_name = "f"} : () -> () loc("op1")
  %v6 = "rf.a"(%b1_0) <{state = 1}> : (i64) -> (f32) loc("op6")
  "rf.func"() ({
  ^b4(%b4_0: i64):
    %v8 = "rf.a"(%b4_0, %b4_0, %b4_0) : (i64, i64, i64) -> (f32) loc("op8")
    %v9 = "rf.a"(%b4_0) <{state = 3}> : (i64) -> (i64) loc("op9")
    %v10 = "rf.b"(%v9) <{state = 2}> : (i64) -> (f32) loc("op10")
    %v11 = "rf.b"(%v10, %v8, %v8) <{state = 2}> : (f32, f32, f32) -> (f32) loc("op11")
  }) {function_type = (i64) -> (), sym_name = "f"} : () -> () loc("op7")
  %v12 = "rf.a"(%b1_0, %b1_0) : (i64, i64) -> (i64) loc("op12")
}) : () -> () loc("op0")
