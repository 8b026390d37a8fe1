rollfuzz.case version 1 attributes {mode = "full", twin = "reuse", reuse = "by-size"} {
  rollfuzz.converter {f32 = [i64, f32, i64], source = "fails"}
  rollfuzz.converter {f32 = [f32, i64, f32], target = "missing"}
  rollfuzz.legality "rf.a" {is = "illegal"}
  rollfuzz.legality "rf.c" {is = "legal"}
  rollfuzz.legality "rf.d" {is = "legal"}
  rollfuzz.legality "rf.e" {is = "legal"}
  rollfuzz.legality "rf.graph" {is = "illegal"}
  rollfuzz.legality "rf.br" {is = "by-state"}
  rollfuzz.legality "rf.const" {is = "illegal"}
  rollfuzz.legality "builtin.unrealized_conversion_cast" {is = "by-state"}
  rollfuzz.legality "rf.top" {is = "legal"}
  rollfuzz.pattern attributes {root = "rf.ret", benefit = 2, converter = 1} {
    rollfuzz.do "replace-with-new" {op = "rf.c"}
    rollfuzz.do "create" {op = "rf.graph", types = [f32], values = ["operand 0"]}
  }
  rollfuzz.pattern attributes {root = "rf.b", converter = 0} {
    rollfuzz.do "convert" {op = "rf.e"}
  }
  rollfuzz.pattern attributes {root = "rf.a", converter = 1, rehearse = 6} {
    rollfuzz.do "flatten-region" {index = 397}
    rollfuzz.do "remap" {values = ["scope 0"]}
    rollfuzz.do "create" {op = "rf.c", types = [f32], values = ["original 0"]}
    rollfuzz.do "legalize-region" {index = 527}
    rollfuzz.do "replace" {values = ["new 0"]}
  }
  rollfuzz.pattern attributes {root = "rf.b", converter = 1, rehearse = 2} {
    rollfuzz.do "replace" {values = ["scope 0"]}
  }
  rollfuzz.pattern attributes {root = "rf.a"} {
    rollfuzz.do "convert" {op = "rf.e"}
  }
  rollfuzz.pattern attributes {root = "rf.b", converter = 0} {
    rollfuzz.do "convert" {op = "rf.e"}
  }
  rollfuzz.pattern attributes {root = "rf.ret", converter = 1} {
    rollfuzz.do "convert" {op = "rf.e"}
  }
}
"rf.top"() <{state = 3}> ({
  "rf.a"() <{state = 3}> : () -> () loc("op1")
  %v2 = "rf.b"() : () -> (f32) loc("op2")
  %v3:2 = "rf.b"(%v2) : (f32) -> (i64, f32) loc("op3")
  "rf.a"(%v3#0, %v3#1) : (i64, f32) -> () loc("op4")
  %v5 = "rf.b"(%v2) <{state = 2}> : (f32) -> (f32) loc("op5")
  %v6 = "rf.a"() : () -> (f32) loc("op6")
  "rf.ret"() : () -> () loc("op7")
}) : () -> () loc("op0")
