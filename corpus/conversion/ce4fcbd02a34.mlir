rollfuzz.case version 1 attributes {folding = "never", detached} {
  rollfuzz.legality "rf.c" {is = "legal", recursive = "always"}
  rollfuzz.legality "rf.d" {is = "legal"}
  rollfuzz.legality "rf.e" {is = "legal"}
  rollfuzz.legality "rf.graph" {is = "legal"}
  rollfuzz.legality "rf.br" {is = "legal"}
  rollfuzz.legality "rf.ret" {is = "legal"}
  rollfuzz.legality "builtin.unrealized_conversion_cast" {is = "legal"}
  rollfuzz.legality "rf.top" {is = "legal"}
  rollfuzz.pattern attributes {root = "rf.a", rehearse = 6} {
    rollfuzz.do "split-block" {at = "new 2"}
    rollfuzz.do "modify-operands" {on = "new 0", values = ["argument 0"]}
    rollfuzz.do "replace-uses" {at = "other 1", values = ["new-value 2", "operand 0"]}
    rollfuzz.do "fail"
    rollfuzz.do "erase"
  }
  rollfuzz.pattern attributes {root = "rf.a"} {
    rollfuzz.do "convert" {op = "rf.e", index = 4}
    rollfuzz.do "replace" {on = "new 2", values = ["new 3"]}
    rollfuzz.do "remap" {at = "user 0", values = ["new 0", "piece 2", "original 0"]}
    rollfuzz.do "create" {op = "rf.d", types = [i8, i1], values = ["operand 1"], index = 20}
    rollfuzz.do "create-block"
    rollfuzz.do "modify-location"
  }
  rollfuzz.pattern attributes {root = "rf.a", benefit = 2} {
    rollfuzz.do "move-block" {at = "parent 1", state = 3, index = 195}
    rollfuzz.do "modify-properties" {on = "new 0", state = 2, cancel}
    rollfuzz.do "move-before" {at = "other 1"}
    rollfuzz.do "remap" {at = "new 0", values = ["argument 0", "new 5"]}
    rollfuzz.do "clone" {on = "other 3"}
  }
  rollfuzz.pattern attributes {root = "rf.a"} {
    rollfuzz.do "convert" {op = "rf.e"}
  }
}
"rf.top"() ({
^b1(%b1_0: i8, %b1_1: i1):
  %v1:7 = "rf.a"(%b1_1, %b1_1) {note = 1} : (i1, i1) -> (i1, i1, i1, i8, i1, i1, i8) loc("op1")
  %v2 = "rf.c"(%v1#4, %v1#0, %v1#3, %v1#2) : (i1, i1, i8, i1) -> (i1) loc("op2")
  %v3 = "rf.b"(%v1#3) ({
  ^b2(%b2_0: i1, %b2_1: i8, %b2_2: i8):
    "rf.br"(%b2_0)[^b3, ^b4] : (i1) -> () loc("op4")
  ^b3(%b3_0: i1, %b3_1: i1, %b3_2: i8):
    %v5 = "rf.a"(%b2_0, %b2_2) : (i1, i8) -> (i1) loc("op5")
    "rf.br"(%v2)[^b3, ^b6, ^b8] : (i1) -> () loc("op6")
  ^b4(%b4_0: i1):
    "rf.e"(%b4_0) <{state = 1}> ({
    ^b5(%b5_0: i1, %b5_1: i1, %b5_2: i1):
    }) : (i1) -> () loc("op7")
    "rf.br"()[^b4] : () -> () loc("op8")
  ^b6(%b6_0: i1):
    %v9:2 = "rf.b"(%b2_1) <{state = 3}> : (i8) -> (i8, i8) loc("op9")
    %v10 = "rf.c"(%b6_0) ({
    ^b7(%b7_0: i8, %b7_1: i1, %b7_2: i1):
    }) : (i1) -> (i1) loc("op10")
    %v11 = "rf.a"(%b6_0, %v10) <{state = 2}> {note = 2} : (i1, i1) -> (i8) loc("op11")
    "rf.br"(%v11)[^b6] : (i8) -> () loc("op12")
  ^b8:
    "rf.ret"() : () -> () loc("op13")
  }) : (i8) -> (i8) loc("op3")
  %v14:2 = "rf.e"(%b1_0, %v1#0) ({
  ^b9(%b9_0: i1):
  }) : (i8, i1) -> (i1, i1) loc("op14")
  "rf.a"(%v14#0) {note = 3} : (i1) -> () loc("op15")
}) : () -> () loc("op0")
