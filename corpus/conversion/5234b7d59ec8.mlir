rollfuzz.case version 1 {
  rollfuzz.converter {i1 = [i32], i32 = [index], target = "missing", keeps_odd}
  rollfuzz.converter {i32 = [], f32 = [f32, index, i1]}
  rollfuzz.fallback {layered}
  rollfuzz.legality "rf.b" {is = "illegal"}
  rollfuzz.legality "rf.c" {is = "legal"}
  rollfuzz.legality "rf.d" {is = "by-types"}
  rollfuzz.legality "rf.e" {is = "legal"}
  rollfuzz.legality "rf.graph" {is = "by-state"}
  rollfuzz.legality "rf.br" {is = "legal"}
  rollfuzz.legality "rf.const" {is = "by-state"}
  rollfuzz.legality "builtin.unrealized_conversion_cast" {is = "legal"}
  rollfuzz.legality "rf.top" {is = "legal"}
  rollfuzz.legality "rf.func" {is = "by-state"}
  rollfuzz.pattern attributes {root = "rf.d", when = 1, converter = 1} {
    rollfuzz.do "split-block" {at = "new 1"}
    rollfuzz.do "forward"
    rollfuzz.do "inline-region" {on = "def 0", index = 22}
  }
  rollfuzz.pattern attributes {root = "rf.b", benefit = 4, converter = 0, asks} {
    rollfuzz.do "create" {at = "user 0", op = "rf.d", types = [i1], values = ["operand 0"], index = 3}
    rollfuzz.do "erase-block" {on = "other 10", index = 4}
    rollfuzz.do "inline-block" {values = ["new 0"]}
    rollfuzz.do "inline-block" {on = "def 0", values = ["new 0"]}
    rollfuzz.do "modify-location" {state = 1, index = 266}
  }
  rollfuzz.pattern attributes {root = "rf.b", when = 2, benefit = 2, converter = 0} {
    rollfuzz.do "replace-multiple" {values = ["operand 0"]}
    rollfuzz.do "replace" {on = "new 0", values = ["operand 1", "operand 1"]}
    rollfuzz.do "inline-region"
    rollfuzz.do "convert-function" {index = 413}
  }
  rollfuzz.pattern attributes {root = "rf.const", converter = 1} {
    rollfuzz.do "replace-multiple"
    rollfuzz.do "create-block" {types = [index], index = 1}
    rollfuzz.do "replace-with-new" {op = "rf.e", values = ["operand 0"]}
  }
  rollfuzz.pattern attributes {root = "rf.b"} {
    rollfuzz.do "convert" {op = "rf.e"}
  }
  rollfuzz.pattern attributes {root = "rf.d", converter = 1} {
    rollfuzz.do "convert" {op = "rf.e"}
  }
}
"rf.top"() <{state = 3}> ({
  %v1 = "rf.const"() : () -> (i1) loc("op1")
  %v2 = "rf.d"() : () -> (i1) loc("op2")
  %v3 = "rf.b"(%v1, %v2, %v2) ({
  ^b2(%b2_0: i1):
  }) : (i1, i1, i1) -> (f32) loc("op3")
}) : () -> () loc("op0")
