rollfuzz.case version 1 attributes {folding = "never", twin = "heap"} {
  rollfuzz.converter {i1 = "fails", index = [index, index]}
  rollfuzz.legality "rf.b" {is = "by-state"}
  rollfuzz.legality "rf.c" {is = "by-state"}
  rollfuzz.legality "rf.d" {is = "legal"}
  rollfuzz.legality "rf.e" {is = "legal"}
  rollfuzz.legality "rf.graph" {is = "legal"}
  rollfuzz.legality "rf.ret" {is = "legal"}
  rollfuzz.legality "rf.const" {is = "by-types"}
  rollfuzz.legality "builtin.unrealized_conversion_cast" {is = "illegal"}
  rollfuzz.legality "rf.top" {is = "legal"}
  rollfuzz.pattern attributes {root = "rf.b", converter = 0, rehearse = 0} {
    rollfuzz.do "replace" {values = ["scope 0", "new-value 0"]}
  }
  rollfuzz.pattern attributes {root = "rf.d", benefit = 3, converter = 0, rehearse = 1} {
  }
  rollfuzz.pattern attributes {benefit = 3, converter = 0, recursive} {
    rollfuzz.do "modify-to-new-op" {op = "rf.b", types = [index, i8]}
  }
  rollfuzz.pattern attributes {root = "rf.const", converter = 0} {
    rollfuzz.do "forward" {index = 8}
  }
  rollfuzz.pattern attributes {root = "rf.a", converter = 0} {
    rollfuzz.do "convert" {op = "rf.d"}
  }
  rollfuzz.pattern attributes {root = "rf.a", converter = 0, rehearse = 7} {
    rollfuzz.do "create-block" {types = [i8, i1, i8, i8, i64, i1, i1], index = 7}
    rollfuzz.do "convert-region" {types = [i1, index], values = ["new 2", "operand 0"], index = 1}
    rollfuzz.do "forward" {index = 4}
    rollfuzz.do "inline-block" {at = "parent 1", values = ["new-value 0"], index = 435}
    rollfuzz.do "inline-block" {at = "user 1", index = 517}
    rollfuzz.do "merge-blocks" {values = ["operand 0", "argument 1"], index = 496}
    rollfuzz.do "modify-attribute" {index = 394}
  }
  rollfuzz.pattern attributes {root = "rf.a", converter = 0} {
    rollfuzz.do "convert" {op = "rf.e"}
    rollfuzz.do "fail"
  }
  rollfuzz.pattern attributes {root = "rf.a", converter = 0} {
    rollfuzz.do "convert" {op = "rf.d"}
  }
  rollfuzz.pattern attributes {root = "rf.ret", rehearse = 2} {
    rollfuzz.do "convert" {op = "rf.e"}
  }
}
"rf.top"() ({
^b1(%b1_0: i32):
  %v1 = "rf.b"(%b1_0, %b1_0, %b1_0) : (i32, i32, i32) -> (i32) loc("op1")
  "rf.c"() {note = 1} : () -> () loc("op2")
  %v3 = "rf.c"(%v1) <{state = 2}> : (i32) -> (i32) loc("op3")
  %v4:2 = "rf.d"(%b1_0, %v1) <{state = 3}> : (i32, i32) -> (i1, i1) loc("op4")
  "rf.a"(%v4#0, %v4#0) : (i1, i1) -> () loc("op5")
  %v6 = "rf.a"(%v4#1) : (i1) -> (i1) loc("op6")
  %v7:2 = "rf.d"() : () -> (i1, i1) loc("op7")
  %v8 = "rf.a"() : () -> (i1) loc("op8")
  %v9 = "rf.const"() : () -> (f32) loc("op9")
  "rf.ret"() : () -> () loc("op10")
}) : () -> () loc("op0")
