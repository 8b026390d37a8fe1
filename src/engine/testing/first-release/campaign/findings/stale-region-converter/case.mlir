rollfuzz.case version 1 attributes {folding = "never", reconcile, twin = "skipped"} {
  rollfuzz.converter {f32 = [index]}
  rollfuzz.converter {i1 = [], index = [f32]}
  rollfuzz.legality "rf.b" {is = "by-types"}
  rollfuzz.legality "rf.c" {is = "by-types"}
  rollfuzz.legality "rf.d" {is = "legal"}
  rollfuzz.legality "rf.e" {is = "legal"}
  rollfuzz.legality "rf.graph" {is = "legal"}
  rollfuzz.legality "rf.br" {is = "by-state", veto_note}
  rollfuzz.legality "rf.ret" {is = "legal"}
  rollfuzz.legality "rf.const" {is = "by-state"}
  rollfuzz.legality "builtin.unrealized_conversion_cast" {is = "legal"}
  rollfuzz.legality "rf.top" {is = "legal"}
  rollfuzz.pattern attributes {rehearse = 5} {
    rollfuzz.do "erase-block" {on = "other 15", index = 3}
    rollfuzz.do "erase" {on = "def 2"}
    rollfuzz.do "replace-op-uses" {values = ["new 0"]}
    rollfuzz.do "replace-with-new" {on = "new 0", op = "rf.e", values = ["new 0"]}
    rollfuzz.do "split-block"
    rollfuzz.do "replace-with-new" {op = "rf.e", types = [index], values = ["operand 1", "new 1", "new 0"]}
  }
  rollfuzz.pattern attributes {root = "rf.b", benefit = 2, converter = 0} {
    rollfuzz.do "replace-multiple" {values = ["argument 0"]}
  }
  rollfuzz.pattern attributes {root = "rf.b", converter = 0} {
    rollfuzz.do "modify-properties" {state = 3}
    rollfuzz.do "replace-with-new" {types = [f32], values = ["new 0", "new 1"]}
  }
  rollfuzz.pattern attributes {root = "rf.a", benefit = 4, converter = 1, rehearse = 8} {
    rollfuzz.do "replace-with-new" {on = "user 0", op = "rf.b", state = 1, types = [f32, f32]}
    rollfuzz.do "erase" {on = "parent 0"}
    rollfuzz.do "erase" {on = "parent 2"}
    rollfuzz.do "modify-two" {on = "user 3", index = 8, cancel}
    rollfuzz.do "modify-properties" {on = "inner 0", state = 3}
    rollfuzz.do "replace-with-new" {on = "parent 0", types = [f32], values = ["new 0"]}
    rollfuzz.do "modify-two" {at = "def 0", index = 6}
  }
  rollfuzz.pattern attributes {root = "rf.a", converter = 0, rehearse = 1} {
    rollfuzz.do "convert-region" {types = [f32, f32], values = ["operand 0", "argument 3"]}
  }
  rollfuzz.pattern attributes {root = "rf.b"} {
    rollfuzz.do "modify-location" {on = "inner 0", cancel}
    rollfuzz.do "replace-with-new" {op = "rf.const", state = 1, types = [f32], values = ["operand 0", "operand 1"]}
  }
  rollfuzz.pattern attributes {root = "rf.a", benefit = 4, converter = 1, rehearse = 8} {
    rollfuzz.do "replace-with-new" {on = "user 0", op = "rf.b", state = 1, types = [f32, f32]}
    rollfuzz.do "erase" {on = "parent 0"}
    rollfuzz.do "erase" {on = "parent 2"}
    rollfuzz.do "modify-two" {on = "user 3", index = 8, cancel}
    rollfuzz.do "modify-properties" {on = "inner 0", state = 3}
    rollfuzz.do "replace-with-new" {on = "parent 0", types = [f32], values = ["new 0"]}
    rollfuzz.do "modify-two" {at = "def 0", index = 6}
  }
  rollfuzz.pattern attributes {root = "rf.a", converter = 1, asks} {
    rollfuzz.do "convert-region" {types = [f32, f32], values = ["new 0", "operand 3"], index = 3}
    rollfuzz.do "modify-to-new-op" {on = "new 0", op = "rf.c", types = [f32, f32]}
    rollfuzz.do "replace-with-new" {op = "rf.b", types = [f32], values = ["new 3"]}
  }
  rollfuzz.pattern attributes {root = "rf.a", when = 3, benefit = 2, converter = 0} {
    rollfuzz.do "erase"
  }
  rollfuzz.pattern attributes {root = "rf.a"} {
    rollfuzz.do "convert" {op = "rf.e"}
  }
}
"rf.top"() ({
^b1(%b1_0: f32):
  %v1 = "rf.b"(%b1_0, %b1_0) <{state = 2}> ({
  ^b2(%b2_0: f32, %b2_1: index):
    %v2:8 = "rf.a"() : () -> (f32, f32, f32, f32, f32, index, f32, index) loc("op2")
    "rf.ret"(%b2_0) : (f32) -> () loc("op3")
  }, {
    %v4 = "rf.e"(%b1_0) : (f32) -> (f32) loc("op4")
    "rf.br"()[^b4] : () -> () loc("op5")
  ^b4(%b4_0: f32):
    "rf.br"()[^b5] : () -> () loc("op6")
  ^b5(%b5_0: f32, %b5_1: f32, %b5_2: f32):
    "rf.ret"() : () -> () loc("op7")
  }) : (f32, f32) -> (index) loc("op1")
  %v8:2 = "rf.b"(%v1, %b1_0) ({
  ^b6(%b6_0: f32):
  }) : (index, f32) -> (f32, f32) loc("op8")
  "rf.b"(%v8#0) : (f32) -> () loc("op9")
  "rf.ret"() : () -> () loc("op10")
}) : () -> () loc("op0")
