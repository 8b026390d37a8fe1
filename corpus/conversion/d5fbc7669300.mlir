rollfuzz.case version 1 attributes {twin = "reuse", reuse = "one-class"} {
  rollfuzz.converter {i64 = [i64, i1]}
  rollfuzz.legality "rf.b" {is = "by-types"}
  rollfuzz.legality "rf.c" {is = "by-state"}
  rollfuzz.legality "rf.d" {is = "by-state"}
  rollfuzz.legality "rf.e" {is = "legal"}
  rollfuzz.legality "rf.graph" {is = "by-state"}
  rollfuzz.legality "rf.br" {is = "legal"}
  rollfuzz.legality "rf.ret" {is = "legal"}
  rollfuzz.legality "rf.const" {is = "by-state"}
  rollfuzz.legality "builtin.unrealized_conversion_cast" {is = "legal"}
  rollfuzz.legality "rf.top" {is = "legal"}
  rollfuzz.pattern attributes {root = "rf.d", converter = 0, rehearse = 3} {
    rollfuzz.do "erase" {on = "new 0"}
    rollfuzz.do "modify-location" {index = 4}
  }
  rollfuzz.pattern attributes {root = "rf.b", benefit = 2, converter = 0, rehearse = 3} {
    rollfuzz.do "convert-region" {types = [i64, i64], values = ["new 1", "new 0", "new 2", "new 1"], index = 39}
    rollfuzz.do "convert-signature" {on = "parent 3", types = [i1, i64, i1, i64, i64, i64, i1], values = ["operand 1"], index = 455}
    rollfuzz.do "modify-to-new-op" {op = "rf.e", types = [i1, i64]}
  }
  rollfuzz.pattern attributes {root = "rf.b", when = 0, converter = 0} {
    rollfuzz.do "clone" {at = "def 2"}
    rollfuzz.do "convert-region" {on = "inner 1", types = [i1], values = ["original 0"]}
    rollfuzz.do "replace-with-new" {op = "rf.e", types = [i64], values = ["new 0", "new 1"]}
  }
  rollfuzz.pattern attributes {root = "rf.d", converter = 0, rehearse = 3} {
    rollfuzz.do "erase" {on = "new 0"}
    rollfuzz.do "create" {op = "rf.graph", state = 3, types = [i64, i64], values = ["scope 1", "scope 1"], index = 1}
    rollfuzz.do "modify-location" {index = 4}
  }
  rollfuzz.pattern attributes {root = "rf.a", when = 2, plain} {
  }
  rollfuzz.pattern attributes {recursive} {
    rollfuzz.do "create" {op = "rf.d", values = ["piece 0", "new 0"], index = 521}
    rollfuzz.do "replace-with-new" {on = "parent 3", op = "rf.d", types = [i1], values = ["scope 1", "operand 0"]}
    rollfuzz.do "convert" {op = "rf.e", index = 16}
    rollfuzz.do "merge-blocks" {values = ["operand 2"]}
  }
  rollfuzz.pattern attributes {root = "rf.a", converter = 0} {
    rollfuzz.do "convert" {op = "rf.e"}
  }
  rollfuzz.pattern attributes {root = "rf.c"} {
    rollfuzz.do "convert" {op = "rf.e"}
  }
  rollfuzz.pattern attributes {root = "rf.const", converter = 0} {
    rollfuzz.do "convert" {op = "rf.e", state = 1}
  }
  rollfuzz.pattern attributes {root = "rf.const", converter = 0} {
    rollfuzz.do "convert" {op = "rf.e"}
  }
}
"rf.top"() <{state = 2}> ({
^b1(%b1_0: i1, %b1_1: i64):
  %v1 = "rf.const"() : () -> (index) loc("op1")
  "rf.b"() : () -> () loc("op2")
  %v3 = "rf.a"(%b1_1) : (i64) -> (index) loc("op3")
  %v4 = "rf.b"(%v1) <{state = 2}> : (index) -> (i1) loc("op4")
  "rf.a"(%v4, %b1_0, %v1, %b1_1) : (i1, i1, index, i64) -> () loc("op5")
  %v6 = "rf.e"(%v4) <{state = 3}> : (i1) -> (i64) loc("op6")
  "rf.c"(%v6, %v6, %v6, %b1_0) ({
  ^b2(%b2_0: i64):
  }) {note = 2} : (i64, i64, i64, i1) -> () loc("op7")
  %v8 = "rf.b"(%v3) {note = 2} : (index) -> (i64) loc("op8")
}) : () -> () loc("op0")
