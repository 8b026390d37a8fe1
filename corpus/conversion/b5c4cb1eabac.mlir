rollfuzz.case version 1 attributes {folding = "never", listener, twin = "skipped"} {
  rollfuzz.converter {f32 = "fails"}
  rollfuzz.legality "rf.b" {is = "by-state"}
  rollfuzz.legality "rf.c" {is = "by-state"}
  rollfuzz.legality "rf.d" {is = "legal"}
  rollfuzz.legality "rf.e" {is = "legal"}
  rollfuzz.legality "rf.graph" {is = "legal", recursive = "without-note"}
  rollfuzz.legality "rf.ret" {is = "legal"}
  rollfuzz.legality "rf.const" {is = "by-types"}
  rollfuzz.legality "builtin.unrealized_conversion_cast" {is = "illegal"}
  rollfuzz.legality "rf.top" {is = "legal"}
  rollfuzz.pattern attributes {root = "builtin.unrealized_conversion_cast", benefit = 4, converter = 0, rehearse = 5} {
    rollfuzz.do "convert-signature" {types = [i1, i64], values = ["piece 0"], index = 15}
    rollfuzz.do "convert-signature" {values = ["new 2"], index = 558}
    rollfuzz.do "flatten-region" {state = 3}
    rollfuzz.do "erase-results" {index = 91}
    rollfuzz.do "modify-to-new-block" {index = 14}
  }
  rollfuzz.pattern attributes {root = "builtin.unrealized_conversion_cast", benefit = 2} {
    rollfuzz.do "replace-with-new" {op = "rf.d", state = 3, types = [index], values = ["new 2"]}
  }
  rollfuzz.pattern attributes {root = "rf.a", converter = 0, rehearse = 7} {
    rollfuzz.do "convert-region" {types = [i1, index], values = ["new 2", "operand 0"], index = 1}
    rollfuzz.do "forward" {index = 4}
    rollfuzz.do "inline-block" {at = "parent 1", values = ["new-value 0"], index = 435}
    rollfuzz.do "inline-block" {at = "user 1", index = 517}
    rollfuzz.do "merge-blocks" {values = ["operand 0", "argument 1"], index = 496}
    rollfuzz.do "modify-attribute" {index = 394}
  }
  rollfuzz.pattern attributes {root = "rf.a", converter = 0} {
    rollfuzz.do "convert" {op = "rf.e"}
  }
  rollfuzz.pattern attributes {root = "rf.b", converter = 0} {
    rollfuzz.do "convert" {op = "rf.e", index = 3}
  }
  rollfuzz.pattern attributes {root = "builtin.unrealized_conversion_cast", converter = 0} {
    rollfuzz.do "convert" {op = "rf.e"}
  }
}
"rf.top"() <{state = 2}> ({
  "rf.b"() : () -> () loc("op1")
  %v2 = "builtin.unrealized_conversion_cast"() : () -> (index) loc("op2")
  %v3 = "builtin.unrealized_conversion_cast"(%v2) : (index) -> (index) loc("op3")
  %v4:3 = "rf.a"(%v2) : (index) -> (index, i1, index) loc("op4")
  "rf.e"(%v4#1) {note = 2} : (i1) -> () loc("op5")
  %v6 = "rf.b"(%v4#2, %v4#1, %v4#1) : (index, i1, i1) -> (index) loc("op6")
  %v7 = "rf.a"(%v4#0) : (index) -> (index) loc("op7")
  %v8:2 = "builtin.unrealized_conversion_cast"(%v7) : (index) -> (i1, i1) loc("op8")
  "rf.a"(%v8#0) : (i1) -> () loc("op9")
  "rf.c"() : () -> () loc("op10")
  %v11:2 = "rf.e"(%v8#0) : (i1) -> (i1, i32) loc("op11")
  "rf.ret"(%v8#0, %v8#1) : (i1, i1) -> () loc("op12")
}) : () -> () loc("op0")
