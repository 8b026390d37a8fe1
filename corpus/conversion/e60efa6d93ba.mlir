rollfuzz.case version 1 attributes {twin = "no-rollback"} {
  rollfuzz.converter {i64 = [i64, i8, i8]}
  rollfuzz.converter {i8 = [i64], i32 = [i8], i64 = [i8]}
  rollfuzz.legality "rf.a" {is = "by-types"}
  rollfuzz.legality "rf.b" {is = "by-types"}
  rollfuzz.legality "rf.c" {is = "legal"}
  rollfuzz.legality "rf.d" {is = "legal"}
  rollfuzz.legality "rf.e" {is = "legal"}
  rollfuzz.legality "rf.graph" {is = "legal"}
  rollfuzz.legality "rf.br" {is = "legal"}
  rollfuzz.legality "rf.const" {is = "by-types"}
  rollfuzz.legality "builtin.unrealized_conversion_cast" {is = "legal"}
  rollfuzz.legality "rf.top" {is = "legal"}
  rollfuzz.pattern attributes {root = "rf.const", benefit = 3, converter = 0} {
    rollfuzz.do "replace" {values = ["operand 5", "scope 1"]}
    rollfuzz.do "fail"
  }
  rollfuzz.pattern attributes {root = "rf.b", converter = 0} {
    rollfuzz.do "create" {op = "rf.e", fold = "in-place", types = [i8, index], values = ["operand 1"]}
    rollfuzz.do "move-after" {on = "new 0"}
    rollfuzz.do "create" {at = "parent 1", op = "rf.e", types = [index, i8], values = ["operand 0", "original 0", "new 0", "operand 0"]}
    rollfuzz.do "move-block" {on = "other 1", index = 4}
    rollfuzz.do "convert" {op = "rf.e", index = 12}
  }
  rollfuzz.pattern attributes {root = "rf.ret", benefit = 2, converter = 1, rehearse = 0} {
    rollfuzz.do "convert-results"
  }
  rollfuzz.pattern attributes {root = "rf.ret", converter = 0} {
    rollfuzz.do "replace" {on = "user 2", values = ["operand 0"]}
    rollfuzz.do "modify-to-new-block" {index = 3}
    rollfuzz.do "move-block" {at = "user 0", index = 1}
    rollfuzz.do "split-block" {fold = "in-place"}
    rollfuzz.do "move-block" {fold = "unbuildable", index = 21}
    rollfuzz.do "forward"
  }
  rollfuzz.pattern attributes {root = "rf.b", benefit = 4, plain} {
    rollfuzz.do "modify-location" {state = 2, index = 1}
    rollfuzz.do "create" {at = "def 1", op = "rf.d", types = [i8], values = ["operand 0"], index = 2}
  }
  rollfuzz.pattern attributes {root = "rf.a", converter = 0} {
    rollfuzz.do "convert" {op = "rf.e"}
  }
  rollfuzz.pattern attributes {root = "rf.b", converter = 1} {
    rollfuzz.do "convert" {op = "rf.e"}
  }
  rollfuzz.pattern attributes {root = "rf.d", converter = 0} {
    rollfuzz.do "convert" {op = "rf.e"}
  }
  rollfuzz.pattern attributes {root = "rf.ret", converter = 1} {
    rollfuzz.do "modify-operands" {on = "other 9", fold = "operands", values = ["operand 0"], cancel}
    rollfuzz.do "convert" {op = "rf.e"}
  }
  rollfuzz.pattern attributes {root = "rf.const", converter = 0} {
    rollfuzz.do "convert" {op = "rf.e"}
  }
}
"rf.top"() ({
^b1(%b1_0: i8):
  %v1 = "rf.a"(%b1_0) <{state = 1}> : (i8) -> (i8) loc("op1")
  %v2 = "rf.b"(%b1_0) <{fold = "unbuildable"}> : (i8) -> (i8) loc("op2")
  "rf.a"(%v1) <{state = 3}> {note = 2} : (i8) -> () loc("op3")
  %v4 = "rf.const"() : () -> (index) loc("op4")
  %v5:4 = "rf.b"(%v4, %v4, %v4) <{state = 2}> : (index, index, index) -> (index, i8, i8, index) loc("op5")
  "rf.func"() ({
    "rf.br"()[^b3] : () -> () loc("op7")
  ^b3(%b3_0: f32):
    "rf.ret"() : () -> () loc("op8")
  }) {function_type = () -> (), sym_name = "f"} : () -> () loc("op6")
  %v9 = "rf.d"(%v5#0) <{state = 1}> : (index) -> (i8) loc("op9")
  "rf.ret"() : () -> () loc("op10")
}) : () -> () loc("op0")
