rollfuzz.case version 1 attributes {mode = "full", listener} {
  rollfuzz.converter {i64 = [i1, i64]}
  rollfuzz.legality "rf.b" {is = "illegal"}
  rollfuzz.legality "rf.d" {is = "legal"}
  rollfuzz.legality "rf.e" {is = "legal"}
  rollfuzz.legality "rf.graph" {is = "illegal", recursive = "always"}
  rollfuzz.legality "rf.br" {is = "legal"}
  rollfuzz.legality "rf.const" {is = "by-state"}
  rollfuzz.legality "builtin.unrealized_conversion_cast" {is = "legal"}
  rollfuzz.legality "rf.top" {is = "legal"}
  rollfuzz.pattern attributes {root = "rf.b", benefit = 3, converter = 0, recursive, rehearse = 1} {
  }
  rollfuzz.pattern attributes {root = "rf.b", when = 2, converter = 0} {
    rollfuzz.do "modify-properties" {on = "def 3", fold = "constant-1"}
  }
  rollfuzz.pattern attributes {root = "rf.b", benefit = 2, converter = 0} {
    rollfuzz.do "create" {at = "new 0", op = "rf.d", types = [i1], values = ["new-value 0", "operand 1"]}
    rollfuzz.do "erase"
  }
  rollfuzz.pattern attributes {root = "rf.b", benefit = 2, converter = 0} {
    rollfuzz.do "create" {at = "new 0", op = "rf.d", types = [i1], values = ["new-value 0", "operand 1"]}
    rollfuzz.do "erase"
  }
  rollfuzz.pattern attributes {root = "rf.b", when = 2, converter = 0, rehearse = 0} {
    rollfuzz.do "convert" {op = "rf.e", index = 2}
  }
  rollfuzz.pattern attributes {rehearse = 1} {
    rollfuzz.do "convert-region" {types = [i1], values = ["operand 1", "new 0"]}
    rollfuzz.do "convert" {op = "rf.e", index = 21}
  }
  rollfuzz.pattern attributes {root = "rf.b", converter = 0, rehearse = 0} {
    rollfuzz.do "legalize-region" {index = 21}
    rollfuzz.do "convert" {op = "rf.b"}
    rollfuzz.do "modify-operands" {on = "new 1", values = ["new 0", "operand 0", "new 0"]}
    rollfuzz.do "create" {op = "rf.e", types = [i32, i32], values = ["new 6", "scope 0"], index = 22}
  }
  rollfuzz.pattern attributes {root = "rf.b", converter = 0} {
    rollfuzz.do "modify-successor" {state = 2, index = 22}
  }
  rollfuzz.pattern attributes {root = "rf.b", benefit = 3} {
    rollfuzz.do "merge-blocks" {values = ["new 0", "operand 0"]}
    rollfuzz.do "modify-successor"
    rollfuzz.do "create" {at = "new 1", op = "rf.e", fold = "operands", types = [i32], values = ["piece 2", "operand 0", "piece 6"], index = 1}
    rollfuzz.do "modify-operands" {on = "def 2", values = ["new 1"], cancel}
  }
  rollfuzz.pattern attributes {root = "rf.b", converter = 0} {
    rollfuzz.do "flatten-region" {index = 3}
    rollfuzz.do "move-before" {on = "def 3", at = "def 3"}
    rollfuzz.do "create" {at = "def 2", op = "rf.graph", types = [f32], values = ["operand 1", "new 1", "operand 0", "operand 1"], index = 221}
    rollfuzz.do "convert" {op = "rf.d", index = 72}
  }
  rollfuzz.pattern attributes {root = "rf.b", converter = 0} {
    rollfuzz.do "create" {types = [i8], values = ["new-value 0", "new 3"], index = 4}
    rollfuzz.do "convert" {op = "rf.c", fold = "constant-0", index = 421}
  }
  rollfuzz.pattern attributes {root = "rf.b", when = 2, converter = 0, rehearse = 0} {
    rollfuzz.do "modify-properties" {fold = "constant-1"}
  }
}
"rf.top"() ({
^b1(%b1_0: i1):
  %v1:4 = "rf.b"(%b1_0, %b1_0, %b1_0) <{state = 1}> : (i1, i1, i1) -> (i1, i1, i32, i1) loc("op1")
  %v2 = "rf.b"(%v1#0, %v1#0) : (i1, i1) -> (i1) loc("op2")
}) : () -> () loc("op0")
