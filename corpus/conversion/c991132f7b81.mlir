rollfuzz.case version 1 attributes {mode = "full", keep_casts, twin = "reuse", reuse = "aimed"} {
  rollfuzz.converter {i8 = [f32], f32 = [f32, f32, f32]}
  rollfuzz.converter {index = [i8]}
  rollfuzz.converter {i8 = [f32], f32 = [i8, f32, f32]}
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
    rollfuzz.do "convert-region" {types = [index], values = ["new-value 2"], index = 24}
  }
  rollfuzz.pattern attributes {root = "rf.a", converter = 2} {
    rollfuzz.do "erase-results" {on = "parent 2"}
    rollfuzz.do "modify-location" {state = 2, fold = "constant-1", index = 24}
  }
  rollfuzz.pattern attributes {root = "rf.a", converter = 2} {
    rollfuzz.do "convert" {op = "rf.e"}
  }
  rollfuzz.pattern attributes {root = "rf.b", converter = 1} {
  }
  rollfuzz.pattern attributes {root = "rf.c", converter = 0} {
    rollfuzz.do "convert" {op = "rf.e"}
  }
}
"rf.top"() ({
^b1(%b1_0: index):
  %v1 = "rf.c"(%b1_0, %b1_0, %b1_0) {note = 2} : (index, index, index) -> (index) loc("op1")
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
  }) : (index, index) -> (f32, i8, f32, f32) loc("op9")
  %v12 = "rf.e"(%v8, %v9#1) : (i8, i8) -> (index) loc("op12")
  %v13 = "rf.a"(%v9#0) <{fold = "constant-0"}> : (f32) -> (index) loc("op13")
  %v14:2 = "rf.c"(%b1_0, %v12) {note = 1} : (index, index) -> (index, f32) loc("op14")
  "rf.d"(%v14#1) <{fold = "constant-0"}> : (f32) -> () loc("op15")
  %v16 = "rf.a"(%v12) ({
  ^b5(%b5_0: i8):
  }, {
  ^b6(%b6_0: i8):
    "rf.a"(%b6_0) : (i8) -> () loc("op17")
    "rf.br"()[^b7] : () -> () loc("op18")
  ^b7:
    "rf.br"()[^b7] : () -> () loc("op19")
  }) : (index) -> (i8) loc("op16")
  "rf.ret"() : () -> () loc("op20")
}) : () -> () loc("op0")
