rollfuzz.case version 1 attributes {mode = "full", twin = "reuse", reuse = "one-class"} {
  rollfuzz.converter {i64 = [i32, i8]}
  rollfuzz.converter {i64 = "fails", target = "fails"}
  rollfuzz.legality "rf.c" {is = "legal"}
  rollfuzz.legality "rf.d" {is = "illegal"}
  rollfuzz.legality "rf.e" {is = "legal"}
  rollfuzz.legality "rf.graph" {is = "by-state"}
  rollfuzz.legality "rf.br" {is = "legal"}
  rollfuzz.legality "rf.ret" {is = "legal"}
  rollfuzz.legality "rf.const" {is = "by-state"}
  rollfuzz.legality "builtin.unrealized_conversion_cast" {is = "legal"}
  rollfuzz.legality "rf.top" {is = "legal"}
  rollfuzz.pattern attributes {root = "rf.b", benefit = 3, converter = 1, recursive, rehearse = 2} {
    rollfuzz.do "replace-uses" {values = ["scope 1"]}
    rollfuzz.do "forward" {index = 21}
    rollfuzz.do "move-before" {on = "inner 0"}
    rollfuzz.do "inline-block" {on = "user 1", at = "def 2", values = ["new 1"], index = 392}
    rollfuzz.do "modify-operands" {on = "def 0", values = ["operand 1"]}
    rollfuzz.do "replace-multiple" {values = ["operand 6"]}
  }
  rollfuzz.pattern attributes {benefit = 2, converter = 0} {
    rollfuzz.do "move-before" {at = "parent 1"}
    rollfuzz.do "erase"
    rollfuzz.do "replace" {values = ["new 1", "new 2", "operand 0", "operand 2"]}
  }
  rollfuzz.pattern attributes {root = "rf.b", converter = 1} {
  }
}
"rf.top"() ({
  %v1 = "rf.b"() {note = 2} : () -> (i32) loc("op1")
  "rf.br"()[^b2] <{state = 3}> : () -> () loc("op2")
^b2(%b2_0: i64):
  %v3 = "rf.d"(%b2_0) <{fold = "constant-1", state = 2}> ({
  ^b3(%b3_0: i64):
  }) : (i64) -> (i32) loc("op3")
  %v4 = "rf.b"(%v3) <{fold = "in-place"}> ({
  ^b4(%b4_0: i32, %b4_1: i64):
    %v5:8 = "rf.b"(%b4_0, %b4_0, %b4_1, %b4_0) : (i32, i32, i64, i32) -> (i32, i64, i32, i8, i32, i32, i8, i32) loc("op5")
    "rf.ret"() <{state = 1}> : () -> () loc("op6")
  }) : (i32) -> (i64) loc("op4")
  "rf.ret"() <{state = 3}> : () -> () loc("op7")
}) : () -> () loc("op0")
