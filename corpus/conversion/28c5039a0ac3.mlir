rollfuzz.case version 1 attributes {listener, twin = "heap"} {
  rollfuzz.converter {i32 = [i64]}
  rollfuzz.legality "rf.a" {is = "by-state"}
  rollfuzz.legality "rf.b" {is = "by-types", recursive = "always"}
  rollfuzz.legality "rf.c" {is = "legal"}
  rollfuzz.legality "rf.d" {is = "illegal"}
  rollfuzz.legality "rf.e" {is = "legal"}
  rollfuzz.legality "rf.graph" {is = "by-state"}
  rollfuzz.legality "rf.br" {is = "by-state"}
  rollfuzz.legality "rf.ret" {is = "legal"}
  rollfuzz.legality "rf.const" {is = "by-state"}
  rollfuzz.legality "builtin.unrealized_conversion_cast" {is = "by-types"}
  rollfuzz.legality "rf.top" {is = "legal"}
  rollfuzz.pattern attributes {converter = 0, asks} {
    rollfuzz.do "modify-attribute" {on = "new 0", index = 2}
    rollfuzz.do "forward" {index = 547}
  }
  rollfuzz.pattern attributes {root = "rf.b", benefit = 2, converter = 0} {
    rollfuzz.do "legalize-region" {index = 4}
    rollfuzz.do "inline-block" {values = ["new 0"]}
    rollfuzz.do "move-before" {at = "parent 3"}
    rollfuzz.do "forward"
  }
}
"rf.top"() <{state = 2}> ({
^b1(%b1_0: i32, %b1_1: i32, %b1_2: i32):
  %v1:2 = "rf.b"(%b1_0, %b1_2) : (i32, i32) -> (i32, i64) loc("op1")
  %v2:2 = "rf.b"(%b1_1) ({
  ^b2(%b2_0: i32, %b2_1: i64, %b2_2: i32):
    "rf.br"()[^b3] : () -> () loc("op3")
  ^b3(%b3_0: i32):
    %v4:2 = "rf.a"(%b2_1, %b3_0, %v1#0, %b2_2) ({
    ^b4(%b4_0: i32, %b4_1: i32):
      "rf.ret"() <{state = 2}> : () -> () loc("op5")
    }) : (i64, i32, i32, i32) -> (i64, i32) loc("op4")
    %v6 = "rf.b"(%v4#1) ({
    ^b5(%b5_0: i64, %b5_1: i32, %b5_2: i32, %b5_3: i32):
    }) {note = 1} : (i32) -> (i64) loc("op6")
    "rf.a"(%b2_1, %b3_0, %b1_0) ({
    ^b6(%b6_0: i64):
      "rf.ret"() : () -> () loc("op8")
    }) : (i64, i32, i32) -> () loc("op7")
    %v9 = "rf.d"(%v4#0) ({
    }) : (i64) -> (i64) loc("op9")
    "rf.ret"() : () -> () loc("op10")
  }) : (i32) -> (i32, i32) loc("op2")
  %v11:2 = "rf.b"(%v2#1) : (i32) -> (i32, i32) loc("op11")
  "rf.ret"(%v1#0, %v1#0) : (i32, i32) -> () loc("op12")
}) : () -> () loc("op0")
