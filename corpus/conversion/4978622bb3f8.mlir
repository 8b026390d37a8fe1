rollfuzz.case version 1 attributes {mode = "full", folding = "after-patterns", listener, keep_casts, twin = "reuse", reuse = "by-size", pass_over = 4485} {
  rollfuzz.converter {i1 = [i1, i1, i1], i8 = [i1]}
  rollfuzz.legality "rf.a" {is = "by-state"}
  rollfuzz.legality "rf.b" {is = "by-state"}
  rollfuzz.legality "rf.c" {is = "legal"}
  rollfuzz.legality "rf.d" {is = "by-state"}
  rollfuzz.legality "rf.e" {is = "illegal"}
  rollfuzz.legality "rf.br" {is = "legal"}
  rollfuzz.legality "rf.ret" {is = "legal"}
  rollfuzz.legality "builtin.unrealized_conversion_cast" {is = "legal"}
  rollfuzz.legality "rf.top" {is = "legal"}
  rollfuzz.pattern attributes {root = "rf.a", when = 0, benefit = 2, converter = 0} {
    rollfuzz.do "create" {op = "rf.e", types = [i8], values = ["piece 0"]}
    rollfuzz.do "move-before" {at = "new 5"}
    rollfuzz.do "modify-operands" {fold = "constant-1", values = ["operand 0", "operand 0"]}
  }
  rollfuzz.pattern attributes {root = "rf.const", benefit = 4, converter = 0, rehearse = 0} {
    rollfuzz.do "create" {op = "rf.e", fold = "constant-0", values = ["operand 0", "new 1"]}
    rollfuzz.do "create" {at = "def 1", op = "rf.c", state = 3, types = [i32], values = ["operand 1"]}
    rollfuzz.do "replace-multiple" {on = "new 0", values = ["argument 3", "scope 0", "scope 0", "argument 1"]}
  }
  rollfuzz.pattern attributes {root = "rf.const", converter = 0} {
    rollfuzz.do "inline-block" {at = "new 2", values = ["new 3", "new 2", "new 2"]}
    rollfuzz.do "modify-to-new-block"
    rollfuzz.do "create" {op = "rf.c", types = [i8], values = ["new-value 0", "piece 3"]}
    rollfuzz.do "modify-two" {on = "user 0", state = 3, fold = "in-place"}
    rollfuzz.do "create" {at = "other 0", op = "rf.d", state = 3, types = [i1, i8], values = ["new 3"], index = 3}
    rollfuzz.do "inline-block" {on = "def 0", at = "new 0", values = ["scope 1", "scope 1"]}
    rollfuzz.do "replace-with-new" {op = "rf.e", state = 2, fold = "in-place", types = [i1, i1]}
  }
  rollfuzz.pattern attributes {root = "rf.const", converter = 0, generates = "rf.b"} {
    rollfuzz.do "create" {op = "rf.e", types = [i32], values = ["scope 2", "new-value 0"]}
  }
  rollfuzz.pattern attributes {root = "rf.a", converter = 0} {
    rollfuzz.do "convert" {op = "rf.e"}
  }
  rollfuzz.pattern attributes {root = "rf.b", converter = 0} {
  }
  rollfuzz.pattern attributes {root = "rf.e", converter = 0} {
    rollfuzz.do "convert" {op = "rf.e"}
  }
  rollfuzz.pattern attributes {root = "rf.const", converter = 0} {
    rollfuzz.do "convert" {op = "rf.e"}
  }
}
"rf.top"() ({
^b1(%b1_0: i32, %b1_1: i1):
  %v1 = "rf.const"() : () -> (i1) loc("op1")
  %v2 = "rf.const"() : () -> (i8) loc("op2")
  %v3 = "rf.e"(%b1_1) ({
  ^b2(%b2_0: i32, %b2_1: i1):
    "rf.br"(%b2_0)[^b3] : (i32) -> () loc("op4")
  ^b3(%b3_0: i8, %b3_1: i8, %b3_2: i32):
    "rf.ret"() : () -> () loc("op5")
  }) : (i1) -> (i1) loc("op3")
  %v6 = "rf.a"(%v2, %v1) : (i8, i1) -> (i8) loc("op6")
  "rf.b"(%v3, %v2, %b1_1) <{fold = "in-place"}> {note = 2} : (i1, i8, i1) -> () loc("op7")
  "rf.ret"(%v3) <{state = 1}> : (i1) -> () loc("op8")
}) : () -> () loc("op0")
