rollfuzz.case version 1 attributes {folding = "never", twin = "reuse", reuse = "aimed"} {
  rollfuzz.converter {i64 = [i32, index], index = [], source = "missing"}
  rollfuzz.converter {index = [i32]}
  rollfuzz.legality "rf.a" {is = "illegal"}
  rollfuzz.legality "rf.b" {is = "by-state"}
  rollfuzz.legality "rf.c" {is = "by-state"}
  rollfuzz.legality "rf.d" {is = "legal"}
  rollfuzz.legality "rf.e" {is = "legal", recursive = "always"}
  rollfuzz.legality "rf.graph" {is = "legal", recursive = "without-note"}
  rollfuzz.legality "rf.br" {is = "illegal"}
  rollfuzz.legality "rf.const" {is = "illegal"}
  rollfuzz.legality "builtin.unrealized_conversion_cast" {is = "illegal"}
  rollfuzz.legality "rf.top" {is = "legal"}
  rollfuzz.legality "rf.func" {is = "by-types"}
  rollfuzz.pattern attributes {root = "rf.ret", converter = 0} {
    rollfuzz.do "convert-region" {on = "user 0", values = ["new 1", "piece 0"], index = 2}
  }
  rollfuzz.pattern attributes {root = "rf.ret", converter = 1} {
    rollfuzz.do "create" {at = "def 0", op = "builtin.unrealized_conversion_cast", types = [index], values = ["scope 1"]}
    rollfuzz.do "replace" {values = ["operand 1"]}
  }
  rollfuzz.pattern attributes {root = "rf.func", converter = 0} {
    rollfuzz.do "create" {op = "rf.d", types = [index, index], values = ["new 0", "original 0"], index = 4}
    rollfuzz.do "move-after" {on = "new 5"}
    rollfuzz.do "create" {op = "rf.d", types = [index], values = ["scope 5", "new 1"], index = 4}
    rollfuzz.do "create" {at = "def 3", op = "rf.d", values = ["argument 5", "argument 0", "operand 1", "argument 0"]}
    rollfuzz.do "create-with-builder-block" {op = "rf.e", types = [i32, index], values = ["scope 0"]}
    rollfuzz.do "create" {op = "rf.d", types = [index, i64], values = ["operand 0", "operand 1"], index = 40}
    rollfuzz.do "convert" {op = "rf.d", state = 2}
  }
  rollfuzz.pattern attributes {root = "rf.a", rehearse = 2} {
    rollfuzz.do "convert-signature" {on = "def 0", types = [index, i64], values = ["operand 2", "operand 0"]}
    rollfuzz.do "convert" {op = "rf.e"}
    rollfuzz.do "convert" {index = 1}
    rollfuzz.do "replace-with-new" {on = "new 1", op = "builtin.unrealized_conversion_cast", state = 2, types = [i32, i32], values = ["piece 1", "new 3", "new 3", "scope 0"]}
  }
  rollfuzz.pattern attributes {root = "rf.a"} {
    rollfuzz.do "convert" {op = "rf.e"}
  }
  rollfuzz.pattern attributes {root = "rf.b", converter = 0} {
    rollfuzz.do "convert" {op = "rf.e"}
  }
  rollfuzz.pattern attributes {root = "rf.c", converter = 1} {
    rollfuzz.do "convert" {op = "rf.e"}
  }
  rollfuzz.pattern attributes {root = "rf.br", converter = 1} {
  }
  rollfuzz.pattern attributes {root = "rf.ret"} {
    rollfuzz.do "convert" {op = "rf.e"}
  }
  rollfuzz.pattern attributes {root = "rf.func", converter = 1} {
    rollfuzz.do "convert-function" {index = 1}
  }
}
"rf.top"() ({
^b1(%b1_0: i32, %b1_1: i32, %b1_2: i32):
  %v1:2 = "rf.a"(%b1_0) <{fold = "operands"}> : (i32) -> (i32, i32) loc("op1")
  %v2:8 = "rf.d"(%b1_1) : (i32) -> (index, i64, i32, index, index, i32, i32, i32) loc("op2")
  "rf.graph"(%v2#1) ({
  ^b2(%b2_0: i32):
    "rf.func"() <{state = 3}> ({
      "rf.br"()[^b4] : () -> () loc("op5")
    ^b4(%b4_0: i32, %b4_1: i64):
      %v6:2 = "rf.graph"(%b4_1, %b4_0) ({
        %v7 = "rf.a"(%b4_0, %b4_0, %b4_1, %b4_0) : (i32, i32, i64, i32) -> (index) loc("op7")
        "rf.ret"() <{state = 2}> : () -> () loc("op8")
      }) : (i64, i32) -> (i64, i32) loc("op6")
      "rf.ret"() : () -> () loc("op9")
    }) {function_type = () -> (i32, i32, i64), sym_name = "f"} : () -> () loc("op4")
    "rf.ret"() : () -> () loc("op10")
  }) {note = 3} : (i64) -> () loc("op3")
  "rf.a"(%v2#0) {note = 3} : (index) -> () loc("op11")
  %v12 = "rf.c"(%v2#1, %b1_2, %v2#3, %v2#1, %v2#3) : (i64, i32, index, i64, index) -> (index) loc("op12")
  %v13 = "rf.b"(%v2#4, %v12) <{state = 2}> : (index, index) -> (i64) loc("op13")
  "rf.func"() ({
  ^b6(%b6_0: i32, %b6_1: i32):
    "rf.ret"() : () -> () loc("op15")
  }) {function_type = (i32, i32) -> (i32, i32, index), note = 2, sym_name = "f"} : () -> () loc("op14")
  "rf.b"(%v13, %v12) ({
  ^b7(%b7_0: index):
  }) : (i64, index) -> () loc("op16")
  %v17 = "rf.b"(%v2#1) : (i64) -> (i64) loc("op17")
}) : () -> () loc("op0")
