rollfuzz.case version 1 attributes {twin = "no-rollback"} {
  rollfuzz.converter {i8 = [i1]}
  rollfuzz.converter {i8 = [index]}
  rollfuzz.legality "rf.b" {is = "illegal"}
  rollfuzz.legality "rf.c" {is = "legal"}
  rollfuzz.legality "rf.d" {is = "legal"}
  rollfuzz.legality "rf.e" {is = "legal"}
  rollfuzz.legality "rf.graph" {is = "legal"}
  rollfuzz.legality "rf.br" {is = "legal"}
  rollfuzz.legality "rf.ret" {is = "legal"}
  rollfuzz.legality "rf.top" {is = "legal"}
  rollfuzz.legality "rf.func" {is = "by-types"}
  rollfuzz.pattern attributes {root = "rf.a", converter = 1} {
    rollfuzz.do "replace-with-new" {on = "inner 0", op = "rf.e", types = [i8, index], values = ["operand 0", "new 0", "new 0", "operand 0"]}
    rollfuzz.do "convert-function" {index = 22}
  }
  rollfuzz.pattern attributes {root = "rf.b", converter = 1, rehearse = 1} {
    rollfuzz.do "replace-with-new" {on = "new 0", op = "rf.e", state = 3, types = [index], values = ["new 0", "new 6", "new 0", "operand 2"]}
    rollfuzz.do "merge-blocks" {index = 3}
    rollfuzz.do "merge-blocks" {values = ["new-value 0", "operand 1"]}
  }
  rollfuzz.pattern attributes {root = "rf.a", rehearse = 3} {
    rollfuzz.do "replace-multiple" {on = "new 1", values = ["operand 0", "new 2", "new 1", "new 0"]}
    rollfuzz.do "replace-with-new" {on = "other 0", op = "rf.e", state = 3, values = ["argument 0", "operand 0", "new 0"]}
  }
  rollfuzz.pattern attributes {root = "rf.a", converter = 0, recursive, rehearse = 4} {
    rollfuzz.do "split-block" {repeat = 3}
    rollfuzz.do "replace" {on = "inner 0"}
    rollfuzz.do "replace"
  }
  rollfuzz.pattern attributes {root = "rf.a", benefit = 2, converter = 0} {
    rollfuzz.do "replace-with-new" {on = "other 12", op = "rf.b", types = [i1], values = ["operand 0"]}
    rollfuzz.do "replace-with-new" {op = "rf.d", types = [i1], values = ["operand 3"]}
  }
  rollfuzz.pattern attributes {root = "rf.a", benefit = 2, converter = 1, rehearse = 2} {
    rollfuzz.do "replace-with-new" {on = "other 3", op = "rf.e", state = 3, types = [i1, i1, i1, i8, i1, i1, i1, i1], values = ["operand 3", "new 3"]}
    rollfuzz.do "replace-with-new" {on = "other 3", op = "rf.d", types = [i1], values = ["piece 0", "operand 0", "operand 1", "operand 0"]}
    rollfuzz.do "split-block"
    rollfuzz.do "replace" {values = ["operand 1"]}
  }
  rollfuzz.pattern attributes {root = "rf.b", converter = 1} {
    rollfuzz.do "convert" {op = "rf.e"}
  }
}
"rf.top"() ({
^b1(%b1_0: i8, %b1_1: index, %b1_2: index):
  %v1 = "rf.a"(%b1_0, %b1_2, %b1_0, %b1_0) ({
  ^b2(%b2_0: i1, %b2_1: i1):
    "rf.ret"(%b2_0) : (i1) -> () loc("op2")
  }) : (i8, index, i8, i8) -> (i8) loc("op1")
  %v3 = "rf.c"() ({
  ^b3(%b3_0: index):
    %v4:2 = "rf.c"(%b3_0) : (index) -> (i8, i8) loc("op4")
    %v5 = "rf.a"(%b3_0, %b1_2, %v4#0) ({
      %v6 = "rf.b"(%b1_2, %b3_0) : (index, index) -> (i8) loc("op6")
      "rf.ret"(%v6) : (i8) -> () loc("op7")
    }) : (index, index, i8) -> (i8) loc("op5")
    %v8 = "rf.a"(%v5, %b3_0, %v5, %v5) : (i8, index, i8, i8) -> (i1) loc("op8")
    "rf.ret"(%v8) : (i1) -> () loc("op9")
  }, {
  ^b5(%b5_0: i1):
    %v10 = "rf.a"(%b1_1, %b1_1) : (index, index) -> (index) loc("op10")
    "rf.b"() ({
      "rf.ret"() : () -> () loc("op12")
    }) : () -> () loc("op11")
  }) : () -> (i1) loc("op3")
  %v13:8 = "rf.e"(%b1_0, %b1_1) <{state = 3}> : (i8, index) -> (i8, index, i8, i1, index, i8, i1, index) loc("op13")
  %v14:5 = "rf.a"(%b1_2) : (index) -> (index, i1, index, i8, index) loc("op14")
  %v15 = "rf.b"(%v14#0, %v14#0) ({
  ^b7(%b7_0: i8, %b7_1: i1, %b7_2: i8, %b7_3: index, %b7_4: index, %b7_5: i8, %b7_6: index):
    "rf.ret"() <{state = 2}> : () -> () loc("op16")
  }) : (index, index) -> (i1) loc("op15")
  %v17 = "rf.b"(%v14#1, %v15) : (i1, i1) -> (i8) loc("op17")
  %v18:2 = "rf.a"(%v15, %v15, %v15, %v17) : (i1, i1, i1, i8) -> (i1, index) loc("op18")
  %v19 = "rf.c"(%v18#0, %v18#0) : (i1, i1) -> (i8) loc("op19")
  "rf.ret"() : () -> () loc("op20")
}) : () -> () loc("op0")
