rollfuzz.case version 1 attributes {mode = "full", folding = "after-patterns", keep_casts, misuse, twin = "heap"} {
  rollfuzz.converter
  rollfuzz.converter {i8 = [], i32 = [i8]}
  rollfuzz.legality "rf.a" {is = "by-types"}
  rollfuzz.legality "rf.b" {is = "by-types"}
  rollfuzz.legality "rf.c" {is = "legal"}
  rollfuzz.legality "rf.d" {is = "legal"}
  rollfuzz.legality "rf.e" {is = "legal"}
  rollfuzz.legality "rf.graph" {is = "legal"}
  rollfuzz.legality "rf.br" {is = "legal"}
  rollfuzz.legality "rf.const" {is = "by-types"}
  rollfuzz.legality "builtin.unrealized_conversion_cast" {is = "legal"}
  rollfuzz.legality "rf.top" {is = "legal"}
  rollfuzz.pattern attributes {root = "rf.b", converter = 0} {
    rollfuzz.do "convert" {state = 2}
  }
  rollfuzz.pattern attributes {root = "rf.ret", converter = 1, rehearse = 3} {
    rollfuzz.do "modify-properties" {state = 1}
    rollfuzz.do "merge-blocks" {values = ["new 0"], index = 389}
    rollfuzz.do "erase"
  }
  rollfuzz.pattern attributes {root = "rf.a", benefit = 2, converter = 0} {
    rollfuzz.do "replace-with-new" {on = "new 3", types = [i32], values = ["new 0"]}
    rollfuzz.do "create-block-in-erased"
    rollfuzz.do "move-op-out-of-erased"
    rollfuzz.do "convert" {op = "rf.e", index = 21}
  }
}
"rf.top"() <{state = 1}> ({
^b1(%b1_0: i8):
  %v1:2 = "rf.b"(%b1_0, %b1_0, %b1_0) <{state = 1}> ({
  ^b2(%b2_0: i32):
    "rf.ret"() : () -> () loc("op2")
  }) : (i8, i8, i8) -> (i8, i8) loc("op1")
  %v3 = "rf.a"(%v1#1, %v1#0) ({
  ^b3(%b3_0: i32):
  }) : (i8, i8) -> (i8) loc("op3")
  %v4 = "rf.b"() <{state = 3}> : () -> (i8) loc("op4")
  "rf.ret"() : () -> () loc("op5")
}) : () -> () loc("op0")
