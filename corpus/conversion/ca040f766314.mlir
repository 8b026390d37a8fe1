rollfuzz.case version 1 attributes {mode = "full", listener} {
  rollfuzz.legality "rf.b" {is = "by-state"}
  rollfuzz.legality "rf.c" {is = "legal"}
  rollfuzz.legality "rf.d" {is = "by-state"}
  rollfuzz.legality "rf.e" {is = "legal"}
  rollfuzz.legality "rf.graph" {is = "illegal"}
  rollfuzz.legality "rf.br" {is = "by-types"}
  rollfuzz.legality "rf.ret" {is = "legal"}
  rollfuzz.legality "builtin.unrealized_conversion_cast" {is = "legal"}
  rollfuzz.legality "rf.top" {is = "legal"}
  rollfuzz.pattern attributes {root = "rf.a"} {
    rollfuzz.do "reinsert" {on = "new 1"}
    rollfuzz.do "replace-uses"
    rollfuzz.do "create" {op = "rf.e", types = [f32], values = ["new 1", "new 0", "operand 1"], index = 235}
    rollfuzz.do "split-block" {at = "parent 0"}
    rollfuzz.do "merge-blocks" {values = ["new 0", "operand 0"]}
    rollfuzz.do "create-block" {on = "def 4", index = 4}
  }
  rollfuzz.pattern attributes {root = "rf.br"} {
    rollfuzz.do "replace-multiple" {on = "new 5", values = ["new 1"]}
  }
  rollfuzz.pattern attributes {root = "rf.a"} {
    rollfuzz.do "create" {op = "rf.d", types = [i1], values = ["new 0"], index = 1}
    rollfuzz.do "create" {op = "rf.d", types = [f32, f32], values = ["new 2"], index = 11}
    rollfuzz.do "replace-op-uses" {on = "inner 1"}
    rollfuzz.do "move-block" {on = "parent 2", state = 3, index = 6}
    rollfuzz.do "legalize-region"
    rollfuzz.do "convert-moving-into-state" {op = "rf.d"}
  }
  rollfuzz.pattern attributes {root = "rf.a"} {
    rollfuzz.do "convert" {op = "rf.e"}
  }
  rollfuzz.pattern attributes {root = "rf.br"} {
    rollfuzz.do "convert" {op = "rf.e"}
  }
}
"rf.top"() ({
^b1(%b1_0: f32):
  %v1:2 = "rf.a"(%b1_0) ({
  ^b2(%b2_0: f32):
    %v2 = "rf.a"(%b1_0) ({
    ^b3(%b3_0: f32, %b3_1: f32):
      "rf.ret"() : () -> () loc("op3")
    }) : (f32) -> (f32) loc("op2")
    %v4:2 = "rf.b"(%b2_0, %b1_0) <{fold = "in-place"}> : (f32, f32) -> (f32, i1) loc("op4")
    "rf.ret"() : () -> () loc("op5")
  }) : (f32) -> (f32, f32) loc("op1")
  %v6 = "rf.d"(%v1#0) : (f32) -> (i1) loc("op6")
  "rf.ret"() : () -> () loc("op7")
}) : () -> () loc("op0")
