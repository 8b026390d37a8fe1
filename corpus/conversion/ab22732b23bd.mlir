rollfuzz.case version 1 attributes {twin = "skipped"} {
  rollfuzz.converter {i1 = [i1, f32], f32 = [i8]}
  rollfuzz.converter {i1 = [f32]}
  rollfuzz.legality "rf.a" {is = "illegal"}
  rollfuzz.legality "rf.b" {is = "by-types"}
  rollfuzz.legality "rf.c" {is = "legal"}
  rollfuzz.legality "rf.d" {is = "illegal"}
  rollfuzz.legality "rf.e" {is = "legal"}
  rollfuzz.legality "rf.graph" {is = "legal"}
  rollfuzz.legality "rf.br" {is = "by-types"}
  rollfuzz.legality "rf.ret" {is = "legal"}
  rollfuzz.legality "builtin.unrealized_conversion_cast" {is = "by-state"}
  rollfuzz.legality "rf.top" {is = "legal"}
  rollfuzz.pattern attributes {root = "rf.b", converter = 0} {
    rollfuzz.do "create" {op = "rf.d", types = [i1], index = 320}
    rollfuzz.do "modify-properties" {fold = "constant-1"}
  }
  rollfuzz.pattern attributes {root = "rf.b", benefit = 2, converter = 1} {
    rollfuzz.do "fail"
    rollfuzz.do "create" {op = "rf.e", types = [i1], values = ["new 0"], index = 484}
    rollfuzz.do "replace" {on = "new 0", values = ["argument 2"]}
    rollfuzz.do "inline-region" {on = "new 2", index = 524}
    rollfuzz.do "replace" {values = ["new 0", "piece 0"]}
  }
  rollfuzz.pattern attributes {converter = 0, rehearse = 3} {
    rollfuzz.do "create" {op = "rf.e", fold = "constant-0", types = [f32, i1], values = ["original 1"]}
    rollfuzz.do "replace-with-new" {op = "rf.d", state = 1, types = [i8], values = ["new 2", "original 1"]}
  }
  rollfuzz.pattern attributes {root = "rf.b", converter = 1} {
    rollfuzz.do "convert" {op = "rf.c", fold = "constant-0"}
    rollfuzz.do "convert" {op = "rf.d", state = 1}
    rollfuzz.do "convert" {op = "rf.d", state = 3}
    rollfuzz.do "create" {op = "builtin.unrealized_conversion_cast", values = ["scope 0", "new 0", "operand 0"]}
  }
  rollfuzz.pattern attributes {root = "rf.d", converter = 1} {
    rollfuzz.do "convert" {op = "rf.e"}
  }
}
"rf.top"() ({
  %v1 = "rf.d"() : () -> (i8) loc("op1")
  %v2 = "rf.b"(%v1, %v1, %v1) <{fold = "unbuildable"}> {note = 1} : (i8, i8, i8) -> (i1) loc("op2")
  %v3:7 = "rf.b"(%v1, %v1) <{state = 1}> : (i8, i8) -> (i8, f32, i8, f32, i8, f32, i1) loc("op3")
}) : () -> () loc("op0")
