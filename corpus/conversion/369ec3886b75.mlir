rollfuzz.case version 1 attributes {folding = "after-patterns", keep_casts, twin = "reuse", reuse = "aimed"} {
  rollfuzz.converter {target = "fails"}
  rollfuzz.legality "rf.a" {is = "illegal"}
  rollfuzz.legality "rf.c" {is = "legal"}
  rollfuzz.legality "rf.d" {is = "by-types"}
  rollfuzz.legality "rf.e" {is = "legal", recursive = "without-note"}
  rollfuzz.legality "rf.graph" {is = "by-types"}
  rollfuzz.legality "rf.br" {is = "by-state"}
  rollfuzz.legality "rf.ret" {is = "by-state"}
  rollfuzz.legality "rf.const" {is = "by-state"}
  rollfuzz.legality "builtin.unrealized_conversion_cast" {is = "by-state"}
  rollfuzz.legality "rf.top" {is = "legal"}
  rollfuzz.pattern attributes {root = "rf.a", plain, rehearse = 0} {
    rollfuzz.do "modify-to-new-op" {op = "rf.e", types = [f32]}
    rollfuzz.do "legalize-op"
  }
  rollfuzz.pattern attributes {root = "rf.a", converter = 0} {
    rollfuzz.do "move-after" {at = "parent 2"}
    rollfuzz.do "convert" {op = "rf.d"}
    rollfuzz.do "convert" {op = "rf.d"}
    rollfuzz.do "erase" {on = "other 0"}
  }
  rollfuzz.pattern attributes {root = "rf.a", converter = 0, generates = "rf.c", rehearse = 0} {
  }
  rollfuzz.pattern attributes {root = "rf.a", benefit = 3, rehearse = 6} {
    rollfuzz.do "create" {op = "rf.e", fold = "constant-0", types = [i32, i32], values = ["operand 1"], index = 2}
    rollfuzz.do "convert" {op = "rf.e", state = 3, index = 2}
    rollfuzz.do "replace-with-new" {on = "user 3", types = [i1], values = ["new 1"]}
    rollfuzz.do "replace-with-new" {on = "def 0", op = "rf.e", types = [i32], values = ["new 0"]}
    rollfuzz.do "legalize-region"
    rollfuzz.do "convert" {op = "rf.e", index = 2}
  }
  rollfuzz.pattern attributes {root = "rf.a", plain, rehearse = 0} {
    rollfuzz.do "modify-to-new-op" {op = "rf.e", types = [f32]}
  }
  rollfuzz.pattern attributes {root = "rf.a", benefit = 3, rehearse = 6} {
    rollfuzz.do "create" {op = "rf.e", fold = "constant-0", types = [i32, i32], values = ["operand 1"], index = 2}
    rollfuzz.do "convert" {op = "rf.e", state = 3, index = 2}
    rollfuzz.do "replace-with-new" {on = "user 3", types = [i1], values = ["new 1"]}
    rollfuzz.do "replace-with-new" {on = "def 0", op = "rf.e", types = [i32], values = ["new 0"]}
    rollfuzz.do "legalize-region"
    rollfuzz.do "convert" {op = "rf.e", index = 2}
  }
  rollfuzz.pattern attributes {root = "rf.a", benefit = 3, generates = "rf.b", rehearse = 4} {
    rollfuzz.do "convert"
    rollfuzz.do "convert" {op = "rf.d", state = 3}
    rollfuzz.do "modify-to-new-block" {index = 15}
    rollfuzz.do "modify-to-new-block"
  }
  rollfuzz.pattern attributes {root = "rf.a", benefit = 3, generates = "rf.b", rehearse = 4} {
    rollfuzz.do "convert"
    rollfuzz.do "convert" {op = "rf.d", state = 3}
    rollfuzz.do "modify-to-new-block" {index = 15}
    rollfuzz.do "modify-to-new-block"
  }
  rollfuzz.pattern attributes {root = "rf.a", benefit = 3, rehearse = 6} {
    rollfuzz.do "create" {op = "rf.e", fold = "constant-0", types = [i32, i32], values = ["operand 1"], index = 2}
    rollfuzz.do "convert" {op = "rf.e", state = 3, index = 2}
    rollfuzz.do "replace-with-new" {on = "user 3", types = [i1], values = ["new 1"]}
    rollfuzz.do "replace-with-new" {on = "def 0", op = "rf.e", types = [i32], values = ["new 0"]}
    rollfuzz.do "legalize-region"
    rollfuzz.do "convert" {op = "rf.e", index = 2}
  }
  rollfuzz.pattern attributes {root = "rf.a"} {
    rollfuzz.do "convert"
    rollfuzz.do "inline-block" {on = "user 4", at = "def 0", values = ["operand 0"], index = 4}
    rollfuzz.do "modify-properties" {state = 2, cancel}
    rollfuzz.do "inline-block" {on = "new 0", values = ["piece 1"]}
    rollfuzz.do "modify-attribute" {state = 1, index = 285}
    rollfuzz.do "convert-region" {types = [i1], values = ["new 1", "operand 1", "operand 6", "new 0"], index = 2}
    rollfuzz.do "inline-region" {on = "new 2", index = 14}
    rollfuzz.do "create" {op = "rf.d", types = [i1], values = ["operand 0", "new 0"]}
    rollfuzz.do "modify-two" {state = 2, index = 15}
  }
  rollfuzz.pattern attributes {root = "rf.b", when = 3, benefit = 2} {
    rollfuzz.do "convert" {op = "rf.e"}
    rollfuzz.do "modify-to-new-block" {on = "parent 3"}
    rollfuzz.do "remap" {at = "new 0", values = ["operand 1", "new 1", "operand 1"]}
    rollfuzz.do "erase" {on = "other 0"}
    rollfuzz.do "remap" {values = ["new 4"]}
    rollfuzz.do "modify-properties" {on = "new 0"}
    rollfuzz.do "modify-successor" {index = 13}
  }
  rollfuzz.pattern attributes {root = "rf.b", when = 3, benefit = 2, plain, generates = "rf.a"} {
    rollfuzz.do "flatten-region" {on = "parent 1", state = 1, index = 1}
    rollfuzz.do "convert" {op = "rf.e"}
  }
}
"rf.top"() <{state = 2}> ({
^b1(%b1_0: i1, %b1_1: i32, %b1_2: i32):
  %v1:2 = "rf.b"(%b1_1, %b1_1) <{state = 1}> : (i32, i32) -> (i1, i32) loc("op1")
  %v2 = "rf.e"(%v1#0) : (i1) -> (i64) loc("op2")
  %v3:2 = "rf.a"(%b1_0, %v2) : (i1, i64) -> (i64, i64) loc("op3")
  %v4:6 = "rf.b"(%v3#1, %v2, %v2, %v3#1) ({
  ^b2(%b2_0: i32, %b2_1: i64):
    "rf.a"() : () -> () loc("op5")
    "rf.ret"() : () -> () loc("op6")
  }) : (i64, i64, i64, i64) -> (i32, i1, i32, i32, i1, i64) loc("op4")
}) : () -> () loc("op0")
