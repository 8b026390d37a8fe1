rollfuzz.case version 1 attributes {mode = "full", listener} {
  rollfuzz.converter {i1 = [i32, i32], i8 = [i1]}
  rollfuzz.converter {i32 = [i1]}
  rollfuzz.legality "rf.c" {is = "by-state"}
  rollfuzz.legality "rf.d" {is = "illegal"}
  rollfuzz.legality "rf.e" {is = "legal"}
  rollfuzz.legality "rf.graph" {is = "legal"}
  rollfuzz.legality "rf.br" {is = "legal"}
  rollfuzz.legality "rf.ret" {is = "legal"}
  rollfuzz.legality "rf.const" {is = "by-state"}
  rollfuzz.legality "builtin.unrealized_conversion_cast" {is = "legal"}
  rollfuzz.legality "rf.top" {is = "legal"}
  rollfuzz.pattern attributes {root = "rf.a", converter = 0} {
    rollfuzz.do "replace-with-new" {on = "other 1", op = "rf.const", types = [i1, i1]}
    rollfuzz.do "replace" {values = ["operand 0", "operand 0"]}
  }
  rollfuzz.pattern attributes {root = "rf.a", converter = 1, rehearse = 1} {
    rollfuzz.do "modify-attribute"
  }
  rollfuzz.pattern attributes {root = "rf.c", when = 2} {
    rollfuzz.do "inline-block" {on = "new 0", values = ["new 0", "new-value 2"], index = 2}
    rollfuzz.do "replace-with-new" {op = "rf.e", state = 1, types = [i32, i8]}
    rollfuzz.do "flatten-region" {index = 316}
    rollfuzz.do "replace-with-new" {op = "rf.d", state = 1, types = [i1], values = ["new 0"]}
  }
  rollfuzz.pattern attributes {root = "rf.b", benefit = 4, converter = 0} {
    rollfuzz.do "inline-block" {at = "parent 0", values = ["piece 1", "operand 0"]}
    rollfuzz.do "modify-two" {on = "def 4", at = "new 0", index = 398}
    rollfuzz.do "modify-attribute" {index = 1}
  }
  rollfuzz.pattern attributes {root = "rf.b", generates = "rf.b"} {
    rollfuzz.do "create" {op = "rf.e", types = [i1, i32], values = ["operand 0", "operand 1", "new 0"], index = 240}
  }
  rollfuzz.pattern attributes {root = "rf.b", when = 1, benefit = 2, converter = 1} {
    rollfuzz.do "merge-blocks" {on = "inner 1", values = ["new 0", "argument 6", "operand 0", "new 0"]}
  }
  rollfuzz.pattern attributes {root = "rf.b", converter = 1} {
    rollfuzz.do "convert" {op = "rf.e"}
  }
  rollfuzz.pattern attributes {root = "rf.c", converter = 0} {
    rollfuzz.do "convert" {op = "rf.e"}
  }
}
"rf.top"() <{state = 3}> ({
^b1(%b1_0: i1, %b1_1: i1):
  %v1 = "rf.c"(%b1_0) : (i1) -> (i1) loc("op1")
  %v2 = "rf.b"(%b1_1) : (i1) -> (i1) loc("op2")
  %v3 = "rf.a"(%v1, %b1_1, %v1, %v1) : (i1, i1, i1, i1) -> (i1) loc("op3")
}) : () -> () loc("op0")
