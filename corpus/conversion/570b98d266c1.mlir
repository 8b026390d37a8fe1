rollfuzz.case version 1 attributes {listener} {
  rollfuzz.converter {i64 = [f32], f32 = [i64, i64], target = "missing"}
  rollfuzz.converter {i64 = [f32, i64, i64]}
  rollfuzz.legality "rf.a" {is = "by-types"}
  rollfuzz.legality "rf.c" {is = "by-state"}
  rollfuzz.legality "rf.d" {is = "illegal"}
  rollfuzz.legality "rf.e" {is = "legal"}
  rollfuzz.legality "rf.graph" {is = "legal"}
  rollfuzz.legality "rf.br" {is = "legal"}
  rollfuzz.legality "rf.ret" {is = "legal"}
  rollfuzz.legality "rf.const" {is = "by-state"}
  rollfuzz.legality "builtin.unrealized_conversion_cast" {is = "legal"}
  rollfuzz.legality "rf.top" {is = "legal"}
  rollfuzz.pattern attributes {root = "rf.b", benefit = 4, converter = 1} {
    rollfuzz.do "convert-region" {types = [i32], values = ["scope 0", "new 0", "piece 0", "new 0"], index = 589}
    rollfuzz.do "convert-region" {types = [i32], values = ["new 3", "operand 0", "new 0"]}
    rollfuzz.do "replace-with-new" {op = "rf.d", fold = "operands", types = [f32], values = ["new 3", "operand 0"]}
  }
  rollfuzz.pattern attributes {root = "rf.a", converter = 1} {
    rollfuzz.do "create-block" {types = [i64], index = 1}
    rollfuzz.do "modify-properties" {on = "def 1", state = 2}
    rollfuzz.do "replace" {on = "parent 1", values = ["operand 1"]}
    rollfuzz.do "legalize-op"
    rollfuzz.do "move-before" {on = "new 0", at = "new 0"}
    rollfuzz.do "modify-properties" {state = 2}
  }
  rollfuzz.pattern attributes {root = "rf.a", when = 3, converter = 1, rehearse = 3} {
    rollfuzz.do "create-block" {on = "new 0", types = [f32]}
    rollfuzz.do "create" {op = "rf.d", types = [f32, i32, f32], values = ["new 3", "operand 0"], index = 359}
    rollfuzz.do "convert-signature" {types = [i64, i32], values = ["new 1"], index = 4}
    rollfuzz.do "remap" {at = "def 0"}
    rollfuzz.do "replace-with-new" {op = "rf.e", state = 2, types = [i64], values = ["new 0", "operand 4"]}
  }
  rollfuzz.pattern attributes {root = "rf.a", converter = 1} {
    rollfuzz.do "convert" {op = "rf.e"}
  }
  rollfuzz.pattern attributes {root = "rf.b", converter = 1} {
    rollfuzz.do "convert" {op = "rf.e"}
  }
  rollfuzz.pattern attributes {root = "rf.c", converter = 1} {
    rollfuzz.do "convert" {op = "rf.e"}
  }
  rollfuzz.pattern attributes {root = "rf.d", converter = 1} {
    rollfuzz.do "convert" {op = "rf.e"}
  }
}
"rf.top"() <{state = 1}> ({
^b1(%b1_0: i64, %b1_1: f32):
  "rf.a"(%b1_1) ({
  ^b2(%b2_0: i32):
    %v2 = "rf.a"(%b1_1, %b2_0, %b2_0, %b2_0, %b1_1) : (f32, i32, i32, i32, f32) -> (i32) loc("op2")
    "rf.d"(%b1_0, %v2) : (i64, i32) -> () loc("op3")
    "rf.ret"(%v2) : (i32) -> () loc("op4")
  }, {
  ^b3(%b3_0: i64):
    %v5 = "rf.a"(%b3_0) <{fold = "constant-0"}> {note = 3} : (i64) -> (f32) loc("op5")
    "rf.ret"() : () -> () loc("op6")
  }) : (f32) -> () loc("op1")
  %v7 = "rf.a"(%b1_0, %b1_1, %b1_1) <{fold = "in-place"}> : (i64, f32, f32) -> (f32) loc("op7")
  %v8 = "rf.e"(%v7, %b1_1, %v7, %v7) <{state = 1}> : (f32, f32, f32, f32) -> (i32) loc("op8")
  "rf.b"(%b1_0, %b1_0, %v8) <{fold = "constant-0"}> : (i64, i64, i32) -> () loc("op9")
  %v10:2 = "rf.b"(%v7) <{state = 1}> : (f32) -> (i32, i32) loc("op10")
  %v11 = "rf.a"(%v10#0) <{fold = "constant-1"}> : (i32) -> (i32) loc("op11")
  %v12 = "rf.c"(%v7, %v10#1, %v10#0) <{fold = "constant-1", state = 3}> : (f32, i32, i32) -> (i32) loc("op12")
  %v13 = "rf.a"(%v10#1, %v11, %v11) : (i32, i32, i32) -> (f32) loc("op13")
  %v14 = "rf.a"(%v12, %v13) <{fold = "constant-0"}> : (i32, f32) -> (i64) loc("op14")
}) : () -> () loc("op0")
