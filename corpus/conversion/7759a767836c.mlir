rollfuzz.case version 1 attributes {mode = "full", listener, keep_casts, misuse, twin = "heap"} {
  rollfuzz.converter {source = "missing", keeps_odd}
  rollfuzz.legality "rf.a" {is = "illegal"}
  rollfuzz.legality "rf.c" {is = "by-state"}
  rollfuzz.legality "rf.d" {is = "legal"}
  rollfuzz.legality "rf.e" {is = "legal"}
  rollfuzz.legality "rf.graph" {is = "legal"}
  rollfuzz.legality "rf.br" {is = "legal"}
  rollfuzz.legality "rf.ret" {is = "by-types"}
  rollfuzz.legality "rf.const" {is = "by-state"}
  rollfuzz.legality "builtin.unrealized_conversion_cast" {is = "legal"}
  rollfuzz.legality "rf.top" {is = "legal"}
  rollfuzz.pattern attributes {root = "rf.a", rehearse = 3} {
    rollfuzz.do "create" {at = "other 2", op = "rf.c", state = 2, values = ["scope 5"], index = 316}
    rollfuzz.do "convert" {index = 3}
    rollfuzz.do "erase" {on = "parent 6"}
  }
  rollfuzz.pattern attributes {root = "rf.b", benefit = 2, one_to_one} {
    rollfuzz.do "create-block-in-erased" {on = "new 1"}
    rollfuzz.do "create" {op = "rf.b", types = [i64], values = ["new 0"]}
    rollfuzz.do "split-block" {state = 2}
    rollfuzz.do "erase-block" {on = "new 2", index = 21}
    rollfuzz.do "inline-block" {on = "parent 3", values = ["new 1", "new 1"]}
    rollfuzz.do "convert" {op = "rf.d", fold = "in-place"}
  }
  rollfuzz.pattern attributes {root = "rf.b", generates = "rf.b", rehearse = 1} {
    rollfuzz.do "convert-block-in-erased"
    rollfuzz.do "convert" {op = "rf.d"}
    rollfuzz.do "inline-block" {at = "new 0", values = ["new 0", "operand 1", "operand 1"], index = 11}
    rollfuzz.do "create" {op = "rf.b", types = [i64], values = ["new-value 0"]}
    rollfuzz.do "move-block" {on = "def 0", at = "other 2", index = 4}
    rollfuzz.do "convert" {op = "rf.e", fold = "in-place", index = 4}
  }
  rollfuzz.pattern attributes {root = "rf.b"} {
    rollfuzz.do "convert" {op = "rf.e"}
  }
  rollfuzz.pattern attributes {root = "rf.b"} {
  }
  rollfuzz.pattern attributes {root = "rf.c", rehearse = 4} {
    rollfuzz.do "create" {op = "rf.b", fold = "constant-0", types = [i64, i64], values = ["new 1", "new 0", "new 0", "scope 0"]}
    rollfuzz.do "replace-uses" {values = ["new 0", "new 1", "new 0"]}
    rollfuzz.do "convert" {op = "rf.e"}
  }
  rollfuzz.pattern attributes {root = "rf.c"} {
    rollfuzz.do "convert" {op = "rf.e"}
  }
}
"rf.top"() ({
^b1(%b1_0: i64):
  %v1:2 = "rf.d"(%b1_0) <{fold = "operands"}> ({
  ^b2(%b2_0: i8):
    %v2 = "rf.b"() <{fold = "in-place"}> : () -> (f32) loc("op2")
    %v3:2 = "rf.d"(%b1_0, %v2) ({
    ^b3(%b3_0: i64):
    }) {note = 3} : (i64, f32) -> (i64, i8) loc("op3")
    %v4 = "rf.d"() : () -> (i64) loc("op4")
    "rf.ret"(%v3#0) : (i64) -> () loc("op5")
  }) : (i64) -> (i8, i8) loc("op1")
  %v6:2 = "rf.b"() ({
  ^b4(%b4_0: i64):
    "rf.ret"() : () -> () loc("op7")
  }) : () -> (f32, i8) loc("op6")
  %v8:2 = "rf.b"(%v1#1, %v1#1, %v1#0, %v1#1) <{state = 1}> : (i8, i8, i8, i8) -> (f32, f32) loc("op8")
  %v9 = "rf.a"(%v8#0) ({
  ^b5(%b5_0: f32):
    %v10 = "rf.a"(%b5_0, %v1#0) ({
    ^b6(%b6_0: i8, %b6_1: i64):
      "rf.ret"() : () -> () loc("op11")
    }) : (f32, i8) -> (i64) loc("op10")
    "rf.c"(%v8#0, %v10) <{state = 2}> : (f32, i64) -> () loc("op12")
  }) {note = 1} : (f32) -> (f32) loc("op9")
  %v13 = "rf.e"(%b1_0, %v9, %v9, %v9) <{state = 3}> : (i64, f32, f32, f32) -> (i8) loc("op13")
  %v14 = "rf.a"(%v9, %v13) <{state = 3}> ({
  ^b7(%b7_0: i8):
  }) : (f32, i8) -> (i64) loc("op14")
  %v15 = "rf.a"() <{fold = "constant-1"}> {note = 1} : () -> (i64) loc("op15")
  "rf.br"()[^b8] : () -> () loc("op16")
^b8(%b8_0: i64, %b8_1: index, %b8_2: index):
  "rf.ret"() : () -> () loc("op17")
}) : () -> () loc("op0")
