rollfuzz.case version 1 attributes {mode = "full", twin = "no-rollback"} {
  rollfuzz.converter {i8 = [i8, i8, index], i32 = [i8], index = "fails", style = "by-value"}
  rollfuzz.legality "rf.a" {is = "by-state"}
  rollfuzz.legality "rf.b" {is = "by-state", veto_note}
  rollfuzz.legality "rf.c" {is = "legal"}
  rollfuzz.legality "rf.d" {is = "illegal"}
  rollfuzz.legality "rf.e" {is = "legal"}
  rollfuzz.legality "rf.graph" {is = "legal"}
  rollfuzz.legality "rf.br" {is = "legal"}
  rollfuzz.legality "rf.ret" {is = "legal"}
  rollfuzz.legality "rf.const" {is = "illegal"}
  rollfuzz.legality "builtin.unrealized_conversion_cast" {is = "legal"}
  rollfuzz.legality "rf.top" {is = "legal"}
  rollfuzz.pattern attributes {root = "rf.b", converter = 0} {
    rollfuzz.do "replace" {on = "new 0", values = ["piece 1", "piece 0"]}
    rollfuzz.do "replace" {on = "user 0", values = ["new 0"]}
    rollfuzz.do "create" {at = "user 0", op = "rf.d", state = 3, types = [index, i8], values = ["operand 0"], index = 398}
    rollfuzz.do "create" {at = "new 1", op = "rf.b", types = [i32], values = ["new 0", "new 1"], index = 4}
    rollfuzz.do "split-block" {at = "other 8"}
    rollfuzz.do "replace"
  }
  rollfuzz.pattern attributes {root = "rf.d", converter = 0, recursive, rehearse = 5} {
    rollfuzz.do "convert" {op = "rf.d", state = 3}
    rollfuzz.do "convert" {op = "rf.const", fold = "in-place"}
    rollfuzz.do "convert" {op = "rf.e", fold = "unbuildable", index = 24}
    rollfuzz.do "modify-properties" {fold = "constant-0"}
  }
  rollfuzz.pattern attributes {root = "rf.b", converter = 0} {
    rollfuzz.do "create" {op = "rf.const", values = ["new 2"]}
  }
}
"rf.top"() <{state = 1}> ({
^b1(%b1_0: index, %b1_1: index, %b1_2: i32):
  %v1:4 = "rf.b"(%b1_2, %b1_1) <{fold = "unbuildable"}> ({
  ^b2(%b2_0: i8):
    "rf.ret"() <{state = 3}> : () -> () loc("op2")
  }) {note = 3} : (i32, index) -> (i8, i32, i32, i8) loc("op1")
  %v3 = "rf.c"(%b1_2) <{fold = "operands"}> ({
  ^b3(%b3_0: i32):
  }) : (i32) -> (i32) loc("op3")
  %v4 = "rf.e"(%b1_2, %b1_2, %b1_0, %b1_1) ({
  ^b4(%b4_0: i32, %b4_1: i32, %b4_2: i32):
    %v5 = "rf.a"(%b4_0, %b4_2) ({
    ^b5(%b5_0: i8):
      "rf.ret"(%v1#2) : (i32) -> () loc("op6")
    }) : (i32, i32) -> (index) loc("op5")
    "rf.ret"(%b4_1) : (i32) -> () loc("op7")
  }) {note = 1} : (i32, i32, index, index) -> (index) loc("op4")
  "rf.e"() ({
  ^b6:
  }) : () -> () loc("op8")
  %v9:7 = "rf.b"(%v1#0) <{fold = "constant-0"}> ({
  ^b7(%b7_0: i8):
    %v10 = "rf.e"(%v4) <{fold = "constant-1"}> ({
    }) {note = 1} : (index) -> (index) loc("op10")
  }) {note = 1} : (i8) -> (i32, i8, i32, i8, i32, i32, i32) loc("op9")
  "rf.ret"() : () -> () loc("op11")
}) : () -> () loc("op0")
