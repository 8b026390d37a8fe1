rollfuzz.case version 1 attributes {mode = "full", detached, no_rollback, twin = "reuse", reuse = "one-class"} {
  rollfuzz.converter {i8 = [f32], target = "fails"}
  rollfuzz.converter {i1 = [i8, f32], i8 = "fails", f32 = [i8]}
  rollfuzz.fallback {layered}
  rollfuzz.legality "rf.a" {is = "by-types", recursive = "always", veto_note}
  rollfuzz.legality "rf.b" {is = "by-types"}
  rollfuzz.legality "rf.c" {is = "by-state", veto_note}
  rollfuzz.legality "rf.d" {is = "illegal"}
  rollfuzz.legality "rf.e" {is = "legal"}
  rollfuzz.legality "rf.graph" {is = "legal"}
  rollfuzz.legality "rf.br" {is = "legal"}
  rollfuzz.legality "rf.ret" {is = "legal"}
  rollfuzz.legality "rf.const" {is = "by-types", veto_note}
  rollfuzz.legality "builtin.unrealized_conversion_cast" {is = "legal"}
  rollfuzz.legality "rf.top" {is = "legal"}
  rollfuzz.legality "rf.func" {is = "by-types"}
  rollfuzz.pattern attributes {root = "rf.d", converter = 1, one_to_one, asks} {
    rollfuzz.do "modify-two" {index = 3}
  }
  rollfuzz.pattern attributes {root = "rf.d", benefit = 4, converter = 1} {
    rollfuzz.do "replace-with-new" {op = "rf.d", types = [i8], values = ["operand 2", "original 1", "original 0", "new 0"]}
  }
  rollfuzz.pattern attributes {root = "rf.d", converter = 1} {
    rollfuzz.do "remap" {values = ["new 2"]}
    rollfuzz.do "convert-results"
  }
  rollfuzz.pattern attributes {converter = 0} {
    rollfuzz.do "modify-location"
  }
  rollfuzz.pattern attributes {root = "rf.d", benefit = 2, converter = 1, rehearse = 0} {
    rollfuzz.do "modify-attribute" {index = 467}
  }
  rollfuzz.pattern attributes {root = "rf.d", converter = 0} {
    rollfuzz.do "replace" {values = ["new 0", "operand 1", "operand 1"]}
    rollfuzz.do "create" {at = "other 2", op = "rf.d", types = [i8, i8], values = ["new 3", "operand 0", "new 2"]}
    rollfuzz.do "flatten-region" {index = 7}
    rollfuzz.do "erase-block" {state = 3, index = 593}
    rollfuzz.do "convert-signature" {types = [i8], index = 24}
    rollfuzz.do "modify-two"
  }
  rollfuzz.pattern attributes {root = "rf.a", converter = 1} {
    rollfuzz.do "convert" {op = "rf.e"}
  }
  rollfuzz.pattern attributes {root = "rf.b", converter = 1} {
    rollfuzz.do "convert" {op = "rf.e"}
  }
  rollfuzz.pattern attributes {root = "rf.c", converter = 1} {
    rollfuzz.do "convert" {op = "rf.e"}
  }
  rollfuzz.pattern attributes {root = "rf.d", converter = 1} {
    rollfuzz.do "convert" {op = "rf.e"}
  }
}
"rf.top"() ({
  "rf.br"()[^b3, ^b4] <{state = 3}> : () -> () loc("op1")
^b2(%b2_0: i8):
  "rf.br"()[^b2] <{state = 1}> : () -> () loc("op2")
^b3(%b3_0: f32):
  %v3 = "rf.d"(%b3_0, %b3_0, %b3_0) : (f32, f32, f32) -> (f32) loc("op3")
  "rf.br"()[^b2] : () -> () loc("op4")
^b4(%b4_0: i1):
  "rf.b"(%b4_0) : (i1) -> () loc("op5")
  %v6 = "rf.e"(%b4_0) <{state = 1}> {note = 1} : (i1) -> (i1) loc("op6")
  "rf.ret"(%v6) : (i1) -> () loc("op7")
}) : () -> () loc("op0")
