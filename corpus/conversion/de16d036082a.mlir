rollfuzz.case version 1 attributes {folding = "never", twin = "no-rollback"} {
  rollfuzz.converter {source = "fails"}
  rollfuzz.converter
  rollfuzz.legality "rf.b" {is = "illegal"}
  rollfuzz.legality "rf.c" {is = "legal"}
  rollfuzz.legality "rf.e" {is = "legal"}
  rollfuzz.legality "rf.graph" {is = "legal"}
  rollfuzz.legality "rf.br" {is = "legal"}
  rollfuzz.legality "rf.ret" {is = "legal"}
  rollfuzz.legality "rf.const" {is = "by-state"}
  rollfuzz.legality "builtin.unrealized_conversion_cast" {is = "legal"}
  rollfuzz.legality "rf.top" {is = "legal"}
  rollfuzz.pattern attributes {root = "rf.func", converter = 1, rehearse = 1} {
    rollfuzz.do "clone" {at = "inner 2"}
    rollfuzz.do "convert" {op = "rf.d", index = 36}
  }
  rollfuzz.pattern attributes {root = "rf.func", when = 2, converter = 0} {
    rollfuzz.do "erase-block" {on = "inner 0", index = 2}
    rollfuzz.do "erase-results" {on = "user 0", index = 367}
    rollfuzz.do "modify-successor" {index = 19}
  }
  rollfuzz.pattern attributes {root = "rf.b", converter = 1, recursive, rehearse = 4} {
    rollfuzz.do "modify-properties" {cancel}
    rollfuzz.do "forward" {index = 271}
    rollfuzz.do "inline-block" {on = "other 8", values = ["operand 0"], index = 15}
  }
  rollfuzz.pattern attributes {root = "rf.a", converter = 1} {
    rollfuzz.do "convert" {op = "rf.e"}
  }
  rollfuzz.pattern attributes {root = "rf.b", converter = 0} {
    rollfuzz.do "convert" {op = "rf.e"}
  }
  rollfuzz.pattern attributes {root = "rf.func", converter = 0} {
    rollfuzz.do "convert-function" {index = 1}
  }
}
"rf.top"() ({
^b1(%b1_0: index, %b1_1: index):
  %v1:2 = "rf.b"(%b1_1) ({
    "rf.ret"() : () -> () loc("op2")
  }, {
  ^b3(%b3_0: index, %b3_1: index, %b3_2: index, %b3_3: index):
    %v3 = "rf.a"(%b1_0, %b3_0) ({
    ^b4(%b4_0: index, %b4_1: index):
    }, {
    ^b5(%b5_0: index):
      "rf.ret"(%b3_1) : (index) -> () loc("op4")
    }) : (index, index) -> (index) loc("op3")
    "rf.ret"() : () -> () loc("op5")
  }) : (index) -> (index, index) loc("op1")
  "rf.func"() ({
  ^b6(%b6_0: index, %b6_1: index, %b6_2: index, %b6_3: index):
    "rf.ret"(%b6_0) : (index) -> () loc("op7")
  }) {arg_attrs = [{rf.mark}, {rf.mark}, {}, {rf.mark}], function_type = (index, index, index, index) -> (), sym_name = "f"} : () -> () loc("op6")
  "rf.func"() ({
  ^b7(%b7_0: index, %b7_1: index, %b7_2: index, %b7_3: index):
  }) {function_type = (index, index, index, index) -> (index), sym_name = "f"} : () -> () loc("op8")
  "rf.ret"() : () -> () loc("op9")
}) : () -> () loc("op0")
