rollfuzz.case version 1 attributes {keep_casts, twin = "heap"} {
  rollfuzz.converter {i8 = []}
  rollfuzz.converter {i8 = [f32], f32 = [i1]}
  rollfuzz.converter {i8 = [i1, i1]}
  rollfuzz.legality "rf.a" {is = "illegal"}
  rollfuzz.legality "rf.b" {is = "illegal"}
  rollfuzz.legality "rf.d" {is = "legal"}
  rollfuzz.legality "rf.e" {is = "legal"}
  rollfuzz.legality "rf.graph" {is = "legal"}
  rollfuzz.legality "rf.br" {is = "legal"}
  rollfuzz.legality "rf.ret" {is = "legal"}
  rollfuzz.legality "rf.const" {is = "by-state"}
  rollfuzz.legality "builtin.unrealized_conversion_cast" {is = "by-state"}
  rollfuzz.legality "rf.top" {is = "legal"}
  rollfuzz.pattern attributes {root = "rf.c", benefit = 2, converter = 2} {
    rollfuzz.do "legalize-op" {on = "other 0"}
    rollfuzz.do "modify-attribute" {index = 24}
  }
  rollfuzz.pattern attributes {root = "rf.c", benefit = 2, converter = 2} {
    rollfuzz.do "replace-multiple" {values = ["operand 2"]}
  }
  rollfuzz.pattern attributes {root = "rf.c", benefit = 3, converter = 0} {
    rollfuzz.do "replace" {on = "inner 0", values = ["argument 0", "operand 1"]}
    rollfuzz.do "modify-location"
  }
  rollfuzz.pattern attributes {root = "rf.a", converter = 2} {
    rollfuzz.do "move-before" {on = "new 0"}
    rollfuzz.do "remap" {values = ["scope 0"]}
    rollfuzz.do "create" {op = "rf.e", types = [i1], values = ["new 0"], index = 245}
    rollfuzz.do "erase-results"
  }
  rollfuzz.pattern attributes {root = "rf.c", converter = 0} {
    rollfuzz.do "create" {op = "rf.e", values = ["new-value 0"], index = 32}
    rollfuzz.do "create-block-with-builder-op" {state = 2, fold = "operands", types = [i8, i1]}
    rollfuzz.do "replace" {values = ["new 0", "new 2", "operand 1", "new 1"]}
  }
  rollfuzz.pattern attributes {root = "rf.c", converter = 0} {
    rollfuzz.do "modify-properties"
    rollfuzz.do "convert-signature" {types = [i1, f32], values = ["new 0"], index = 292}
  }
  rollfuzz.pattern attributes {root = "rf.a", converter = 2} {
    rollfuzz.do "convert" {op = "rf.e"}
  }
}
"rf.top"() <{state = 2}> ({
^b1(%b1_0: i1, %b1_1: f32):
  %v1 = "rf.d"(%b1_1) : (f32) -> (i1) loc("op1")
  %v2 = "rf.c"(%v1, %b1_1) <{fold = "constant-1"}> : (i1, f32) -> (i8) loc("op2")
  %v3 = "rf.a"(%v1) <{fold = "operands", state = 2}> ({
  ^b2(%b2_0: i1):
    "rf.ret"() : () -> () loc("op4")
  }) : (i1) -> (i1) loc("op3")
  "rf.ret"() : () -> () loc("op5")
}) : () -> () loc("op0")
