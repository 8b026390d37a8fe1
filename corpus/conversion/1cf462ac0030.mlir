rollfuzz.case version 1 attributes {listener, keep_casts, misuse} {
  rollfuzz.converter {i1 = "fails", keeps_odd}
  rollfuzz.converter {i1 = [i32], source = "missing", style = "sparse"}
  rollfuzz.legality "rf.a" {is = "by-state"}
  rollfuzz.legality "rf.c" {is = "legal"}
  rollfuzz.legality "rf.d" {is = "legal"}
  rollfuzz.legality "rf.e" {is = "legal"}
  rollfuzz.legality "rf.graph" {is = "legal"}
  rollfuzz.legality "builtin.unrealized_conversion_cast" {is = "legal"}
  rollfuzz.legality "rf.top" {is = "legal"}
  rollfuzz.legality "rf.func" {is = "by-types"}
  rollfuzz.pattern attributes {root = "rf.ret", benefit = 2, converter = 0} {
    rollfuzz.do "move-op-out-of-erased" {on = "def 1"}
    rollfuzz.do "convert" {op = "rf.e", index = 622}
    rollfuzz.do "replace-uses" {at = "other 2", values = ["new 3"]}
    rollfuzz.do "create" {at = "def 0", types = [i1], values = ["operand 2", "piece 0"], index = 548}
    rollfuzz.do "create-op-in-erased"
    rollfuzz.do "convert" {op = "rf.e", index = 4}
  }
  rollfuzz.pattern attributes {root = "rf.a", converter = 1, rehearse = 2} {
    rollfuzz.do "convert" {op = "rf.c", index = 12}
  }
  rollfuzz.pattern attributes {root = "rf.a", converter = 1} {
    rollfuzz.do "convert" {op = "rf.e"}
  }
  rollfuzz.pattern attributes {root = "rf.b", converter = 1} {
    rollfuzz.do "convert" {op = "rf.e"}
  }
  rollfuzz.pattern attributes {root = "rf.ret", converter = 1} {
    rollfuzz.do "convert" {op = "rf.e"}
  }
  rollfuzz.pattern attributes {root = "rf.func", converter = 1} {
    rollfuzz.do "convert-function"
  }
}
"rf.top"() ({
^b1(%b1_0: i1, %b1_1: i32, %b1_2: i32):
  %v1:2 = "rf.a"(%b1_0, %b1_0, %b1_2, %b1_0) <{state = 3}> ({
  ^b2(%b2_0: i32, %b2_1: i1):
    "rf.func"() ({
    ^b3(%b3_0: i1, %b3_1: i32):
    }) {function_type = (i1, i32) -> (i32, i1), sym_name = "f"} : () -> () loc("op2")
    "rf.a"(%b1_0) {note = 2} : (i1) -> () loc("op3")
    "rf.b"(%b2_0, %b2_0) : (i32, i32) -> () loc("op4")
    "rf.ret"() : () -> () loc("op5")
  }) {note = 2} : (i1, i1, i32, i1) -> (i1, i32) loc("op1")
  %v6 = "rf.b"(%v1#0, %v1#1) ({
  ^b4(%b4_0: i32, %b4_1: i1):
    %v7:6 = "rf.b"(%b4_1, %v1#0, %b4_1) <{state = 1}> : (i1, i1, i1) -> (i32, i32, i1, i1, i1, i1) loc("op7")
    %v8 = "rf.c"(%v7#1, %v7#0, %v7#2) : (i32, i32, i1) -> (i32) loc("op8")
    "rf.b"(%v8, %v7#1, %v8, %v1#1) : (i32, i32, i32, i32) -> () loc("op9")
    "rf.ret"() : () -> () loc("op10")
  }, {
  ^b5(%b5_0: i32):
  }) {note = 1} : (i1, i32) -> (i32) loc("op6")
  %v11 = "rf.b"(%v6) : (i32) -> (i1) loc("op11")
  "rf.ret"() : () -> () loc("op12")
}) : () -> () loc("op0")
