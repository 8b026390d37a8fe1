rollfuzz.case version 1 attributes {mode = "analysis", folding = "after-patterns", misuse, roots = 16422} {
  rollfuzz.converter {i8 = [i8, f32]}
  rollfuzz.legality "rf.a" {is = "illegal"}
  rollfuzz.legality "rf.c" {is = "illegal"}
  rollfuzz.legality "rf.e" {is = "legal"}
  rollfuzz.legality "rf.graph" {is = "legal"}
  rollfuzz.legality "rf.br" {is = "by-state"}
  rollfuzz.legality "rf.ret" {is = "by-state"}
  rollfuzz.legality "rf.const" {is = "by-state"}
  rollfuzz.legality "builtin.unrealized_conversion_cast" {is = "by-state"}
  rollfuzz.legality "rf.top" {is = "legal"}
  rollfuzz.legality "rf.func" {is = "by-types"}
  rollfuzz.pattern attributes {root = "rf.b", benefit = 4, converter = 0} {
    rollfuzz.do "replace-with-new" {op = "rf.c", types = [i8, f32], values = ["new 1", "piece 0"]}
  }
  rollfuzz.pattern attributes {root = "rf.c", converter = 0} {
    rollfuzz.do "modify-op-in-erased" {on = "other 7"}
    rollfuzz.do "legalize-op" {on = "user 1"}
    rollfuzz.do "create" {op = "builtin.unrealized_conversion_cast", state = 2, fold = "unbuildable", types = [i8, f32], values = ["piece 1"], index = 108}
    rollfuzz.do "create" {at = "new 0", op = "rf.d", types = [i8], values = ["argument 1", "new 4"], index = 4}
    rollfuzz.do "modify-op-in-erased" {on = "def 1"}
    rollfuzz.do "forward"
  }
}
"rf.top"() <{state = 2}> ({
^b1(%b1_0: i8):
  %v1 = "rf.b"(%b1_0, %b1_0, %b1_0, %b1_0) ({
  ^b2(%b2_0: i8):
    %v2 = "rf.b"() ({
    ^b3(%b3_0: i8):
      "rf.ret"() <{state = 1}> : () -> () loc("op3")
    }, {
    }) : () -> (f32) loc("op2")
  }) : (i8, i8, i8, i8) -> (f32) loc("op1")
}) : () -> () loc("op0")
