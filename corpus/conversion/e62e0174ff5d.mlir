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
  rollfuzz.pattern attributes {benefit = 3, converter = 1, generates = "rf.b", rehearse = 4} {
    rollfuzz.do "legalize-region" {on = "new 3", index = 2}
    rollfuzz.do "convert" {op = "rf.b", index = 162}
    rollfuzz.do "remap" {values = ["operand 0"]}
  }
  rollfuzz.pattern attributes {root = "rf.a", rehearse = 2} {
    rollfuzz.do "convert" {op = "rf.e"}
  }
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
  rollfuzz.pattern attributes {root = "rf.b", plain} {
    rollfuzz.do "modify-to-new-block" {on = "inner 0", index = 5}
    rollfuzz.do "convert" {op = "rf.d", state = 2, index = 13}
    rollfuzz.do "convert" {op = "rf.d", index = 15}
    rollfuzz.do "erase-results" {index = 3}
  }
  rollfuzz.pattern attributes {root = "rf.b", converter = 2, rehearse = 1} {
    rollfuzz.do "modify-two" {on = "def 1", index = 426}
    rollfuzz.do "create" {op = "rf.d", state = 2, types = [f32, f32], values = ["piece 3"], index = 1}
  }
  rollfuzz.pattern attributes {root = "rf.b", converter = 2, rehearse = 1} {
    rollfuzz.do "create" {op = "rf.d", state = 2, types = [f32, i64], values = ["piece 3"], index = 1}
  }
  rollfuzz.pattern attributes {root = "rf.b", benefit = 2, rehearse = 2} {
    rollfuzz.do "split-block" {at = "other 1", state = 2}
    rollfuzz.do "convert" {op = "rf.e", index = 16}
    rollfuzz.do "inline-block" {on = "new 1", at = "new 4", values = ["operand 3", "new 1"], index = 3}
  }
  rollfuzz.pattern attributes {root = "rf.b", rehearse = 0} {
    rollfuzz.do "forward" {index = 24}
    rollfuzz.do "forward" {index = 18}
  }
  rollfuzz.pattern attributes {root = "rf.b", rehearse = 3} {
    rollfuzz.do "erase"
    rollfuzz.do "forward" {index = 226}
  }
  rollfuzz.pattern attributes {root = "rf.b", rehearse = 2} {
    rollfuzz.do "clone-region" {on = "parent 0", at = "other 0"}
    rollfuzz.do "replace-with-new" {op = "rf.e", types = [i8], values = ["new 0"]}
  }
}
"rf.top"() ({
^b1(%b1_0: i1):
  "rf.a"(%b1_0, %b1_0) : (i1, i1) -> () loc("op1")
  "rf.br"(%b1_0)[^b2] : (i1) -> () loc("op2")
^b2:
  "rf.c"(%b1_0, %b1_0) : (i1, i1) -> () loc("op3")
  "rf.br"()[^b2] : () -> () loc("op4")
}) : () -> () loc("op0")
