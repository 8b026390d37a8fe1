rollfuzz.case version 1 attributes {mode = "full", misuse, twin = "reuse", reuse = "one-class"} {
  rollfuzz.legality "rf.c" {is = "legal"}
  rollfuzz.legality "rf.d" {is = "legal"}
  rollfuzz.legality "rf.e" {is = "legal"}
  rollfuzz.legality "rf.graph" {is = "by-state"}
  rollfuzz.legality "rf.br" {is = "legal"}
  rollfuzz.legality "rf.ret" {is = "illegal"}
  rollfuzz.legality "rf.const" {is = "by-state"}
  rollfuzz.legality "builtin.unrealized_conversion_cast" {is = "legal"}
  rollfuzz.legality "rf.top" {is = "legal"}
  rollfuzz.pattern attributes {root = "rf.a"} {
    rollfuzz.do "replace-value-twice" {on = "user 1"}
    rollfuzz.do "create" {at = "other 0", op = "rf.d", fold = "constant-1", types = [f32], values = ["piece 2"], index = 4}
    rollfuzz.do "replace-multiple" {on = "user 1", values = ["new 0", "new 0"]}
    rollfuzz.do "create-block-in-erased" {on = "parent 0"}
    rollfuzz.do "inline-block-out-of-erased" {on = "def 0"}
    rollfuzz.do "modify-attribute" {fold = "constant-1"}
  }
  rollfuzz.pattern attributes {root = "rf.a", benefit = 2, rehearse = 3} {
    rollfuzz.do "legalize-op" {on = "def 1"}
    rollfuzz.do "modify-properties" {state = 2}
  }
  rollfuzz.pattern attributes {root = "rf.a"} {
    rollfuzz.do "create" {at = "new 0", state = 1, fold = "operands", types = [f32], values = ["original 3", "original 0"], index = 160}
    rollfuzz.do "modify-attribute" {fold = "unbuildable", index = 102}
  }
}
"rf.top"() ({
^b1(%b1_0: i64):
  %v1 = "rf.a"(%b1_0, %b1_0) : (i64, i64) -> (i64) loc("op1")
  %v2 = "rf.b"(%b1_0) <{state = 2}> : (i64) -> (i64) loc("op2")
  %v3 = "rf.a"(%b1_0) <{fold = "constant-0"}> : (i64) -> (f32) loc("op3")
  "rf.ret"(%v2) : (i64) -> () loc("op4")
}) : () -> () loc("op0")
