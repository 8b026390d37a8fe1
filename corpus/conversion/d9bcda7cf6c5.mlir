rollfuzz.case version 1 attributes {listener} {
  rollfuzz.converter {f32 = [i32, f32, f32], index = []}
  rollfuzz.legality "rf.a" {is = "illegal"}
  rollfuzz.legality "rf.c" {is = "legal"}
  rollfuzz.legality "rf.d" {is = "by-state"}
  rollfuzz.legality "rf.e" {is = "legal"}
  rollfuzz.legality "rf.graph" {is = "by-state"}
  rollfuzz.legality "rf.br" {is = "legal"}
  rollfuzz.legality "rf.ret" {is = "legal"}
  rollfuzz.legality "rf.const" {is = "illegal"}
  rollfuzz.legality "builtin.unrealized_conversion_cast" {is = "by-types"}
  rollfuzz.legality "rf.top" {is = "legal"}
  rollfuzz.pattern attributes {root = "rf.b", converter = 0} {
    rollfuzz.do "merge-blocks" {on = "parent 0", values = ["piece 2", "new 0", "new-value 2", "scope 1"]}
    rollfuzz.do "replace-with-new" {on = "new 0", op = "rf.e", types = [index, i32], values = ["scope 0", "original 3", "operand 0", "original 1"]}
    rollfuzz.do "merge-blocks" {values = ["new 1", "argument 1"], index = 210}
    rollfuzz.do "convert" {op = "rf.c", index = 4}
  }
  rollfuzz.pattern attributes {root = "rf.a"} {
    rollfuzz.do "create" {op = "rf.d", fold = "constant-0", types = [f32], values = ["new 0", "new 0"], index = 260}
    rollfuzz.do "convert" {op = "rf.d", index = 342, repeat = 6}
    rollfuzz.do "replace-with-new" {on = "other 3", op = "rf.graph", types = [i32, i32]}
    rollfuzz.do "replace-with-new" {op = "rf.d", types = [i32], values = ["new 0"]}
    rollfuzz.do "inline-region" {index = 1}
    rollfuzz.do "create" {op = "rf.const", types = [f32], values = ["new 1"]}
    rollfuzz.do "replace" {values = ["operand 1", "operand 1"]}
  }
  rollfuzz.pattern attributes {benefit = 2, converter = 0, rehearse = 5} {
    rollfuzz.do "modify-properties"
    rollfuzz.do "create" {op = "rf.d", types = [i8, i8], values = ["scope 2"]}
    rollfuzz.do "move-before"
    rollfuzz.do "convert" {op = "rf.graph", index = 4}
  }
  rollfuzz.pattern attributes {root = "rf.a", benefit = 2, converter = 0, rehearse = 4} {
    rollfuzz.do "legalize-region" {index = 20}
    rollfuzz.do "replace-with-new" {on = "inner 0", op = "rf.d", types = [index], values = ["operand 0", "operand 0", "scope 1"]}
    rollfuzz.do "replace-with-new" {op = "rf.d", values = ["original 0", "piece 1"]}
  }
  rollfuzz.pattern attributes {root = "rf.a", benefit = 4, converter = 0} {
    rollfuzz.do "move-block"
    rollfuzz.do "modify-attribute" {on = "def 1", index = 255, cancel}
    rollfuzz.do "erase-results" {on = "parent 2", index = 52}
  }
  rollfuzz.pattern attributes {root = "rf.br", converter = 0, generates = "rf.b", also_generates = "rf.d"} {
    rollfuzz.do "modify-properties" {on = "new 1", cancel}
    rollfuzz.do "create" {op = "rf.d", types = [i8, i8], values = ["scope 2"], index = 537}
    rollfuzz.do "clone" {at = "other 13"}
    rollfuzz.do "replace-with-new" {op = "rf.e"}
    rollfuzz.do "modify-to-new-op" {op = "rf.e", types = [i8]}
  }
  rollfuzz.pattern attributes {root = "rf.a", converter = 0, rehearse = 3} {
    rollfuzz.do "convert" {op = "rf.e"}
    rollfuzz.do "create" {op = "rf.d", types = [i8], values = ["new 1", "new 1"], index = 10}
  }
  rollfuzz.pattern attributes {root = "rf.a", rehearse = 2} {
    rollfuzz.do "convert" {op = "rf.e"}
    rollfuzz.do "create" {op = "rf.e", values = ["new-value 0"], index = 562}
  }
  rollfuzz.pattern {
  }
}
"rf.top"() <{state = 3}> ({
^b1(%b1_0: i8):
  %v1:3 = "rf.a"(%b1_0) <{state = 1}> ({
  }) : (i8) -> (f32, f32, f32) loc("op1")
  %v2:2 = "rf.a"(%v1#1, %v1#0) <{state = 3}> ({
  ^b2(%b2_0: f32, %b2_1: i8, %b2_2: f32):
    %v3 = "rf.a"(%b2_1, %b2_0) : (i8, f32) -> (i8) loc("op3")
    "rf.br"()[^b4, ^b3] : () -> () loc("op4")
  ^b3:
    "rf.ret"() : () -> () loc("op5")
  ^b4(%b4_0: f32, %b4_1: f32):
    "rf.br"(%b4_0)[^b5] : (f32) -> () loc("op6")
  ^b5(%b5_0: f32):
    "rf.ret"() <{state = 1}> : () -> () loc("op7")
  }) : (f32, f32) -> (f32, f32) loc("op2")
  "rf.func"() ({
  ^b6(%b6_0: f32, %b6_1: f32):
    "rf.br"()[^b7, ^b8] : () -> () loc("op9")
  ^b7(%b7_0: i8, %b7_1: f32, %b7_2: f32):
    "rf.ret"(%b7_1) : (f32) -> () loc("op10")
  ^b8:
    "rf.ret"() : () -> () loc("op11")
  }) {function_type = (f32, f32) -> (), sym_name = "f"} : () -> () loc("op8")
  %v12:2 = "rf.a"(%b1_0, %b1_0, %b1_0, %b1_0, %v2#1) : (i8, i8, i8, i8, f32) -> (f32, i8) loc("op12")
}) : () -> () loc("op0")
