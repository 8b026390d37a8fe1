rollfuzz.case version 1 attributes {keep_casts, reconcile, no_rollback} {
  rollfuzz.legality "rf.b" {is = "illegal"}
  rollfuzz.legality "rf.c" {is = "legal"}
  rollfuzz.legality "rf.d" {is = "legal"}
  rollfuzz.legality "rf.e" {is = "legal"}
  rollfuzz.legality "rf.graph" {is = "legal"}
  rollfuzz.legality "rf.br" {is = "legal"}
  rollfuzz.legality "rf.ret" {is = "legal"}
  rollfuzz.legality "builtin.unrealized_conversion_cast" {is = "legal"}
  rollfuzz.legality "rf.top" {is = "legal"}
  rollfuzz.legality "rf.func" {is = "by-types"}
  rollfuzz.pattern attributes {root = "rf.func"} {
    rollfuzz.do "create" {op = "rf.d", types = [i8], index = 5}
    rollfuzz.do "create" {op = "rf.e", values = ["new 2"], index = 1}
    rollfuzz.do "replace-with-new" {on = "user 2", op = "rf.d", state = 2, types = [i8], values = ["operand 1"]}
    rollfuzz.do "forward" {index = 528}
    rollfuzz.do "create" {op = "rf.b", types = [i8], values = ["new 0"], index = 109}
    rollfuzz.do "create-with-builder-block" {op = "rf.b", types = [index], values = ["operand 3"]}
  }
  rollfuzz.pattern attributes {root = "rf.b", generates = "rf.c", also_generates = "rf.b"} {
    rollfuzz.do "convert" {op = "rf.const"}
    rollfuzz.do "erase" {on = "other 11"}
    rollfuzz.do "create" {op = "rf.d", values = ["operand 1", "new 0"], index = 16}
    rollfuzz.do "create" {op = "rf.d", types = [i8], values = ["new 0"]}
  }
  rollfuzz.pattern attributes {root = "rf.b", benefit = 4, generates = "rf.e", rehearse = 1} {
    rollfuzz.do "replace" {values = ["new 1", "operand 0"]}
  }
  rollfuzz.pattern attributes {root = "rf.b", benefit = 3, generates = "rf.e"} {
    rollfuzz.do "convert" {op = "rf.b", index = 20}
  }
  rollfuzz.pattern {
    rollfuzz.do "convert" {op = "rf.e"}
  }
  rollfuzz.pattern attributes {root = "rf.b"} {
    rollfuzz.do "convert" {op = "rf.e"}
  }
  rollfuzz.pattern attributes {root = "rf.func"} {
  }
}
"rf.top"() ({
^b1(%b1_0: i8, %b1_1: i8):
  %v1 = "rf.e"(%b1_1, %b1_0, %b1_0) <{state = 2}> : (i8, i8, i8) -> (i8) loc("op1")
  %v2 = "builtin.unrealized_conversion_cast"(%b1_0) : (i8) -> (index) loc("op2")
  "rf.a"(%v1, %v2) : (i8, index) -> () loc("op3")
  %v4 = "rf.e"() : () -> (index) loc("op4")
  "rf.func"() ({
  ^b2(%b2_0: i8):
    "rf.c"(%b2_0, %b2_0, %b2_0, %b2_0) <{state = 3}> : (i8, i8, i8, i8) -> () loc("op6")
    %v7:2 = "rf.a"(%b2_0) : (i8) -> (i8, i8) loc("op7")
    "rf.ret"(%b2_0) <{state = 1}> : (i8) -> () loc("op8")
  }) {function_type = (i8) -> (), sym_name = "f"} : () -> () loc("op5")
  "rf.b"(%b1_1, %v4, %v4) <{state = 2}> : (i8, index, index) -> () loc("op9")
  %v10 = "rf.b"(%v4) : (index) -> (i8) loc("op10")
  "rf.func"() <{state = 2}> ({
  ^b3(%b3_0: i8):
    "rf.ret"() : () -> () loc("op12")
  }) {function_type = (i8) -> (), sym_name = "f"} : () -> () loc("op11")
}) : () -> () loc("op0")
