rollfuzz.case version 1 attributes {folding = "after-patterns", keep_casts, misuse} {
  rollfuzz.converter {i1 = [i32], index = [i32], source = "missing"}
  rollfuzz.converter {index = [i32]}
  rollfuzz.legality "rf.a" {is = "by-state"}
  rollfuzz.legality "rf.b" {is = "illegal"}
  rollfuzz.legality "rf.c" {is = "by-state"}
  rollfuzz.legality "rf.d" {is = "by-types"}
  rollfuzz.legality "rf.e" {is = "legal"}
  rollfuzz.legality "rf.graph" {is = "legal"}
  rollfuzz.legality "rf.br" {is = "illegal"}
  rollfuzz.legality "rf.ret" {is = "legal"}
  rollfuzz.legality "rf.const" {is = "illegal"}
  rollfuzz.legality "builtin.unrealized_conversion_cast" {is = "legal"}
  rollfuzz.legality "rf.top" {is = "legal"}
  rollfuzz.pattern attributes {root = "rf.a", converter = 0, rehearse = 2} {
    rollfuzz.do "flatten-region" {on = "new 1"}
    rollfuzz.do "remap" {values = ["new 0"]}
    rollfuzz.do "erase-block" {on = "new 2", fold = "constant-1", index = 583}
    rollfuzz.do "move-block" {at = "other 1", fold = "in-place"}
    rollfuzz.do "convert" {op = "rf.c"}
    rollfuzz.do "create" {at = "new 0", op = "rf.b", state = 3, types = [index, i32], values = ["argument 0", "operand 0", "scope 1"], index = 415}
    rollfuzz.do "replace-op-twice" {on = "new 2"}
    rollfuzz.do "replace-with-new" {op = "rf.d", types = [i32, i32], values = ["scope 1"]}
  }
  rollfuzz.pattern attributes {root = "rf.a", converter = 0} {
    rollfuzz.do "replace-multiple" {values = ["original 3"]}
  }
  rollfuzz.pattern attributes {root = "rf.b", converter = 1, rehearse = 0} {
    rollfuzz.do "replace-value-twice" {on = "other 2"}
    rollfuzz.do "convert-region" {on = "other 0", types = [i32, i32], values = ["scope 0"]}
    rollfuzz.do "erase-block" {index = 17}
    rollfuzz.do "move-block" {on = "user 1", at = "new 0", state = 1, fold = "operands", index = 538}
    rollfuzz.do "convert-signature" {on = "new 1", types = [i32], values = ["scope 0"], index = 12}
    rollfuzz.do "replace-uses"
    rollfuzz.do "replace-multiple" {values = ["argument 1"]}
    rollfuzz.do "legalize-op" {on = "new 0"}
  }
  rollfuzz.pattern attributes {root = "rf.a", converter = 1} {
    rollfuzz.do "convert" {op = "rf.e"}
  }
  rollfuzz.pattern attributes {root = "rf.c", converter = 1} {
    rollfuzz.do "convert" {op = "rf.e"}
  }
}
"rf.top"() ({
^b1(%b1_0: i32, %b1_1: index, %b1_2: i32):
  %v1 = "rf.c"(%b1_2) {note = 1} : (i32) -> (i32) loc("op1")
  %v2 = "rf.a"(%b1_2, %v1, %b1_2, %v1) : (i32, i32, i32, i32) -> (i32) loc("op2")
  %v3:2 = "rf.a"(%v2, %v1) <{state = 3}> : (i32, i32) -> (i32, index) loc("op3")
  "rf.a"(%b1_2) <{state = 3}> : (i32) -> () loc("op4")
}) : () -> () loc("op0")
