rollfuzz.case version 1 attributes {keep_casts, twin = "heap"} {
  rollfuzz.converter
  rollfuzz.converter {index = "fails"}
  rollfuzz.converter {index = [index, i8, i1]}
  rollfuzz.legality "rf.a" {is = "by-types"}
  rollfuzz.legality "rf.b" {is = "illegal"}
  rollfuzz.legality "rf.c" {is = "by-types"}
  rollfuzz.legality "rf.d" {is = "legal"}
  rollfuzz.legality "rf.e" {is = "legal"}
  rollfuzz.legality "rf.br" {is = "legal"}
  rollfuzz.legality "rf.ret" {is = "by-state"}
  rollfuzz.legality "builtin.unrealized_conversion_cast" {is = "legal"}
  rollfuzz.legality "rf.top" {is = "legal"}
  rollfuzz.pattern attributes {root = "rf.b", converter = 0, recursive, rehearse = 7} {
    rollfuzz.do "convert" {op = "rf.d", index = 13}
    rollfuzz.do "merge-blocks" {values = ["operand 0", "operand 2"], index = 1}
    rollfuzz.do "create" {at = "parent 2", op = "rf.d", types = [i1], values = ["operand 1", "operand 1"], index = 8}
    rollfuzz.do "create" {op = "rf.const", types = [i1], values = ["new 5", "original 0", "new 0"], index = 24}
    rollfuzz.do "convert" {op = "rf.e", state = 1, index = 450}
    rollfuzz.do "modify-to-new-op" {op = "rf.e"}
  }
  rollfuzz.pattern attributes {root = "rf.b", benefit = 2, converter = 0, rehearse = 3} {
    rollfuzz.do "replace" {on = "new 2"}
    rollfuzz.do "flatten-region" {on = "new 2", index = 1}
    rollfuzz.do "forward" {index = 4}
  }
  rollfuzz.pattern attributes {root = "rf.b", converter = 2, rehearse = 1} {
    rollfuzz.do "create" {op = "rf.d", state = 2, types = [f32, i64], values = ["piece 3"], index = 1}
  }
  rollfuzz.pattern attributes {root = "rf.b", benefit = 2, plain} {
    rollfuzz.do "modify-to-new-block" {on = "inner 0", index = 5}
    rollfuzz.do "convert" {op = "rf.d", state = 2, index = 13}
    rollfuzz.do "convert" {op = "rf.d", index = 15}
    rollfuzz.do "erase-results" {index = 3}
  }
  rollfuzz.pattern attributes {root = "rf.b", converter = 1} {
    rollfuzz.do "replace-uses" {values = ["piece 0"]}
  }
  rollfuzz.pattern attributes {root = "rf.b", converter = 2, rehearse = 1} {
    rollfuzz.do "create" {op = "rf.d", state = 2, types = [f32, f32], values = ["piece 3"], index = 1}
  }
  rollfuzz.pattern attributes {root = "rf.b", converter = 2, rehearse = 1} {
    rollfuzz.do "convert" {op = "rf.b", state = 3, fold = "operands", index = 1}
    rollfuzz.do "create" {op = "rf.d", state = 2, types = [f32, i64], values = ["piece 3"], index = 1}
  }
  rollfuzz.pattern attributes {root = "rf.b", benefit = 2, rehearse = 2} {
    rollfuzz.do "split-block" {at = "other 1", state = 2}
    rollfuzz.do "convert" {op = "rf.e", index = 16}
    rollfuzz.do "inline-block" {on = "new 1", at = "new 4", values = ["operand 2", "original 0"], index = 3}
  }
  rollfuzz.pattern attributes {root = "rf.b", rehearse = 0} {
    rollfuzz.do "forward" {index = 24}
    rollfuzz.do "forward" {index = 18}
  }
  rollfuzz.pattern attributes {root = "rf.b", rehearse = 3} {
    rollfuzz.do "erase"
    rollfuzz.do "forward" {index = 226}
  }
  rollfuzz.pattern attributes {root = "rf.b", converter = 0, recursive, rehearse = 7} {
    rollfuzz.do "convert" {op = "rf.d", index = 13}
    rollfuzz.do "merge-blocks" {values = ["operand 0", "operand 2"], index = 1}
    rollfuzz.do "create" {at = "parent 2", op = "rf.d", types = [i1], values = ["operand 1", "operand 1"], index = 8}
    rollfuzz.do "create" {op = "rf.const", types = [i1], values = ["new 5", "original 0", "new 0"], index = 24}
    rollfuzz.do "convert" {op = "rf.e", state = 1, index = 450}
    rollfuzz.do "modify-to-new-op" {op = "rf.e"}
  }
}
"rf.top"() ({
^b1(%b1_0: i64):
  "rf.a"(%b1_0, %b1_0) : (i64, i64) -> () loc("op1")
  "rf.br"(%b1_0)[^b2, ^b3] : (i64) -> () loc("op2")
^b2:
  "rf.c"(%b1_0, %b1_0) : (i64, i64) -> () loc("op3")
  "rf.br"()[^b2] : () -> () loc("op4")
^b3(%b3_0: i32, %b3_1: i64):
  "rf.ret"() : () -> () loc("op5")
}) : () -> () loc("op0")
