rollfuzz.case version 1 attributes {listener, no_sets, twin = "reuse", reuse = "by-size"} {
  rollfuzz.converter {i64 = [], index = [i32]}
  rollfuzz.converter {i64 = [i32], source = "fails", style = "by-value"}
  rollfuzz.legality "rf.a" {is = "by-state"}
  rollfuzz.legality "rf.b" {is = "illegal"}
  rollfuzz.legality "rf.c" {is = "legal"}
  rollfuzz.legality "rf.d" {is = "legal"}
  rollfuzz.legality "rf.e" {is = "illegal", recursive = "always"}
  rollfuzz.legality "rf.graph" {is = "legal"}
  rollfuzz.legality "rf.br" {is = "legal"}
  rollfuzz.legality "rf.const" {is = "by-state"}
  rollfuzz.legality "rf.top" {is = "legal"}
  rollfuzz.legality "rf.func" {is = "by-types"}
  rollfuzz.pattern attributes {root = "rf.ret", benefit = 3, converter = 0, rehearse = 2} {
    rollfuzz.do "modify-operands"
  }
  rollfuzz.pattern attributes {root = "rf.ret", benefit = 2, converter = 1, generates = "rf.d", rehearse = 1} {
    rollfuzz.do "erase"
  }
  rollfuzz.pattern attributes {root = "rf.ret", benefit = 2, converter = 0} {
    rollfuzz.do "remap" {values = ["new 2", "scope 0", "operand 1"]}
    rollfuzz.do "modify-operands" {state = 3, values = ["new 0", "operand 0", "new 0", "new 1"]}
    rollfuzz.do "move-block" {on = "new 1", index = 2}
    rollfuzz.do "erase"
  }
  rollfuzz.pattern attributes {converter = 0} {
    rollfuzz.do "clone" {on = "new 1"}
    rollfuzz.do "convert" {index = 3}
  }
  rollfuzz.pattern attributes {root = "rf.a", benefit = 4, converter = 0, rehearse = 6} {
    rollfuzz.do "inline-block" {at = "new 1", index = 1}
    rollfuzz.do "convert" {op = "rf.c", index = 113, repeat = 4}
    rollfuzz.do "modify-two" {on = "def 2"}
    rollfuzz.do "create" {op = "rf.e", values = ["operand 0", "piece 0"], index = 63}
    rollfuzz.do "move-block" {on = "new 0", at = "new 3", index = 4}
    rollfuzz.do "modify-two" {state = 1, index = 559}
    rollfuzz.do "create" {op = "rf.d", types = [i32], values = ["new 0"], index = 2}
  }
  rollfuzz.pattern attributes {root = "rf.e", converter = 0} {
    rollfuzz.do "convert" {op = "rf.e"}
  }
  rollfuzz.pattern attributes {root = "rf.func", converter = 0} {
    rollfuzz.do "convert-function"
  }
}
"rf.top"() ({
^b1(%b1_0: index, %b1_1: i64):
  %v1 = "rf.c"(%b1_1, %b1_1) : (i64, i64) -> (i64) loc("op1")
  %v2 = "rf.e"(%b1_0, %b1_1, %b1_0) {note = 2} : (index, i64, index) -> (i32) loc("op2")
  "rf.func"() <{state = 1}> ({
  ^b2(%b2_0: index, %b2_1: index):
    "rf.b"(%b2_1) : (index) -> () loc("op4")
    "rf.ret"(%b2_0) <{state = 1}> : (index) -> () loc("op5")
  }) {function_type = (index, index) -> (), sym_name = "f"} : () -> () loc("op3")
  "rf.b"(%v2) ({
  ^b3(%b3_0: index, %b3_1: i32, %b3_2: i32):
    %v7 = "rf.c"(%b3_0) {note = 2} : (index) -> (index) loc("op7")
  }) : (i32) -> () loc("op6")
  %v8 = "rf.a"(%b1_0, %b1_1, %v1, %v2) <{state = 1}> {note = 2} : (index, i64, i64, i32) -> (index) loc("op8")
  %v9 = "rf.b"(%v1, %v1, %v2) ({
  ^b4(%b4_0: i32):
    "rf.ret"() : () -> () loc("op10")
  }, {
  ^b5(%b5_0: i64, %b5_1: i64, %b5_2: i64, %b5_3: i64):
    "rf.ret"() : () -> () loc("op11")
  }) : (i64, i64, i32) -> (i64) loc("op9")
  %v12 = "rf.d"(%v9) ({
  ^b6(%b6_0: i64, %b6_1: i32, %b6_2: i32, %b6_3: index):
    "rf.ret"(%b6_0) : (i64) -> () loc("op13")
  }, {
    %v14 = "rf.c"(%v8, %v8) : (index, index) -> (i32) loc("op14")
    "rf.ret"() : () -> () loc("op15")
  }) : (i64) -> (i64) loc("op12")
  %v16 = "rf.e"(%v9) <{state = 3}> : (i64) -> (index) loc("op16")
  %v17 = "rf.a"(%v9) <{state = 3}> ({
  ^b8(%b8_0: index):
    "rf.ret"(%b8_0) : (index) -> () loc("op18")
  }) : (i64) -> (index) loc("op17")
  %v19 = "rf.b"(%v17) : (index) -> (i64) loc("op19")
  "rf.ret"() : () -> () loc("op20")
}) : () -> () loc("op0")
