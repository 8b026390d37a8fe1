rollfuzz.case version 1 {
  rollfuzz.converter {i1 = [index, i1]}
  rollfuzz.legality "rf.a" {is = "illegal"}
  rollfuzz.legality "rf.b" {is = "by-types"}
  rollfuzz.legality "rf.c" {is = "legal"}
  rollfuzz.legality "rf.d" {is = "legal", recursive = "always"}
  rollfuzz.legality "rf.e" {is = "by-state"}
  rollfuzz.legality "rf.graph" {is = "by-state"}
  rollfuzz.legality "rf.br" {is = "legal"}
  rollfuzz.legality "rf.ret" {is = "by-types"}
  rollfuzz.legality "rf.const" {is = "by-state"}
  rollfuzz.legality "builtin.unrealized_conversion_cast" {is = "legal"}
  rollfuzz.legality "rf.top" {is = "legal"}
  rollfuzz.pattern attributes {root = "rf.ret", benefit = 2, converter = 0} {
    rollfuzz.do "merge-blocks" {values = ["new 0", "new 2", "new 0", "new 0"]}
    rollfuzz.do "create-block" {state = 3, types = [i1], index = 4}
    rollfuzz.do "legalize-region" {on = "other 1"}
    rollfuzz.do "legalize-region" {index = 24}
    rollfuzz.do "create" {op = "rf.e", types = [index, index], values = ["operand 1"], index = 17}
    rollfuzz.do "merge-blocks" {on = "other 0", index = 508}
    rollfuzz.do "modify-operands"
  }
  rollfuzz.pattern attributes {root = "rf.b", when = 3, benefit = 2, converter = 0} {
    rollfuzz.do "replace-with-new" {state = 2, types = [i32, i32, index, index, i32, index, index, i32], values = ["new 0"]}
  }
  rollfuzz.pattern attributes {root = "rf.a", benefit = 2, converter = 0} {
    rollfuzz.do "inline-region" {at = "user 0", index = 468}
    rollfuzz.do "forward" {index = 4}
    rollfuzz.do "convert" {op = "rf.d"}
  }
  rollfuzz.pattern attributes {root = "rf.ret", rehearse = 4} {
    rollfuzz.do "replace-with-new" {op = "rf.e", types = [i1, index], values = ["new 0"]}
    rollfuzz.do "replace-multiple" {values = ["scope 0"]}
    rollfuzz.do "modify-properties" {state = 2}
  }
  rollfuzz.pattern attributes {root = "rf.ret", when = 0, converter = 0, generates = "rf.b"} {
    rollfuzz.do "replace" {values = ["argument 6", "new-value 0", "original 3"]}
    rollfuzz.do "fail"
    rollfuzz.do "modify-operands" {values = ["original 0"]}
    rollfuzz.do "modify-operands" {values = ["original 0"]}
  }
  rollfuzz.pattern attributes {root = "rf.ret", converter = 0, rehearse = 3} {
    rollfuzz.do "replace-with-new" {on = "other 3", op = "builtin.unrealized_conversion_cast", types = [i1], values = ["scope 2", "new 3"]}
    rollfuzz.do "replace" {values = ["new 2", "operand 0"]}
  }
  rollfuzz.pattern attributes {root = "rf.b", rehearse = 3} {
    rollfuzz.do "move-before" {on = "new 0"}
    rollfuzz.do "replace-with-new" {on = "parent 1", op = "rf.e", types = [i1, index]}
    rollfuzz.do "create" {types = [i1, i1], values = ["piece 1"]}
    rollfuzz.do "erase"
  }
  rollfuzz.pattern attributes {converter = 0} {
    rollfuzz.do "replace" {values = ["new 0"]}
  }
}
"rf.top"() ({
^b1(%b1_0: index, %b1_1: i1, %b1_2: index):
  %v1 = "rf.a"(%b1_0, %b1_0) <{state = 3}> {note = 3} : (index, index) -> (i1) loc("op1")
  %v2 = "rf.b"(%b1_2) ({
  ^b2(%b2_0: index):
    %v3 = "rf.e"(%b1_2, %b2_0) <{state = 3}> ({
    ^b3(%b3_0: i1):
    }) {note = 1} : (index, index) -> (i1) loc("op3")
    %v4 = "rf.a"(%b1_2) : (index) -> (index) loc("op4")
    "rf.b"() ({
    ^b4(%b4_0: i1, %b4_1: i1, %b4_2: index):
    }) {note = 2} : () -> () loc("op5")
    %v6 = "rf.b"(%v3) ({
    ^b5(%b5_0: index, %b5_1: index, %b5_2: index, %b5_3: index):
      "rf.br"(%b5_1, %b5_1)[^b6] : (index, index) -> () loc("op7")
    ^b6(%b6_0: index, %b6_1: i1, %b6_2: i1):
      %v8 = "rf.d"() : () -> (index) loc("op8")
      "rf.br"(%b5_3)[^b7] : (index) -> () loc("op9")
    ^b7(%b7_0: index, %b7_1: index, %b7_2: index):
      "rf.ret"() : () -> () loc("op10")
    }) : (i1) -> (i1) loc("op6")
    "rf.ret"() : () -> () loc("op11")
  }) : (index) -> (i1) loc("op2")
  %v12 = "rf.b"(%v2, %v2) ({
    %v13:8 = "rf.d"(%b1_2) : (index) -> (i1, i1, i1, index, index, i1, index, index) loc("op13")
    %v14:2 = "rf.a"(%v2, %b1_0, %v13#6) ({
    ^b9:
    }) : (i1, index, index) -> (i1, i1) loc("op14")
    "rf.ret"() : () -> () loc("op15")
  }) : (i1, i1) -> (index) loc("op12")
  %v16 = "rf.b"(%b1_0) ({
  ^b10(%b10_0: i1):
    "rf.b"(%v12, %b1_0, %v12) <{state = 3}> : (index, index, index) -> () loc("op17")
    "rf.ret"(%v12) : (index) -> () loc("op18")
  }) : (index) -> (index) loc("op16")
  %v19 = "rf.d"(%b1_0) <{state = 3}> ({
  ^b11(%b11_0: i1):
    "rf.br"()[^b12] : () -> () loc("op20")
  ^b12(%b12_0: index):
    "rf.ret"(%b12_0) <{state = 1}> : (index) -> () loc("op21")
  }) : (index) -> (i1) loc("op19")
}) : () -> () loc("op0")
