rollfuzz.case version 1 attributes {folding = "never"} {
  rollfuzz.converter {i1 = [i64], i64 = [i1], f32 = [f32, i1, i1]}
  rollfuzz.legality "rf.b" {is = "by-state"}
  rollfuzz.legality "rf.c" {is = "illegal"}
  rollfuzz.legality "rf.d" {is = "legal"}
  rollfuzz.legality "rf.e" {is = "legal"}
  rollfuzz.legality "rf.graph" {is = "legal", recursive = "always"}
  rollfuzz.legality "rf.br" {is = "legal"}
  rollfuzz.legality "rf.ret" {is = "legal"}
  rollfuzz.legality "rf.const" {is = "illegal"}
  rollfuzz.legality "builtin.unrealized_conversion_cast" {is = "by-state"}
  rollfuzz.legality "rf.top" {is = "legal"}
  rollfuzz.pattern attributes {root = "rf.a", benefit = 2, converter = 0, generates = "rf.a"} {
    rollfuzz.do "create" {op = "rf.d", types = [i64, i64], values = ["new 3", "new 0"]}
    rollfuzz.do "create" {op = "rf.d", types = [i64, i64], values = ["new 3", "new 0"]}
  }
  rollfuzz.pattern attributes {root = "rf.b", converter = 0, rehearse = 0} {
    rollfuzz.do "replace-with-new" {on = "parent 1", op = "rf.c", types = [index, index], values = ["operand 0", "operand 2", "scope 0", "new 3"]}
    rollfuzz.do "create" {op = "rf.e", types = [i64, index], values = ["new 1", "operand 0"], index = 17}
    rollfuzz.do "convert" {op = "rf.b", index = 352}
    rollfuzz.do "create" {op = "rf.const", state = 3, values = ["new 1"], index = 3}
    rollfuzz.do "replace-with-new" {op = "rf.d", types = [i64], values = ["new 0", "new 0", "operand 1"]}
  }
  rollfuzz.pattern attributes {root = "rf.const", benefit = 2} {
    rollfuzz.do "fail"
    rollfuzz.do "replace-with-new" {op = "rf.d", values = ["operand 0", "operand 2", "new 4", "operand 0"]}
  }
  rollfuzz.pattern attributes {root = "rf.a", converter = 0} {
    rollfuzz.do "create-block" {on = "other 0", types = [i64], index = 195}
    rollfuzz.do "convert-signature" {on = "new 2", values = ["new 1", "scope 0", "new 1", "operand 2"], index = 565}
    rollfuzz.do "inline-block" {on = "user 0", at = "new 1", values = ["original 1", "new 1"], index = 4}
    rollfuzz.do "create-block" {types = [f32]}
    rollfuzz.do "modify-to-new-block" {on = "inner 1", index = 9}
    rollfuzz.do "convert" {op = "rf.e", index = 15}
  }
  rollfuzz.pattern attributes {root = "rf.b", converter = 0} {
    rollfuzz.do "convert" {op = "rf.d", index = 21}
    rollfuzz.do "create" {op = "rf.e", types = [i64], values = ["operand 0"], index = 2}
    rollfuzz.do "create" {op = "rf.c", values = ["new 1", "new 0"]}
    rollfuzz.do "create" {op = "rf.b", types = [i64, index], values = ["scope 0", "operand 1"], index = 613}
    rollfuzz.do "clone-region" {on = "new 0"}
  }
  rollfuzz.pattern attributes {root = "rf.a", benefit = 2, converter = 0, rehearse = 5} {
    rollfuzz.do "replace-with-new" {on = "parent 0", op = "rf.c", types = [f32], values = ["piece 0"]}
    rollfuzz.do "create" {op = "rf.e", types = [i1], values = ["scope 0"], index = 9}
    rollfuzz.do "legalize-op" {on = "user 1"}
    rollfuzz.do "convert" {op = "rf.d", state = 3, index = 173}
    rollfuzz.do "fail"
    rollfuzz.do "replace-with-new" {op = "rf.d", values = ["scope 2"]}
  }
  rollfuzz.pattern attributes {root = "rf.c", converter = 0} {
    rollfuzz.do "create" {op = "rf.d", types = [i64, i64], values = ["operand 0", "new 1"], index = 16}
    rollfuzz.do "convert" {op = "rf.e", index = 2}
  }
  rollfuzz.pattern attributes {root = "rf.a", converter = 0} {
    rollfuzz.do "create-block" {on = "other 0", types = [i64], index = 195}
    rollfuzz.do "convert-signature" {on = "new 2", types = [i1, i64], values = ["new-value 0", "operand 0", "piece 0"], index = 565}
    rollfuzz.do "inline-block" {on = "user 0", at = "new 1", values = ["original 1", "new 1"], index = 4}
    rollfuzz.do "create-block" {types = [f32]}
    rollfuzz.do "modify-to-new-block" {on = "inner 1", index = 9}
    rollfuzz.do "convert" {op = "rf.e", index = 15}
  }
  rollfuzz.pattern attributes {root = "rf.a", converter = 0} {
    rollfuzz.do "convert" {op = "rf.e"}
  }
  rollfuzz.pattern attributes {root = "rf.d", when = 3, benefit = 2, recursive, rehearse = 0} {
    rollfuzz.do "legalize-op"
    rollfuzz.do "modify-attribute"
  }
  rollfuzz.pattern attributes {root = "rf.b", converter = 0} {
    rollfuzz.do "convert"
    rollfuzz.do "move-before" {at = "new 0"}
  }
  rollfuzz.pattern attributes {root = "rf.d", converter = 0, rehearse = 2} {
    rollfuzz.do "convert" {op = "rf.e"}
    rollfuzz.do "convert" {op = "rf.e"}
  }
}
"rf.top"() ({
^b1(%b1_0: i64):
  %v1 = "rf.a"(%b1_0, %b1_0) <{state = 2}> : (i64, i64) -> (index) loc("op1")
  %v2:2 = "rf.a"(%b1_0, %b1_0, %b1_0, %b1_0) : (i64, i64, i64, i64) -> (i64, index) loc("op2")
  %v3 = "rf.b"(%v2#1, %v2#0, %v2#0) <{state = 1}> : (index, i64, i64) -> (i64) loc("op3")
  %v4 = "rf.d"(%v3, %v2#1) : (i64, index) -> (index) loc("op4")
  %v5:2 = "rf.a"(%v3, %v4) : (i64, index) -> (index, i64) loc("op5")
  "rf.a"(%v5#1) <{fold = "constant-0"}> ({
  ^b2(%b2_0: i32, %b2_1: i32):
  }, {
  ^b3(%b3_0: i64):
    "rf.ret"() : () -> () loc("op7")
  }) : (i64) -> () loc("op6")
  %v8 = "rf.b"(%v5#0, %v5#1) {note = 1} : (index, i64) -> (i32) loc("op8")
}) : () -> () loc("op0")
