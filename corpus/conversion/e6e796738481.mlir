rollfuzz.case version 1 attributes {mode = "full", twin = "no-rollback"} {
  rollfuzz.converter {i8 = [i64, i64], i32 = "fails", style = "by-value"}
  rollfuzz.converter {i1 = [i8, i32], i8 = [i64, i1], i32 = [], i64 = [i1]}
  rollfuzz.converter {i1 = [i64], i8 = [i32], i32 = [], i64 = [i1], source = "fails", target = "missing"}
  rollfuzz.legality "rf.a" {is = "by-types"}
  rollfuzz.legality "rf.c" {is = "illegal"}
  rollfuzz.legality "rf.d" {is = "legal"}
  rollfuzz.legality "rf.e" {is = "legal"}
  rollfuzz.legality "rf.graph" {is = "legal"}
  rollfuzz.legality "rf.ret" {is = "legal"}
  rollfuzz.legality "rf.const" {is = "illegal"}
  rollfuzz.legality "builtin.unrealized_conversion_cast" {is = "legal"}
  rollfuzz.legality "rf.top" {is = "by-state"}
  rollfuzz.pattern attributes {root = "rf.b", benefit = 3, converter = 1, rehearse = 3} {
    rollfuzz.do "fail"
    rollfuzz.do "convert-signature" {on = "parent 1", types = [i8], values = ["new 0", "operand 1", "operand 1", "operand 0"]}
    rollfuzz.do "convert-region" {types = [i64], values = ["new-value 0"], index = 62}
    rollfuzz.do "convert" {op = "rf.d", index = 22}
    rollfuzz.do "flatten-region"
    rollfuzz.do "replace" {values = ["operand 2"]}
  }
  rollfuzz.pattern attributes {root = "rf.b", converter = 1} {
    rollfuzz.do "replace-with-new" {op = "rf.e", types = [i64], values = ["scope 0"]}
  }
  rollfuzz.pattern attributes {root = "rf.b", benefit = 2, converter = 2, rehearse = 3} {
    rollfuzz.do "convert" {index = 19}
    rollfuzz.do "modify-operands" {values = ["new 0"]}
  }
  rollfuzz.pattern attributes {root = "rf.b", plain, rehearse = 0} {
    rollfuzz.do "inline-region" {at = "def 0", index = 4}
    rollfuzz.do "replace-multiple" {values = ["operand 1", "operand 0", "scope 0", "operand 1"]}
    rollfuzz.do "move-after" {on = "def 1"}
    rollfuzz.do "replace" {values = ["new 0"]}
    rollfuzz.do "fail"
  }
  rollfuzz.pattern attributes {root = "rf.a", when = 2, recursive, rehearse = 0} {
    rollfuzz.do "reinsert" {index = 12}
    rollfuzz.do "modify-successor" {on = "user 2", state = 1}
    rollfuzz.do "convert" {op = "rf.e", index = 307}
    rollfuzz.do "replace-with-new" {on = "user 1", op = "rf.d", types = [i8, i32], values = ["new 0", "operand 0"]}
    rollfuzz.do "erase" {on = "other 6"}
    rollfuzz.do "replace-with-new" {on = "new 0", op = "rf.e", values = ["new 0", "new 0"]}
    rollfuzz.do "modify-properties"
  }
  rollfuzz.pattern attributes {root = "rf.a"} {
    rollfuzz.do "convert" {op = "rf.e"}
  }
  rollfuzz.pattern attributes {root = "rf.b", converter = 2} {
    rollfuzz.do "convert" {op = "rf.e"}
  }
  rollfuzz.pattern attributes {root = "rf.top", converter = 1} {
    rollfuzz.do "convert" {op = "rf.e"}
  }
}
"rf.top"() <{state = 2}> ({
^b1(%b1_0: i32, %b1_1: i32):
  %v1 = "rf.a"(%b1_1) : (i32) -> (i32) loc("op1")
  %v2 = "rf.const"() <{state = 3}> : () -> (f32) loc("op2")
  %v3 = "rf.b"(%v2, %b1_0, %b1_0) : (f32, i32, i32) -> (i32) loc("op3")
  "rf.ret"() : () -> () loc("op4")
}) : () -> () loc("op0")
