rollfuzz.case version 1 attributes {detached, keep_casts, twin = "no-rollback"} {
  rollfuzz.converter {i8 = [index, i8], i32 = [i8], f32 = [f32, index], index = [i8]}
  rollfuzz.fallback {others = "by-state", layered}
  rollfuzz.legality "rf.c" {is = "legal"}
  rollfuzz.legality "rf.d" {is = "by-state"}
  rollfuzz.legality "rf.e" {is = "legal"}
  rollfuzz.legality "rf.graph" {is = "by-types"}
  rollfuzz.legality "rf.br" {is = "legal"}
  rollfuzz.legality "rf.ret" {is = "by-state"}
  rollfuzz.legality "rf.const" {is = "by-types"}
  rollfuzz.legality "builtin.unrealized_conversion_cast" {is = "by-state"}
  rollfuzz.legality "rf.top" {is = "legal"}
  rollfuzz.pattern attributes {root = "rf.b", converter = 0} {
    rollfuzz.do "convert" {op = "rf.e"}
  }
  rollfuzz.pattern attributes {root = "rf.b", benefit = 4, converter = 0, generates = "rf.b", also_generates = "rf.d"} {
    rollfuzz.do "replace-with-new" {on = "parent 0", values = ["operand 2"]}
    rollfuzz.do "convert" {op = "rf.d"}
  }
  rollfuzz.pattern attributes {root = "rf.a", benefit = 3, converter = 0, recursive} {
    rollfuzz.do "convert" {op = "rf.graph", state = 2, index = 506}
  }
  rollfuzz.pattern attributes {root = "rf.a", rehearse = 4} {
    rollfuzz.do "convert-signature" {types = [i8, i32], index = 23}
    rollfuzz.do "create" {op = "rf.d", types = [i64], values = ["scope 0", "operand 0"], index = 1}
    rollfuzz.do "replace" {values = ["new 2"]}
  }
  rollfuzz.pattern attributes {root = "rf.b"} {
    rollfuzz.do "replace-with-new" {on = "new 1", types = [i8], values = ["new 0"]}
    rollfuzz.do "convert" {op = "rf.c", index = 598}
    rollfuzz.do "modify-operands" {on = "inner 1", values = ["new 0"]}
    rollfuzz.do "create" {op = "rf.d", state = 2, types = [index], values = ["new 1"], index = 19}
    rollfuzz.do "convert" {op = "rf.d", index = 457}
  }
  rollfuzz.pattern attributes {root = "rf.d", benefit = 2, converter = 0} {
    rollfuzz.do "replace" {on = "inner 1", values = ["new 0"]}
    rollfuzz.do "modify-attribute" {index = 6}
  }
  rollfuzz.pattern attributes {root = "rf.a", benefit = 2, converter = 0} {
    rollfuzz.do "modify-properties"
  }
  rollfuzz.pattern attributes {root = "rf.ret", converter = 0} {
    rollfuzz.do "split-block" {fold = "constant-0"}
    rollfuzz.do "erase-block" {state = 1}
    rollfuzz.do "merge-blocks" {values = ["operand 0"]}
    rollfuzz.do "replace-with-new" {op = "rf.b", types = [i8], values = ["new 0"]}
  }
  rollfuzz.pattern attributes {root = "rf.d", converter = 0} {
    rollfuzz.do "convert" {op = "rf.e"}
    rollfuzz.do "move-before" {at = "inner 0"}
  }
  rollfuzz.pattern attributes {root = "rf.a"} {
    rollfuzz.do "replace-uses" {values = ["new 0", "scope 2", "piece 3"]}
    rollfuzz.do "create" {types = [i8, i32], values = ["scope 0", "scope 2", "operand 0", "operand 0"], index = 572}
    rollfuzz.do "replace" {values = ["scope 1"]}
  }
  rollfuzz.pattern attributes {root = "rf.a", benefit = 2, plain} {
    rollfuzz.do "convert" {op = "rf.e"}
  }
  rollfuzz.pattern attributes {root = "rf.b", converter = 0} {
    rollfuzz.do "convert" {op = "rf.e"}
  }
}
"rf.top"() ({
^b1(%b1_0: i8):
  "rf.a"(%b1_0) ({
  ^b2(%b2_0: f32):
    %v2 = "rf.b"(%b2_0, %b2_0, %b1_0, %b2_0) <{state = 2}> {note = 2} : (f32, f32, i8, f32) -> (index) loc("op2")
    %v3 = "rf.b"(%b2_0, %b1_0) : (f32, i8) -> (f32) loc("op3")
    "rf.ret"() : () -> () loc("op4")
  }) : (i8) -> () loc("op1")
  "rf.e"(%b1_0) ({
  ^b3(%b3_0: index, %b3_1: i8):
    %v6 = "rf.a"(%b3_1) <{state = 2}> : (i8) -> (index) loc("op6")
    %v7 = "rf.a"(%v6, %v6) ({
    ^b4(%b4_0: index):
    }) : (index, index) -> (i8) loc("op7")
    "rf.ret"(%v7, %b1_0, %v6) : (i8, i8, index) -> () loc("op8")
  }, {
  ^b5(%b5_0: index, %b5_1: index, %b5_2: index, %b5_3: i8):
    "rf.ret"() : () -> () loc("op9")
  }) : (i8) -> () loc("op5")
  %v10 = "rf.c"(%b1_0, %b1_0) <{state = 2}> ({
  }) : (i8, i8) -> (i8) loc("op10")
  "rf.br"()[^b6] <{state = 3}> : () -> () loc("op11")
^b6(%b6_0: i8):
  "rf.ret"() <{state = 2}> : () -> () loc("op12")
}) : () -> () loc("op0")
