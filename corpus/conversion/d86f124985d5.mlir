rollfuzz.case version 1 attributes {mode = "full", listener, twin = "reuse", reuse = "one-class"} {
  rollfuzz.converter {i8 = [i32, i8], f32 = [i8], target = "fails"}
  rollfuzz.converter {i8 = [f32], i32 = [f32], f32 = [i32], style = "by-value"}
  rollfuzz.converter {i32 = [i8], f32 = [f32, i32, i8]}
  rollfuzz.fallback {layered}
  rollfuzz.legality "rf.a" {is = "illegal"}
  rollfuzz.legality "rf.b" {is = "illegal"}
  rollfuzz.legality "rf.c" {is = "legal"}
  rollfuzz.legality "rf.d" {is = "legal"}
  rollfuzz.legality "rf.e" {is = "legal"}
  rollfuzz.legality "rf.graph" {is = "legal"}
  rollfuzz.legality "rf.br" {is = "legal"}
  rollfuzz.legality "rf.ret" {is = "legal"}
  rollfuzz.legality "builtin.unrealized_conversion_cast" {is = "by-state"}
  rollfuzz.legality "rf.top" {is = "legal"}
  rollfuzz.legality "rf.func" {is = "by-state"}
  rollfuzz.pattern attributes {root = "rf.b", benefit = 2, converter = 0} {
    rollfuzz.do "modify-location" {state = 3, fold = "constant-1", index = 38}
  }
  rollfuzz.pattern attributes {when = 3, benefit = 4, converter = 0, asks} {
    rollfuzz.do "replace" {on = "other 10", values = ["new 6", "operand 2", "new 0"]}
    rollfuzz.do "erase" {on = "user 0"}
    rollfuzz.do "remap" {values = ["new 0", "new-value 0"]}
    rollfuzz.do "erase" {on = "def 0"}
    rollfuzz.do "erase-block" {index = 16}
    rollfuzz.do "modify-properties" {fold = "in-place"}
  }
  rollfuzz.pattern attributes {root = "rf.b", when = 0, plain} {
    rollfuzz.do "replace" {on = "user 0", values = ["operand 1", "operand 0", "operand 0", "new 0"]}
    rollfuzz.do "modify-two" {on = "new 0", index = 1, cancel}
    rollfuzz.do "modify-to-new-op" {on = "new 4", op = "rf.d", fold = "in-place", types = [f32, i8]}
    rollfuzz.do "modify-two" {at = "other 7", state = 3}
  }
  rollfuzz.pattern attributes {root = "rf.b", benefit = 3, converter = 1} {
    rollfuzz.do "modify-properties"
    rollfuzz.do "convert" {op = "rf.d", index = 219}
  }
  rollfuzz.pattern attributes {root = "rf.b", benefit = 2, converter = 1, recursive, rehearse = 0} {
  }
  rollfuzz.pattern attributes {root = "rf.a", converter = 1} {
    rollfuzz.do "convert" {op = "rf.e"}
  }
  rollfuzz.pattern attributes {root = "rf.b", converter = 0} {
    rollfuzz.do "convert" {op = "rf.e"}
  }
}
"rf.top"() ({
^b1(%b1_0: i32, %b1_1: i32):
  %v1 = "rf.b"(%b1_0, %b1_1, %b1_0, %b1_0) <{fold = "in-place"}> : (i32, i32, i32, i32) -> (f32) loc("op1")
  "rf.b"(%b1_0) <{state = 3}> : (i32) -> () loc("op2")
  %v3:4 = "rf.b"(%v1, %v1, %b1_1) : (f32, f32, i32) -> (f32, f32, f32, i32) loc("op3")
  %v4:3 = "rf.d"(%v3#0) : (f32) -> (f32, f32, i8) loc("op4")
  %v5:6 = "rf.a"(%v4#1, %v4#0, %v4#2, %v4#2, %v4#0) : (f32, f32, i8, i8, f32) -> (i32, f32, i8, f32, i8, i32) loc("op5")
  %v6:7 = "rf.a"(%v5#2, %b1_1, %v3#2, %v5#1) <{fold = "in-place"}> : (i8, i32, f32, f32) -> (i8, f32, i8, i32, f32, i32, f32) loc("op6")
  "rf.ret"(%v6#1) : (f32) -> () loc("op7")
}) : () -> () loc("op0")
