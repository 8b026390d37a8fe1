rollfuzz.case version 1 attributes {reconcile, misuse, twin = "no-rollback"} {
  rollfuzz.converter
  rollfuzz.converter {i1 = [i1, i64], target = "missing"}
  rollfuzz.fallback {layered}
  rollfuzz.legality "rf.a" {is = "illegal"}
  rollfuzz.legality "rf.c" {is = "legal"}
  rollfuzz.legality "rf.d" {is = "legal", recursive = "always"}
  rollfuzz.legality "rf.e" {is = "legal"}
  rollfuzz.legality "rf.br" {is = "legal"}
  rollfuzz.legality "rf.ret" {is = "legal"}
  rollfuzz.legality "builtin.unrealized_conversion_cast" {is = "legal"}
  rollfuzz.legality "rf.top" {is = "legal"}
  rollfuzz.legality "rf.func" {is = "by-state"}
  rollfuzz.pattern attributes {root = "rf.a", when = 2, benefit = 4, converter = 1} {
    rollfuzz.do "replace" {on = "def 1", values = ["operand 1"]}
    rollfuzz.do "modify-properties"
  }
  rollfuzz.pattern attributes {root = "rf.a", converter = 0, one_to_one, recursive, generates = "rf.e", also_generates = "rf.c", rehearse = 5} {
    rollfuzz.do "erase"
    rollfuzz.do "modify-operands" {on = "new 1", values = ["new 0", "scope 0", "piece 1", "new 0"]}
    rollfuzz.do "replace"
    rollfuzz.do "convert" {op = "rf.e", index = 392}
  }
  rollfuzz.pattern attributes {root = "rf.a", benefit = 3, converter = 0, rehearse = 2} {
    rollfuzz.do "replace-with-new" {op = "rf.b", types = [i1], values = ["new 1", "new 1", "operand 0"]}
  }
  rollfuzz.pattern attributes {root = "rf.a", benefit = 2, converter = 0} {
    rollfuzz.do "replace-some-uses"
    rollfuzz.do "inline-block-out-of-erased"
    rollfuzz.do "move-region-out-of-erased"
    rollfuzz.do "replace-with-new" {op = "rf.d", types = [i64], values = ["operand 1"]}
  }
  rollfuzz.pattern attributes {root = "rf.a", rehearse = 1} {
    rollfuzz.do "create-block" {state = 3, types = [i64, f32], index = 4}
    rollfuzz.do "replace-with-new" {op = "rf.d", types = [f32], values = ["new 3"]}
    rollfuzz.do "move-block" {at = "new 1", index = 5}
  }
  rollfuzz.pattern attributes {root = "rf.a", converter = 0, one_to_one} {
    rollfuzz.do "replace-with-new" {op = "rf.d", types = [i64], values = ["operand 2", "new 3"]}
  }
  rollfuzz.pattern attributes {root = "rf.a"} {
    rollfuzz.do "convert" {op = "rf.e"}
  }
}
"rf.top"() ({
^b1(%b1_0: i64):
  %v1 = "builtin.unrealized_conversion_cast"() : () -> (i1) loc("op1")
  %v2:2 = "rf.a"(%v1) ({
    "rf.br"()[^b3] : () -> () loc("op3")
  ^b3:
    %v4 = "builtin.unrealized_conversion_cast"(%b1_0, %b1_0, %b1_0) : (i64, i64, i64) -> (i64) loc("op4")
    "rf.a"(%b1_0) {note = 2} : (i64) -> () loc("op5")
    "rf.ret"(%v4, %v4) : (i64, i64) -> () loc("op6")
  }) {note = 1} : (i1) -> (f32, f32) loc("op2")
  %v7 = "rf.c"() : () -> (f32) loc("op7")
  %v8 = "rf.e"(%v7) ({
  ^b4(%b4_0: i1):
    %v9:2 = "rf.c"(%v7, %v7) : (f32, f32) -> (i64, i64) loc("op9")
    "rf.ret"() : () -> () loc("op10")
  }) : (f32) -> (f32) loc("op8")
}) : () -> () loc("op0")
