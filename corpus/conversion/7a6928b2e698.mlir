rollfuzz.case version 1 attributes {mode = "full", keep_casts, twin = "no-rollback"} {
  rollfuzz.converter {i8 = "fails", f32 = [f32, f32, f32]}
  rollfuzz.converter {index = [i8]}
  rollfuzz.converter {i8 = [f32], f32 = [i8, f32, f32]}
  rollfuzz.converter {f32 = [index, index, i8], index = []}
  rollfuzz.legality "rf.a" {is = "by-types"}
  rollfuzz.legality "rf.c" {is = "by-state"}
  rollfuzz.legality "rf.d" {is = "legal"}
  rollfuzz.legality "rf.e" {is = "legal"}
  rollfuzz.legality "rf.graph" {is = "legal"}
  rollfuzz.legality "rf.ret" {is = "by-state"}
  rollfuzz.legality "rf.const" {is = "by-state"}
  rollfuzz.legality "builtin.unrealized_conversion_cast" {is = "legal"}
  rollfuzz.legality "rf.top" {is = "legal"}
  rollfuzz.pattern attributes {root = "rf.ret", benefit = 4, converter = 1, rehearse = 1} {
  }
  rollfuzz.pattern attributes {converter = 1} {
    rollfuzz.do "convert-signature" {types = [i8, i8], values = ["new 0"]}
    rollfuzz.do "modify-operands" {values = ["new 0", "operand 1"]}
  }
  rollfuzz.pattern attributes {root = "rf.a", converter = 2} {
    rollfuzz.do "convert" {op = "rf.e"}
    rollfuzz.do "convert" {op = "rf.e", index = 190}
  }
  rollfuzz.pattern attributes {root = "rf.b", converter = 1} {
    rollfuzz.do "convert" {op = "rf.e"}
  }
  rollfuzz.pattern attributes {root = "rf.c", converter = 2} {
    rollfuzz.do "convert" {op = "rf.e"}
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
  %v13 = "rf.a"(%v9#0, %v8) <{fold = "constant-0"}> : (i8, i8) -> (index) loc("op13")
  %v14 = "rf.b"(%v2) : (index) -> (i64) loc("op14")
  %v15:2 = "rf.c"(%b1_0, %v12) {note = 1} : (index, index) -> (index, f32) loc("op15")
  "rf.d"(%v15#1) <{fold = "constant-0"}> : (f32) -> () loc("op16")
  %v17 = "rf.a"(%v9#1) ({
  ^b5(%b5_0: i8):
  }, {
  ^b6(%b6_0: i8):
  }) : (i8) -> (i8) loc("op17")
  "rf.ret"() : () -> () loc("op18")
}) : () -> () loc("op0")
