rollfuzz.case version 1 attributes {folding = "never", keep_casts, twin = "no-rollback"} {
  rollfuzz.converter {i32 = [i64]}
  rollfuzz.legality "rf.b" {is = "illegal"}
  rollfuzz.legality "rf.d" {is = "legal"}
  rollfuzz.legality "rf.e" {is = "legal"}
  rollfuzz.legality "rf.graph" {is = "legal"}
  rollfuzz.legality "rf.br" {is = "legal"}
  rollfuzz.legality "rf.ret" {is = "by-types"}
  rollfuzz.legality "rf.const" {is = "by-state"}
  rollfuzz.legality "builtin.unrealized_conversion_cast" {is = "legal"}
  rollfuzz.legality "rf.top" {is = "legal"}
  rollfuzz.pattern attributes {root = "rf.b"} {
    rollfuzz.do "replace-with-new" {op = "rf.e", types = [i64], values = ["original 6", "operand 0"]}
    rollfuzz.do "replace" {values = ["scope 2"]}
  }
  rollfuzz.pattern attributes {root = "rf.b", converter = 0} {
  }
  rollfuzz.pattern attributes {root = "rf.c", benefit = 2, converter = 0} {
    rollfuzz.do "erase-block" {on = "other 0", index = 7}
    rollfuzz.do "create" {at = "user 0", op = "builtin.unrealized_conversion_cast", types = [i32, i32], values = ["piece 1"], index = 244}
    rollfuzz.do "remap" {at = "new 2", values = ["new 0", "new-value 1", "scope 1", "new 0"]}
    rollfuzz.do "fail"
    rollfuzz.do "fail"
    rollfuzz.do "convert" {op = "builtin.unrealized_conversion_cast", index = 4}
  }
  rollfuzz.pattern attributes {when = 1, benefit = 2} {
    rollfuzz.do "create" {op = "rf.e", types = [i32]}
    rollfuzz.do "replace"
  }
  rollfuzz.pattern attributes {root = "rf.a", converter = 0} {
    rollfuzz.do "replace" {values = ["new-value 0", "new 1", "new 1"]}
  }
  rollfuzz.pattern attributes {root = "rf.a", converter = 0} {
    rollfuzz.do "convert" {op = "rf.e"}
  }
  rollfuzz.pattern attributes {root = "rf.c", converter = 0} {
    rollfuzz.do "convert" {op = "rf.e"}
  }
  rollfuzz.pattern attributes {root = "rf.ret", converter = 0} {
    rollfuzz.do "convert" {op = "rf.e"}
  }
}
"rf.top"() <{state = 3}> ({
^b1(%b1_0: i32):
  "rf.a"(%b1_0) <{state = 3}> : (i32) -> () loc("op1")
  %v2:7 = "rf.a"(%b1_0, %b1_0) : (i32, i32) -> (i64, i64, i32, i32, i64, i64, i64) loc("op2")
  %v3:2 = "rf.b"(%v2#1) : (i64) -> (i64, i64) loc("op3")
  %v4 = "builtin.unrealized_conversion_cast"(%v3#1) : (i64) -> (i64) loc("op4")
  %v5 = "rf.b"(%v4, %v3#0) {note = 2} : (i64, i64) -> (i64) loc("op5")
  %v6:2 = "rf.c"(%v4, %v3#0) : (i64, i64) -> (i64, i64) loc("op6")
  %v7:7 = "builtin.unrealized_conversion_cast"(%v2#6) : (i64) -> (i64, i64, i64, i64, i32, i64, i32) loc("op7")
  "rf.ret"() : () -> () loc("op8")
}) : () -> () loc("op0")
