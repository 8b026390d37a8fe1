rollfuzz.case version 1 attributes {mode = "full", keep_casts, twin = "no-rollback"} {
  rollfuzz.converter {i1 = "fails", index = [i32]}
  rollfuzz.converter {i32 = [i1, i32]}
  rollfuzz.legality "rf.a" {is = "illegal"}
  rollfuzz.legality "rf.b" {is = "by-types"}
  rollfuzz.legality "rf.c" {is = "legal"}
  rollfuzz.legality "rf.d" {is = "by-state"}
  rollfuzz.legality "rf.e" {is = "legal"}
  rollfuzz.legality "rf.graph" {is = "by-state"}
  rollfuzz.legality "rf.br" {is = "by-state"}
  rollfuzz.legality "rf.ret" {is = "legal"}
  rollfuzz.legality "builtin.unrealized_conversion_cast" {is = "legal"}
  rollfuzz.legality "rf.top" {is = "by-types"}
  rollfuzz.pattern attributes {root = "rf.a", converter = 0, rehearse = 9} {
    rollfuzz.do "convert" {op = "rf.d", state = 1}
    rollfuzz.do "create-block-with-builder-op" {on = "new 0", types = [i32]}
    rollfuzz.do "convert-region" {types = [i32, i64], values = ["operand 0", "new 1"], index = 1}
    rollfuzz.do "replace-uses" {values = ["new 0"]}
    rollfuzz.do "convert" {op = "rf.e", index = 18}
    rollfuzz.do "replace" {on = "parent 1", values = ["operand 1"]}
    rollfuzz.do "convert" {op = "rf.e", state = 1}
    rollfuzz.do "create" {at = "parent 0", op = "rf.e", types = [i1, i64], values = ["operand 1"]}
  }
  rollfuzz.pattern attributes {converter = 1, rehearse = 5} {
    rollfuzz.do "split-block" {at = "def 1"}
    rollfuzz.do "modify-operands" {values = ["new 0", "operand 1"]}
    rollfuzz.do "move-after" {on = "other 4"}
    rollfuzz.do "convert-signature" {types = [i8, i8], values = ["new 0"]}
  }
  rollfuzz.pattern attributes {root = "rf.a", converter = 0} {
    rollfuzz.do "convert" {op = "rf.e"}
  }
  rollfuzz.pattern attributes {root = "rf.b", converter = 1} {
    rollfuzz.do "convert" {op = "rf.e", index = 24}
  }
  rollfuzz.pattern attributes {converter = 1} {
    rollfuzz.do "inline-region" {on = "def 0", index = 2}
  }
  rollfuzz.pattern attributes {root = "rf.c", plain} {
    rollfuzz.do "convert" {op = "rf.e"}
  }
  rollfuzz.pattern attributes {root = "rf.ret"} {
    rollfuzz.do "convert" {op = "rf.e"}
    rollfuzz.do "merge-blocks" {on = "new 1", values = ["new 3"], index = 403}
    rollfuzz.do "replace-with-new" {on = "def 1", op = "rf.e", types = [i8], values = ["original 0", "new 1"]}
  }
}
"rf.top"() ({
^b1(%b1_0: index):
  %v1 = "rf.c"(%b1_0, %b1_0, %b1_0) <{fold = "operands", state = 3}> {note = 2} : (index, index, index) -> (index) loc("op1")
  %v2 = "rf.a"(%b1_0, %b1_0, %v1, %v1) ({
    %v3:5 = "rf.a"(%b1_0) <{state = 2}> : (index) -> (i8, i8, f32, f32, i8) loc("op3")
    "rf.a"(%b1_0) ({
    ^b3(%b3_0: i8, %b3_1: i8):
      "rf.d"(%b3_1) {note = 1} : (i8) -> () loc("op5")
      "rf.ret"() : () -> () loc("op6")
    }) {note = 1} : (index) -> () loc("op4")
    "rf.b"(%b1_0, %v3#0) : (index, i8) -> () loc("op7")
  }) : (index, index, index, index) -> (index) loc("op2")
  %v8 = "rf.a"(%v2) : (index) -> (i8) loc("op8")
  %v9:4 = "rf.c"(%v2, %b1_0) ({
  ^b4(%b4_0: index):
    %v10:7 = "rf.e"() <{state = 3}> {note = 2} : () -> (i8, index, index, i8, index, index, f32) loc("op10")
    "rf.ret"() : () -> () loc("op11")
  }) : (index, index) -> (i8, i8, f32, f32) loc("op9")
  %v12 = "rf.e"(%v8, %v9#1) : (i8, i8) -> (index) loc("op12")
  %v13 = "rf.d"(%v9#0, %v8) <{fold = "constant-0"}> : (i8, i8) -> (index) loc("op13")
  %v14:2 = "rf.c"(%b1_0, %v12) {note = 1} : (index, index) -> (index, f32) loc("op14")
  "rf.d"(%v14#1) <{fold = "constant-0"}> : (f32) -> () loc("op15")
  %v16 = "rf.a"(%v9#1) ({
  ^b5(%b5_0: i8):
  }, {
  ^b6(%b6_0: i8):
  }) : (i8) -> (i8) loc("op16")
  "rf.ret"() : () -> () loc("op17")
}) : () -> () loc("op0")
