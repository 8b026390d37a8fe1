rollfuzz.case version 1 attributes {folding = "never", no_rollback, twin = "reuse", reuse = "one-class"} {
  rollfuzz.legality "rf.c" {is = "by-state", veto_note}
  rollfuzz.legality "rf.d" {is = "legal"}
  rollfuzz.legality "rf.e" {is = "legal"}
  rollfuzz.legality "rf.graph" {is = "legal"}
  rollfuzz.legality "rf.br" {is = "legal"}
  rollfuzz.legality "rf.ret" {is = "legal"}
  rollfuzz.legality "builtin.unrealized_conversion_cast" {is = "legal"}
  rollfuzz.legality "rf.top" {is = "legal"}
  rollfuzz.legality "rf.func" {is = "by-types"}
  rollfuzz.pattern attributes {when = 1, benefit = 2} {
    rollfuzz.do "convert-results"
  }
  rollfuzz.pattern attributes {root = "rf.func", benefit = 3, one_to_one, generates = "rf.e"} {
    rollfuzz.do "modify-to-new-block" {on = "other 9"}
    rollfuzz.do "move-block" {on = "def 1", at = "def 1", fold = "unbuildable"}
    rollfuzz.do "fail" {repeat = 2}
    rollfuzz.do "modify-properties" {on = "other 6", state = 2}
    rollfuzz.do "replace-uses" {values = ["argument 0", "operand 0", "operand 1"]}
  }
  rollfuzz.pattern attributes {root = "rf.b", rehearse = 3} {
    rollfuzz.do "modify-operands" {on = "new 3", values = ["scope 2"]}
    rollfuzz.do "erase"
    rollfuzz.do "split-block" {state = 2}
    rollfuzz.do "replace" {values = ["scope 0", "argument 0", "operand 0", "scope 0"]}
  }
  rollfuzz.pattern attributes {root = "rf.b", benefit = 2, plain, rehearse = 3} {
    rollfuzz.do "modify-attribute" {on = "other 13", index = 153}
    rollfuzz.do "forward" {index = 1}
    rollfuzz.do "forward" {index = 4}
  }
  rollfuzz.pattern attributes {recursive, rehearse = 0} {
    rollfuzz.do "replace-multiple" {values = ["piece 2"]}
  }
  rollfuzz.pattern attributes {root = "rf.func", benefit = 3, one_to_one, rehearse = 3} {
    rollfuzz.do "inline-region" {at = "user 2", index = 1}
    rollfuzz.do "erase" {on = "user 0"}
    rollfuzz.do "erase" {on = "new 0"}
  }
  rollfuzz.pattern attributes {root = "rf.a"} {
    rollfuzz.do "convert" {op = "rf.e"}
  }
  rollfuzz.pattern attributes {root = "rf.b"} {
    rollfuzz.do "convert" {op = "rf.e"}
  }
  rollfuzz.pattern attributes {root = "rf.c"} {
    rollfuzz.do "convert" {op = "rf.e", fold = "constant-1"}
  }
  rollfuzz.pattern attributes {root = "rf.func"} {
    rollfuzz.do "convert-function"
  }
}
"rf.top"() ({
^b1(%b1_0: index):
  %v1 = "rf.b"() : () -> (index) loc("op1")
  "rf.br"()[^b4] : () -> () loc("op2")
^b2(%b2_0: i1):
  %v3 = "rf.d"(%b2_0) <{state = 2}> : (i1) -> (i1) loc("op3")
  "rf.func"() ({
  ^b3(%b3_0: index):
    "rf.ret"(%b3_0) : (index) -> () loc("op5")
  }) {arg_attrs = [{rf.mark}], function_type = (index) -> (index, i1, i1), sym_name = "f"} : () -> () loc("op4")
  "rf.ret"() : () -> () loc("op6")
^b4(%b4_0: i1):
  %v7 = "rf.a"(%b1_0, %b1_0, %b1_0) <{state = 1}> : (index, index, index) -> (index) loc("op7")
  %v8 = "rf.e"(%v7, %b1_0) <{fold = "constant-0"}> ({
  ^b5(%b5_0: index, %b5_1: index, %b5_2: index, %b5_3: i1):
    "rf.func"() ({
    ^b6(%b6_0: i1):
      "rf.br"()[^b8, ^b7] : () -> () loc("op10")
    ^b7:
      "rf.ret"(%b6_0) : (i1) -> () loc("op11")
    ^b8:
      "rf.br"()[^b8] : () -> () loc("op12")
    }) {function_type = (i1) -> (), sym_name = "f"} : () -> () loc("op9")
    "rf.br"()[^b9] : () -> () loc("op13")
  ^b9(%b9_0: index, %b9_1: index, %b9_2: i1, %b9_3: index):
    "rf.ret"() : () -> () loc("op14")
  }) : (index, index) -> (index) loc("op8")
  %v15 = "rf.b"(%v7, %b4_0, %v7, %v7) <{state = 3}> ({
  ^b10(%b10_0: index):
    "rf.br"()[^b11, ^b16] <{state = 2}> : () -> () loc("op16")
  ^b11(%b11_0: i1, %b11_1: index, %b11_2: index, %b11_3: index):
    %v17 = "rf.b"(%b11_0, %b11_0, %b11_0) ({
    ^b12(%b12_0: i1, %b12_1: index, %b12_2: index):
      "rf.br"()[^b13, ^b14, ^b15] : () -> () loc("op18")
    ^b13(%b13_0: index):
      "rf.e"(%b11_0, %b12_0, %b12_0, %b12_0) : (i1, i1, i1, i1) -> () loc("op19")
      "rf.br"(%b13_0)[^b13] : (index) -> () loc("op20")
    ^b14:
      "rf.ret"() : () -> () loc("op21")
    ^b15(%b15_0: index):
      "rf.br"()[^b15] : () -> () loc("op22")
    }) : (i1, i1, i1) -> (index) loc("op17")
    "rf.br"()[^b11] : () -> () loc("op23")
  ^b16(%b16_0: index, %b16_1: index, %b16_2: i1, %b16_3: i1):
    "rf.ret"() <{state = 1}> : () -> () loc("op24")
  }, {
  ^b17(%b17_0: index, %b17_1: index, %b17_2: i1):
    "rf.br"()[^b18] : () -> () loc("op25")
  ^b18(%b18_0: i1, %b18_1: index, %b18_2: i1):
    "rf.b"(%b18_1) : (index) -> () loc("op26")
    "rf.ret"() <{state = 1}> : () -> () loc("op27")
  }) : (index, i1, index, index) -> (index) loc("op15")
  %v28:2 = "rf.a"(%v8, %v8, %v15) : (index, index, index) -> (index, index) loc("op28")
  "rf.br"()[^b19, ^b2] : () -> () loc("op29")
^b19(%b19_0: index):
  "rf.b"(%b19_0) : (index) -> () loc("op30")
  %v31 = "rf.a"() : () -> (i1) loc("op31")
  "rf.br"()[^b19] <{state = 1}> : () -> () loc("op32")
}) : () -> () loc("op0")
