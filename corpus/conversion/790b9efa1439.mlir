rollfuzz.case version 1 attributes {folding = "never", listener} {
  rollfuzz.converter {i8 = [f32], f32 = [index], index = "fails", style = "by-value"}
  rollfuzz.converter {index = []}
  rollfuzz.legality "rf.c" {is = "legal"}
  rollfuzz.legality "rf.d" {is = "legal"}
  rollfuzz.legality "rf.e" {is = "legal"}
  rollfuzz.legality "rf.graph" {is = "by-types"}
  rollfuzz.legality "rf.br" {is = "legal"}
  rollfuzz.legality "rf.ret" {is = "by-state"}
  rollfuzz.legality "rf.const" {is = "by-types"}
  rollfuzz.legality "builtin.unrealized_conversion_cast" {is = "by-types"}
  rollfuzz.legality "rf.top" {is = "legal"}
  rollfuzz.pattern attributes {root = "rf.b"} {
    rollfuzz.do "replace-with-new" {on = "new 1", types = [i8], values = ["new 0"]}
    rollfuzz.do "convert" {op = "rf.c", index = 598}
    rollfuzz.do "modify-operands" {on = "inner 1", values = ["new 0"]}
    rollfuzz.do "create" {op = "rf.d", state = 2, types = [index], values = ["new 1"], index = 19}
    rollfuzz.do "convert" {op = "rf.d", index = 457}
  }
  rollfuzz.pattern attributes {benefit = 4, converter = 0, generates = "rf.c"} {
    rollfuzz.do "erase-op-in-erased"
  }
  rollfuzz.pattern attributes {root = "rf.b", benefit = 4, converter = 0, rehearse = 3} {
    rollfuzz.do "convert-results"
    rollfuzz.do "convert" {op = "rf.d"}
  }
  rollfuzz.pattern attributes {root = "rf.b", benefit = 2, converter = 1} {
    rollfuzz.do "modify-operands" {values = ["operand 1"]}
  }
  rollfuzz.pattern attributes {root = "rf.a", benefit = 3, converter = 0} {
    rollfuzz.do "modify-successor" {on = "other 0", index = 21}
    rollfuzz.do "modify-successor"
  }
  rollfuzz.pattern attributes {root = "rf.b", rehearse = 0} {
    rollfuzz.do "replace-multiple" {values = ["scope 1", "new-value 1", "new 6", "new 0"]}
  }
  rollfuzz.pattern {
    rollfuzz.do "modify-successor" {state = 2}
  }
  rollfuzz.pattern attributes {root = "rf.a", benefit = 3, converter = 0, recursive} {
    rollfuzz.do "clone" {at = "new 1"}
    rollfuzz.do "convert" {op = "rf.graph", state = 2, index = 506}
  }
  rollfuzz.pattern attributes {root = "rf.a", converter = 0} {
    rollfuzz.do "fail"
    rollfuzz.do "convert-region" {types = [index, f32], values = ["operand 1", "piece 2"]}
    rollfuzz.do "convert" {op = "rf.e", index = 16}
  }
  rollfuzz.pattern attributes {root = "rf.ret", converter = 0} {
    rollfuzz.do "split-block" {fold = "constant-0"}
    rollfuzz.do "erase-block" {state = 1}
    rollfuzz.do "merge-blocks" {values = ["operand 0"]}
    rollfuzz.do "replace-with-new" {op = "rf.b", types = [i8], values = ["new 0"]}
  }
  rollfuzz.pattern attributes {root = "rf.d", converter = 0, rehearse = 2} {
    rollfuzz.do "convert" {index = 35}
  }
  rollfuzz.pattern attributes {root = "rf.b", converter = 0} {
    rollfuzz.do "convert" {op = "rf.e"}
  }
}
"rf.top"() ({
^b1(%b1_0: f32):
  %v1 = "rf.e"(%b1_0, %b1_0) ({
  ^b2(%b2_0: i8, %b2_1: index):
    %v2:3 = "rf.e"(%b2_1) {note = 1} : (index) -> (index, f32, f32) loc("op2")
    "rf.ret"(%v2#0) : (index) -> () loc("op3")
  }) {note = 2} : (f32, f32) -> (i8) loc("op1")
  %v4:8 = "rf.b"(%b1_0) {note = 2} : (f32) -> (f32, f32, f32, index, f32, i8, f32, f32) loc("op4")
  %v5 = "rf.a"(%v4#0, %v4#1, %b1_0, %v4#0) : (f32, f32, f32, f32) -> (i8) loc("op5")
  "rf.br"()[^b3] : () -> () loc("op6")
^b3(%b3_0: f32, %b3_1: i8):
  "rf.ret"() : () -> () loc("op7")
}) : () -> () loc("op0")
