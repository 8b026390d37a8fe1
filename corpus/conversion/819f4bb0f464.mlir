rollfuzz.case version 1 attributes {folding = "after-patterns", detached, keep_casts, twin = "skipped"} {
  rollfuzz.converter {i64 = [f32], f32 = [i8], index = [i8]}
  rollfuzz.legality "rf.a" {is = "by-types"}
  rollfuzz.legality "rf.c" {is = "legal"}
  rollfuzz.legality "rf.d" {is = "legal"}
  rollfuzz.legality "rf.e" {is = "legal"}
  rollfuzz.legality "rf.graph" {is = "legal"}
  rollfuzz.legality "rf.br" {is = "legal"}
  rollfuzz.legality "rf.ret" {is = "legal"}
  rollfuzz.legality "builtin.unrealized_conversion_cast" {is = "by-types"}
  rollfuzz.legality "rf.top" {is = "legal"}
  rollfuzz.pattern attributes {root = "rf.b", when = 0, converter = 0} {
    rollfuzz.do "erase-block" {state = 3, fold = "in-place", index = 16}
    rollfuzz.do "convert" {op = "rf.const"}
    rollfuzz.do "forward" {index = 79}
    rollfuzz.do "convert" {op = "builtin.unrealized_conversion_cast"}
    rollfuzz.do "forward" {index = 5}
  }
  rollfuzz.pattern attributes {root = "builtin.unrealized_conversion_cast", converter = 0, rehearse = 4} {
    rollfuzz.do "convert-signature" {types = [index, f32], values = ["new 3"], index = 223}
    rollfuzz.do "convert" {op = "rf.c", index = 162}
  }
  rollfuzz.pattern attributes {root = "rf.a", benefit = 2, converter = 0} {
    rollfuzz.do "replace-with-new" {op = "rf.d", values = ["scope 0", "scope 1"]}
  }
  rollfuzz.pattern attributes {root = "rf.const", benefit = 4, rehearse = 4} {
    rollfuzz.do "replace-with-new" {on = "parent 0", types = [index, i64], values = ["operand 1"]}
    rollfuzz.do "convert" {op = "rf.const", fold = "operands", index = 114}
    rollfuzz.do "convert" {op = "rf.e", state = 3}
  }
  rollfuzz.pattern attributes {root = "rf.b", converter = 0, rehearse = 2} {
    rollfuzz.do "forward"
  }
}
"rf.top"() <{state = 1}> ({
^b1(%b1_0: index):
  %v1:2 = "rf.b"(%b1_0, %b1_0) : (index, index) -> (f32, i64) loc("op1")
  %v2 = "rf.a"(%b1_0, %v1#0) <{state = 1}> : (index, f32) -> (index) loc("op2")
  %v3 = "rf.b"(%v1#1) {note = 1} : (i64) -> (index) loc("op3")
  %v4:2 = "rf.b"(%v1#1, %v1#0) : (i64, f32) -> (f32, index) loc("op4")
  "rf.a"(%v1#0, %v4#1, %v4#0) <{state = 2}> : (f32, index, f32) -> () loc("op5")
  "rf.a"(%v2, %v4#0) : (index, f32) -> () loc("op6")
  %v7 = "rf.a"(%v4#1, %v1#1, %v4#0) : (index, i64, f32) -> (f32) loc("op7")
}) : () -> () loc("op0")
