rollfuzz.case version 1 attributes {keep_casts, reconcile, no_rollback, twin = "reuse", reuse = "one-class"} {
  rollfuzz.converter {index = [i8]}
  rollfuzz.converter {index = []}
  rollfuzz.legality "rf.a" {is = "illegal"}
  rollfuzz.legality "rf.b" {is = "illegal"}
  rollfuzz.legality "rf.c" {is = "legal"}
  rollfuzz.legality "rf.d" {is = "by-types", veto_note}
  rollfuzz.legality "rf.e" {is = "legal"}
  rollfuzz.legality "rf.graph" {is = "illegal"}
  rollfuzz.legality "rf.br" {is = "legal"}
  rollfuzz.legality "rf.ret" {is = "legal"}
  rollfuzz.legality "rf.const" {is = "by-state", veto_note}
  rollfuzz.legality "builtin.unrealized_conversion_cast" {is = "legal"}
  rollfuzz.legality "rf.top" {is = "legal"}
  rollfuzz.legality "rf.func" {is = "by-types"}
  rollfuzz.pattern attributes {root = "rf.b", when = 3, benefit = 2, converter = 0, rehearse = 0} {
    rollfuzz.do "inline-region" {on = "user 0", at = "new 0"}
    rollfuzz.do "forward" {index = 3}
  }
  rollfuzz.pattern attributes {root = "rf.a", benefit = 2, converter = 1, one_to_one} {
    rollfuzz.do "create-block" {on = "def 1", state = 1, types = [index]}
    rollfuzz.do "replace-with-new" {op = "rf.e", types = [i8]}
  }
  rollfuzz.pattern attributes {root = "rf.b", benefit = 4, converter = 1, rehearse = 2} {
    rollfuzz.do "create" {at = "def 0", op = "rf.c", state = 3, types = [i8, i8], values = ["piece 4"], index = 16}
    rollfuzz.do "convert" {op = "rf.e", index = 4}
    rollfuzz.do "modify-to-new-op" {on = "new 0", types = [i8], cancel}
  }
  rollfuzz.pattern attributes {root = "rf.a", converter = 1} {
    rollfuzz.do "convert" {op = "rf.e"}
  }
  rollfuzz.pattern attributes {root = "rf.b", converter = 1} {
    rollfuzz.do "convert" {op = "rf.e"}
  }
  rollfuzz.pattern attributes {root = "rf.d", converter = 0} {
    rollfuzz.do "convert" {op = "rf.e"}
  }
  rollfuzz.pattern attributes {root = "rf.func", converter = 0} {
    rollfuzz.do "convert-function"
  }
}
"rf.top"() <{state = 3}> ({
^b1(%b1_0: i8, %b1_1: i8, %b1_2: i8):
  %v1:2 = "rf.b"(%b1_1, %b1_2, %b1_1) : (i8, i8, i8) -> (i8, i8) loc("op1")
  "rf.a"(%b1_0) : (i8) -> () loc("op2")
  %v3 = "rf.b"(%b1_0) : (i8) -> (i8) loc("op3")
  %v4:5 = "rf.a"(%b1_2, %v3) : (i8, i8) -> (i8, i8, i8, i8, index) loc("op4")
  %v5:2 = "rf.b"(%v4#2) : (i8) -> (index, i8) loc("op5")
  "rf.func"() ({
  ^b2(%b2_0: i8, %b2_1: i8, %b2_2: i8, %b2_3: i8, %b2_4: index, %b2_5: i8):
    %v7 = "rf.d"(%b2_0, %b2_5, %b2_0, %b2_2) : (i8, i8, i8, i8) -> (i8) loc("op7")
    "rf.ret"(%v7) : (i8) -> () loc("op8")
  }) {arg_attrs = [{}, {rf.mark}, {rf.mark}, {}, {}, {}], function_type = (i8, i8, i8, i8, index, i8) -> (i8), sym_name = "f"} : () -> () loc("op6")
  "rf.ret"() : () -> () loc("op9")
}) : () -> () loc("op0")
