rollfuzz.case version 1 attributes {listener, twin = "skipped"} {
  rollfuzz.converter {i32 = [index, i32], source = "fails"}
  rollfuzz.converter {i32 = "fails", f32 = [f32, index]}
  rollfuzz.legality "rf.a" {is = "by-types"}
  rollfuzz.legality "rf.b" {is = "by-types"}
  rollfuzz.legality "rf.c" {is = "legal"}
  rollfuzz.legality "rf.d" {is = "legal"}
  rollfuzz.legality "rf.e" {is = "legal"}
  rollfuzz.legality "rf.graph" {is = "legal", recursive = "without-note"}
  rollfuzz.legality "rf.br" {is = "legal"}
  rollfuzz.legality "rf.ret" {is = "by-state"}
  rollfuzz.legality "rf.const" {is = "by-state"}
  rollfuzz.legality "builtin.unrealized_conversion_cast" {is = "illegal"}
  rollfuzz.legality "rf.top" {is = "legal"}
  rollfuzz.pattern attributes {root = "rf.a", converter = 1} {
    rollfuzz.do "replace-multiple" {values = ["operand 3"]}
  }
  rollfuzz.pattern attributes {root = "rf.a", benefit = 2, converter = 0} {
    rollfuzz.do "inline-region" {at = "user 0", index = 468}
    rollfuzz.do "forward" {index = 4}
    rollfuzz.do "convert" {op = "rf.d"}
  }
  rollfuzz.pattern attributes {root = "rf.a"} {
    rollfuzz.do "erase-block" {on = "new 5"}
    rollfuzz.do "replace-with-new" {op = "rf.d", state = 1, values = ["operand 0", "operand 0", "operand 0"]}
    rollfuzz.do "flatten-region" {on = "def 1", index = 15}
  }
  rollfuzz.pattern attributes {root = "rf.b", converter = 0} {
    rollfuzz.do "convert" {op = "rf.e"}
  }
  rollfuzz.pattern attributes {root = "rf.ret", converter = 1} {
  }
}
"rf.top"() ({
^b1(%b1_0: i32, %b1_1: index):
  %v1:8 = "rf.graph"(%b1_0, %b1_1, %b1_0) ({
  ^b2(%b2_0: index):
    "rf.c"(%b2_0, %b2_0) : (index, index) -> () loc("op2")
    "rf.ret"() : () -> () loc("op3")
  }, {
  ^b3(%b3_0: index):
  }) : (i32, index, i32) -> (index, i32, i32, index, f32, f32, index, i32) loc("op1")
  %v4 = "rf.b"(%v1#0) ({
  ^b4(%b4_0: i32):
    %v5:2 = "rf.a"(%b4_0, %b4_0) : (i32, i32) -> (i32, i32) loc("op5")
    "rf.ret"() : () -> () loc("op6")
  }) : (index) -> (i32) loc("op4")
  %v7 = "rf.d"(%v1#4, %v1#0, %v1#2) : (f32, index, i32) -> (i32) loc("op7")
  "rf.b"(%v4) {note = 2} : (i32) -> () loc("op8")
}) : () -> () loc("op0")
