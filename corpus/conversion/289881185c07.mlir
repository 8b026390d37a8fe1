rollfuzz.case version 1 attributes {mode = "analysis", listener, keep_casts, twin = "reuse", reuse = "one-class", pass_over = 1165} {
  rollfuzz.converter {i64 = [i64, i1]}
  rollfuzz.converter {i1 = [i32, i32], i32 = [i64], i64 = [f32], f32 = [i64], source = "fails"}
  rollfuzz.fallback {others = "by-types"}
  rollfuzz.legality "rf.a" {is = "by-types"}
  rollfuzz.legality "rf.c" {is = "legal"}
  rollfuzz.legality "rf.d" {is = "legal"}
  rollfuzz.legality "rf.e" {is = "legal"}
  rollfuzz.legality "rf.br" {is = "by-state"}
  rollfuzz.legality "rf.const" {is = "by-types"}
  rollfuzz.legality "builtin.unrealized_conversion_cast" {is = "legal"}
  rollfuzz.legality "rf.top" {is = "legal"}
  rollfuzz.pattern attributes {root = "rf.a", converter = 1, rehearse = 0} {
    rollfuzz.do "inline-block" {on = "def 0", at = "inner 0", values = ["scope 0"], index = 510}
  }
  rollfuzz.pattern attributes {root = "rf.a", converter = 1} {
  }
  rollfuzz.pattern attributes {root = "rf.a", converter = 1} {
  }
}
"rf.top"() ({
}) : () -> () loc("op0")
