rollfuzz.case version 1 attributes {no_rollback, no_sets, twin = "no-rollback"} {
  rollfuzz.converter {i8 = [i8, i32], index = [index, index], target = "fails"}
  rollfuzz.legality "rf.a" {is = "by-state", recursive = "without-note"}
  rollfuzz.legality "rf.c" {is = "legal"}
  rollfuzz.legality "rf.d" {is = "legal"}
  rollfuzz.legality "rf.e" {is = "legal"}
  rollfuzz.legality "rf.graph" {is = "legal"}
  rollfuzz.legality "rf.br" {is = "legal"}
  rollfuzz.legality "rf.ret" {is = "legal"}
  rollfuzz.legality "rf.const" {is = "by-state"}
  rollfuzz.legality "rf.top" {is = "legal"}
  rollfuzz.pattern attributes {root = "rf.b", when = 0, rehearse = 0} {
  }
  rollfuzz.pattern attributes {root = "rf.b", benefit = 3, converter = 0} {
    rollfuzz.do "replace-uses" {values = ["original 0"]}
    rollfuzz.do "move-block" {on = "other 15"}
  }
  rollfuzz.pattern attributes {root = "rf.a", benefit = 4, converter = 0} {
    rollfuzz.do "convert-signature" {types = [f32, f32, i1, i1, f32, f32, f32], values = ["new-value 0", "new 0", "operand 2", "new 2"], index = 550}
    rollfuzz.do "erase-block" {on = "def 0", index = 1}
    rollfuzz.do "convert" {op = "rf.b", index = 3}
  }
  rollfuzz.pattern attributes {root = "rf.a", benefit = 2, converter = 0} {
    rollfuzz.do "convert" {op = "rf.d", index = 432}
    rollfuzz.do "merge-blocks" {index = 19}
    rollfuzz.do "erase-block" {state = 2, index = 383}
    rollfuzz.do "inline-region" {index = 17}
    rollfuzz.do "wrap-argument" {op = "rf.e", index = 1}
    rollfuzz.do "inline-region" {at = "inner 1", index = 7}
    rollfuzz.do "erase"
  }
  rollfuzz.pattern attributes {root = "rf.func", benefit = 3, converter = 0, recursive} {
    rollfuzz.do "replace-multiple" {on = "inner 0", values = ["operand 0"]}
    rollfuzz.do "forward" {index = 296}
    rollfuzz.do "modify-to-new-block" {on = "new 1", index = 2}
    rollfuzz.do "replace" {values = ["new-value 1"]}
  }
  rollfuzz.pattern attributes {root = "rf.a", converter = 0} {
    rollfuzz.do "convert" {op = "rf.e"}
  }
  rollfuzz.pattern attributes {root = "rf.b", converter = 0} {
  }
  rollfuzz.pattern attributes {root = "rf.func", converter = 0} {
    rollfuzz.do "convert-function" {index = 1}
  }
}
"rf.top"() ({
^b1(%b1_0: f32, %b1_1: f32, %b1_2: i1):
  %v1 = "rf.a"(%b1_2, %b1_0, %b1_0, %b1_1) <{state = 2}> : (i1, f32, f32, f32) -> (f32) loc("op1")
  "rf.func"() ({
  ^b2(%b2_0: i1):
    %v3:2 = "rf.b"(%b2_0) ({
    ^b3(%b3_0: f32, %b3_1: i1, %b3_2: f32):
      "rf.ret"() : () -> () loc("op4")
    }) : (i1) -> (i1, i1) loc("op3")
  }) {function_type = (i1) -> (i1), note = 3, sym_name = "f"} : () -> () loc("op2")
  "rf.func"() <{state = 3}> ({
  ^b4(%b4_0: f32):
  }) {function_type = (f32) -> (f32), sym_name = "f"} : () -> () loc("op5")
  "rf.b"(%v1, %b1_2) <{state = 2}> : (f32, i1) -> () loc("op6")
  %v7 = "rf.e"(%v1) : (f32) -> (i1) loc("op7")
  %v8 = "rf.a"(%b1_2, %b1_1, %v7) : (i1, f32, i1) -> (f32) loc("op8")
  %v9 = "rf.b"(%b1_1, %b1_1, %b1_1) <{state = 1}> ({
  ^b5(%b5_0: f32, %b5_1: i1, %b5_2: f32):
    "rf.ret"(%b5_2) : (f32) -> () loc("op10")
  }, {
  ^b6(%b6_0: i1):
  }) : (f32, f32, f32) -> (f32) loc("op9")
  "rf.ret"(%b1_0) : (f32) -> () loc("op11")
}) : () -> () loc("op0")
