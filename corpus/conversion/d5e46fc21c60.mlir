rollfuzz.case version 1 attributes {detached, misuse, twin = "reuse", reuse = "one-class"} {
  rollfuzz.converter {i1 = [index], i64 = [f32], f32 = [i1], index = [i64, i1], source = "missing"}
  rollfuzz.converter {i1 = [index, index], f32 = [], index = [i64, index]}
  rollfuzz.converter {f32 = [f32, i64], index = [i64]}
  rollfuzz.fallback {others = "illegal"}
  rollfuzz.legality "rf.a" {is = "by-state"}
  rollfuzz.legality "rf.c" {is = "legal"}
  rollfuzz.legality "rf.d" {is = "legal"}
  rollfuzz.legality "rf.e" {is = "legal"}
  rollfuzz.legality "rf.graph" {is = "legal"}
  rollfuzz.legality "rf.br" {is = "legal"}
  rollfuzz.legality "rf.ret" {is = "by-types", veto_note}
  rollfuzz.legality "rf.const" {is = "by-state"}
  rollfuzz.legality "builtin.unrealized_conversion_cast" {is = "legal"}
  rollfuzz.legality "rf.top" {is = "legal"}
  rollfuzz.pattern attributes {converter = 2} {
    rollfuzz.do "erase"
  }
  rollfuzz.pattern attributes {root = "rf.c", when = 1, converter = 0, rehearse = 3} {
    rollfuzz.do "convert" {op = "rf.c"}
    rollfuzz.do "modify-to-new-block" {on = "new 0"}
  }
  rollfuzz.pattern attributes {root = "rf.e", when = 0, converter = 1} {
    rollfuzz.do "replace-with-new" {on = "other 8", op = "rf.d", types = [i64], values = ["new 2"]}
    rollfuzz.do "convert" {op = "rf.e", index = 6}
  }
  rollfuzz.pattern attributes {root = "rf.e", converter = 0} {
    rollfuzz.do "erase-op-in-erased" {on = "def 0"}
    rollfuzz.do "replace-multiple" {values = ["new 3"]}
  }
  rollfuzz.pattern attributes {root = "rf.d", benefit = 3, converter = 1} {
    rollfuzz.do "erase-op-in-erased"
    rollfuzz.do "modify-successor" {index = 2}
  }
  rollfuzz.pattern attributes {root = "rf.b", converter = 1} {
    rollfuzz.do "replace-with-new" {op = "rf.d", values = ["new 0"]}
  }
}
"rf.top"() ({
}) : () -> () loc("op0")
