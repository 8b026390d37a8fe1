rollfuzz.case version 1 attributes {listener, no_rollback, twin = "reuse", reuse = "one-class"} {
  rollfuzz.converter {i8 = [i8, i32], i32 = []}
  rollfuzz.converter {i32 = [i8], index = "fails"}
  rollfuzz.converter {i8 = [index], i64 = [index]}
  rollfuzz.legality "rf.b" {is = "illegal"}
  rollfuzz.legality "rf.c" {is = "by-state"}
  rollfuzz.legality "rf.d" {is = "by-state"}
  rollfuzz.legality "rf.e" {is = "legal"}
  rollfuzz.legality "rf.graph" {is = "by-types"}
  rollfuzz.legality "rf.br" {is = "legal"}
  rollfuzz.legality "rf.ret" {is = "legal"}
  rollfuzz.legality "builtin.unrealized_conversion_cast" {is = "legal"}
  rollfuzz.legality "rf.top" {is = "legal"}
  rollfuzz.legality "rf.func" {is = "by-types"}
  rollfuzz.pattern attributes {root = "rf.b", benefit = 2, converter = 0} {
    rollfuzz.do "modify-location" {state = 3}
    rollfuzz.do "convert" {state = 3}
    rollfuzz.do "convert" {op = "rf.d", index = 15}
  }
  rollfuzz.pattern attributes {root = "rf.a", when = 3, one_to_one, rehearse = 1} {
    rollfuzz.do "modify-to-new-op" {op = "rf.d", types = [i32, index, i32, i32, index]}
  }
  rollfuzz.pattern attributes {root = "rf.d", converter = 2, rehearse = 0} {
    rollfuzz.do "modify-location" {on = "def 1"}
  }
  rollfuzz.pattern attributes {converter = 2, pdl = "ranges"} {
  }
  rollfuzz.pattern attributes {root = "rf.a", converter = 1} {
    rollfuzz.do "convert" {op = "rf.e"}
  }
  rollfuzz.pattern attributes {root = "rf.c", converter = 2} {
    rollfuzz.do "convert" {op = "rf.e"}
  }
  rollfuzz.pattern attributes {root = "rf.d", converter = 1} {
    rollfuzz.do "convert" {op = "rf.e"}
  }
}
"rf.top"() <{state = 1}> ({
  %v1 = "rf.c"() : () -> (i32) loc("op1")
  %v2 = "rf.b"() {note = 1} : () -> (index) loc("op2")
  "rf.a"() ({
  ^b2(%b2_0: index, %b2_1: i32):
    "rf.ret"() <{state = 1}> : () -> () loc("op4")
  }, {
  ^b3(%b3_0: i8):
    "rf.ret"() <{state = 3}> : () -> () loc("op5")
  }) {note = 2} : () -> () loc("op3")
  %v6:2 = "rf.e"(%v1) : (i32) -> (i32, i32) loc("op6")
  %v7:6 = "rf.a"(%v6#1, %v6#0) : (i32, i32) -> (index, i32, index, index, i32, i8) loc("op7")
  %v8 = "rf.b"(%v7#1, %v7#2) ({
  ^b4(%b4_0: i8, %b4_1: i32):
    "rf.br"()[^b5] : () -> () loc("op9")
  ^b5(%b5_0: index, %b5_1: i8, %b5_2: index):
    "rf.br"()[^b5] : () -> () loc("op10")
  }) : (i32, index) -> (i32) loc("op8")
  %v11 = "rf.b"(%v8) ({
  ^b6(%b6_0: index):
    "rf.ret"(%b6_0) : (index) -> () loc("op12")
  }) {note = 1} : (i32) -> (i32) loc("op11")
  "rf.br"()[^b7] : () -> () loc("op13")
^b7(%b7_0: i32, %b7_1: index, %b7_2: index, %b7_3: i32):
  %v14 = "rf.d"(%b7_3) : (i32) -> (i8) loc("op14")
  "rf.br"()[^b8, ^b9] : () -> () loc("op15")
^b8(%b8_0: i32):
  %v16:2 = "rf.b"(%b8_0) : (i32) -> (i32, i32) loc("op16")
  %v17 = "rf.e"(%b8_0) : (i32) -> (i32) loc("op17")
  "rf.ret"(%b7_1) : (index) -> () loc("op18")
^b9(%b9_0: i32, %b9_1: i8, %b9_2: i32, %b9_3: i32):
  %v19:2 = "rf.e"(%b9_1, %b9_1) ({
  }, {
  ^b10(%b10_0: index):
    "rf.br"()[^b11, ^b12] <{state = 2}> : () -> () loc("op20")
  ^b11(%b11_0: i8):
    "rf.br"()[^b11] : () -> () loc("op21")
  ^b12(%b12_0: i32, %b12_1: i32):
    %v22 = "rf.b"(%b10_0, %b12_0, %b9_2) : (index, i32, i32) -> (index) loc("op22")
    "rf.ret"() : () -> () loc("op23")
  }) {note = 1} : (i8, i8) -> (i32, index) loc("op19")
  "rf.ret"(%v19#1) : (index) -> () loc("op24")
}) : () -> () loc("op0")
