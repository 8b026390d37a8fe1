rollfuzz.case version 1 attributes {keep_casts} {
  rollfuzz.converter {i1 = [], i8 = [i1], source = "missing"}
  rollfuzz.converter {i8 = [f32, i8]}
  rollfuzz.legality "rf.c" {is = "legal"}
  rollfuzz.legality "rf.d" {is = "legal"}
  rollfuzz.legality "rf.e" {is = "legal"}
  rollfuzz.legality "rf.graph" {is = "legal"}
  rollfuzz.legality "rf.br" {is = "legal"}
  rollfuzz.legality "rf.ret" {is = "by-state"}
  rollfuzz.legality "rf.const" {is = "by-types"}
  rollfuzz.legality "builtin.unrealized_conversion_cast" {is = "legal"}
  rollfuzz.legality "rf.top" {is = "legal"}
  rollfuzz.pattern attributes {root = "rf.b", benefit = 2, converter = 1} {
    rollfuzz.do "modify-properties" {on = "user 5", state = 3}
    rollfuzz.do "convert-signature" {types = [i8, i8], values = ["new 1", "original 4"], index = 24}
    rollfuzz.do "replace-multiple" {values = ["operand 0"]}
  }
  rollfuzz.pattern attributes {root = "rf.b"} {
    rollfuzz.do "forward" {index = 22}
  }
  rollfuzz.pattern attributes {root = "rf.a", converter = 1, rehearse = 2} {
    rollfuzz.do "inline-block" {on = "inner 0", at = "parent 1", values = ["new 4", "piece 1"]}
  }
  rollfuzz.pattern attributes {root = "rf.a", converter = 0} {
    rollfuzz.do "replace-multiple" {values = ["operand 1", "scope 0"]}
  }
  rollfuzz.pattern attributes {root = "rf.a", converter = 1, rehearse = 2} {
    rollfuzz.do "erase"
  }
  rollfuzz.pattern attributes {root = "rf.a", converter = 0, rehearse = 2} {
    rollfuzz.do "forward" {index = 182}
  }
  rollfuzz.pattern attributes {root = "rf.a", converter = 0} {
    rollfuzz.do "convert" {op = "rf.e"}
  }
}
"rf.top"() <{state = 1}> ({
  %v1 = "rf.a"() <{state = 3}> ({
  ^b2(%b2_0: i1):
  }) {note = 1} : () -> (i8) loc("op1")
  %v2 = "rf.b"(%v1) : (i8) -> (f32) loc("op2")
}) : () -> () loc("op0")
