rollfuzz.case version 1 attributes {mode = "analysis", folding = "after-patterns", keep_casts, reconcile, no_rollback, roots = 32784, twin = "reuse", reuse = "aimed"} {
  rollfuzz.converter {i1 = []}
  rollfuzz.converter
  rollfuzz.legality "rf.a" {is = "by-types"}
  rollfuzz.legality "rf.b" {is = "by-types"}
  rollfuzz.legality "rf.c" {is = "legal"}
  rollfuzz.legality "rf.d" {is = "legal"}
  rollfuzz.legality "rf.e" {is = "legal"}
  rollfuzz.legality "rf.graph" {is = "by-state"}
  rollfuzz.legality "rf.br" {is = "legal"}
  rollfuzz.legality "rf.ret" {is = "legal"}
  rollfuzz.legality "rf.const" {is = "illegal"}
  rollfuzz.legality "builtin.unrealized_conversion_cast" {is = "legal"}
  rollfuzz.legality "rf.top" {is = "legal"}
  rollfuzz.legality "rf.func" {is = "by-types"}
  rollfuzz.pattern attributes {root = "rf.func", benefit = 3, rehearse = 0} {
    rollfuzz.do "convert" {op = "rf.d", index = 156}
  }
  rollfuzz.pattern attributes {benefit = 4, converter = 0, rehearse = 2} {
    rollfuzz.do "convert-cloning-into-state" {op = "rf.c", index = 412}
  }
  rollfuzz.pattern attributes {root = "rf.a", converter = 1} {
    rollfuzz.do "convert" {op = "rf.e", index = 7}
  }
  rollfuzz.pattern attributes {root = "rf.b", converter = 0} {
    rollfuzz.do "convert" {op = "rf.e"}
  }
  rollfuzz.pattern attributes {root = "rf.func", converter = 0} {
    rollfuzz.do "convert-function" {index = 1}
    rollfuzz.do "create" {op = "builtin.unrealized_conversion_cast", types = [f32], values = ["scope 3"]}
  }
}
"rf.top"() ({
^b1(%b1_0: i1):
  "rf.func"() <{state = 3}> ({
  ^b2(%b2_0: i1, %b2_1: i1, %b2_2: i1, %b2_3: i1):
    "rf.br"()[^b4] : () -> () loc("op2")
  ^b3(%b3_0: i1, %b3_1: i1):
    "rf.ret"() <{state = 3}> : () -> () loc("op3")
  ^b4:
    "rf.br"()[^b3, ^b5] : () -> () loc("op4")
  ^b5(%b5_0: i1):
    "rf.ret"() : () -> () loc("op5")
  }) {arg_attrs = [{rf.mark}, {}, {rf.mark}, {}], function_type = (i1, i1, i1, i1) -> (), sym_name = "f"} : () -> () loc("op1")
  %v6:2 = "rf.a"(%b1_0) : (i1) -> (i1, i1) loc("op6")
  %v7 = "rf.d"(%b1_0, %v6#0) <{fold = "unbuildable"}> ({
  ^b6(%b6_0: i1, %b6_1: i1):
    "rf.br"()[^b7, ^b8] <{state = 1}> : () -> () loc("op8")
  ^b7(%b7_0: i1):
    "rf.ret"() : () -> () loc("op9")
  ^b8:
    "rf.ret"() : () -> () loc("op10")
  }) {note = 3} : (i1, i1) -> (i1) loc("op7")
  "rf.b"(%v6#1) : (i1) -> () loc("op11")
  "rf.br"()[^b10] : () -> () loc("op12")
^b9:
  "rf.br"()[^b11] : () -> () loc("op13")
^b10(%b10_0: i1, %b10_1: i1, %b10_2: i1, %b10_3: i1):
  "rf.br"(%b10_3)[^b9] : (i1) -> () loc("op14")
^b11(%b11_0: i1, %b11_1: i1, %b11_2: i1):
  %v15 = "rf.e"(%b1_0, %b10_1) <{fold = "unbuildable", state = 2}> ({
  ^b12(%b12_0: i1):
    "rf.br"()[^b13, ^b14, ^b17] : () -> () loc("op16")
  ^b13(%b13_0: i1):
    "rf.ret"(%b11_2) : (i1) -> () loc("op17")
  ^b14(%b14_0: i1):
    "rf.func"() ({
    ^b15(%b15_0: i1, %b15_1: i1, %b15_2: i1, %b15_3: i1):
      "rf.br"()[^b16] : () -> () loc("op19")
    ^b16(%b16_0: i1, %b16_1: i1):
      "rf.ret"() : () -> () loc("op20")
    }) {function_type = (i1, i1, i1, i1) -> (), note = 2, sym_name = "f"} : () -> () loc("op18")
    "rf.ret"() <{state = 3}> : () -> () loc("op21")
  ^b17:
    "rf.ret"() <{state = 2}> : () -> () loc("op22")
  }) {note = 1} : (i1, i1) -> (i1) loc("op15")
  %v23 = "rf.b"(%b10_0, %v15, %v15) ({
  ^b18(%b18_0: i1):
  }) : (i1, i1, i1) -> (i1) loc("op23")
  "rf.br"()[^b11] : () -> () loc("op24")
}) : () -> () loc("op0")
