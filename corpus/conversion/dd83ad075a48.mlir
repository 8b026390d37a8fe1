rollfuzz.case version 1 attributes {keep_casts, no_rollback, twin = "reuse", reuse = "by-size", pass_over = 45824} {
  rollfuzz.converter {i8 = [], i32 = [i8, i32]}
  rollfuzz.legality "rf.c" {is = "legal"}
  rollfuzz.legality "rf.d" {is = "by-state"}
  rollfuzz.legality "rf.e" {is = "legal"}
  rollfuzz.legality "rf.graph" {is = "legal"}
  rollfuzz.legality "rf.br" {is = "legal"}
  rollfuzz.legality "rf.const" {is = "by-types"}
  rollfuzz.legality "builtin.unrealized_conversion_cast" {is = "by-types"}
  rollfuzz.legality "rf.top" {is = "legal"}
  rollfuzz.pattern attributes {root = "rf.b", benefit = 3, converter = 0} {
    rollfuzz.do "create" {op = "rf.e", fold = "constant-0", types = [i32, i32], values = ["argument 1"], index = 63}
    rollfuzz.do "create" {op = "rf.d", state = 1, types = [i32, i32], values = ["new 0", "original 0"], index = 257}
    rollfuzz.do "create" {op = "rf.e", values = ["piece 0", "new-value 0", "operand 0"], index = 167}
    rollfuzz.do "modify-successor"
  }
  rollfuzz.pattern attributes {root = "rf.a", benefit = 3, converter = 0} {
    rollfuzz.do "replace" {on = "parent 0"}
    rollfuzz.do "create" {at = "user 1", op = "rf.e", types = [i8], values = ["argument 0", "operand 2", "argument 1", "original 2"], index = 19}
    rollfuzz.do "modify-operands" {on = "def 2", values = ["original 0"]}
    rollfuzz.do "erase" {on = "new 0"}
    rollfuzz.do "create" {at = "new 4", op = "rf.c", state = 3, values = ["argument 1"], index = 2}
    rollfuzz.do "modify-successor" {index = 167}
    rollfuzz.do "convert" {op = "rf.b", state = 1}
  }
  rollfuzz.pattern attributes {root = "rf.b", benefit = 2, converter = 0} {
    rollfuzz.do "replace-with-new" {op = "rf.e", types = [i8, i8], values = ["original 1"]}
  }
  rollfuzz.pattern attributes {root = "rf.a", converter = 0} {
    rollfuzz.do "fail"
  }
  rollfuzz.pattern attributes {root = "rf.a", converter = 0, rehearse = 3} {
    rollfuzz.do "legalize-region" {on = "other 1", index = 88}
    rollfuzz.do "replace-uses" {at = "new 0", values = ["piece 3", "scope 3", "operand 6"]}
    rollfuzz.do "modify-to-new-block" {on = "inner 0", index = 3}
    rollfuzz.do "erase"
  }
  rollfuzz.pattern attributes {root = "rf.b", benefit = 3, rehearse = 0} {
    rollfuzz.do "modify-operands" {fold = "operands", values = ["new-value 0"]}
  }
  rollfuzz.pattern attributes {root = "rf.a", converter = 0} {
    rollfuzz.do "convert" {op = "rf.c", index = 23}
  }
  rollfuzz.pattern attributes {root = "rf.b", converter = 0} {
    rollfuzz.do "convert" {op = "rf.e"}
  }
  rollfuzz.pattern attributes {root = "rf.ret", converter = 0} {
  }
}
"rf.top"() ({
^b1(%b1_0: i32):
  %v1 = "rf.a"(%b1_0, %b1_0, %b1_0, %b1_0) ({
  ^b2(%b2_0: i32):
    "rf.b"() <{fold = "constant-1"}> : () -> () loc("op2")
  }) {note = 1} : (i32, i32, i32, i32) -> (i32) loc("op1")
  "rf.b"(%b1_0) <{state = 2}> ({
    %v4 = "rf.b"() <{fold = "unbuildable", state = 1}> : () -> (i8) loc("op4")
    "rf.ret"(%b1_0) : (i32) -> () loc("op5")
  }) : (i32) -> () loc("op3")
}) : () -> () loc("op0")
