rollfuzz.case version 1 attributes {detached, keep_casts} {
  rollfuzz.converter {i1 = [], i64 = [], f32 = [i64, i64, i64]}
  rollfuzz.converter {i1 = [i1, i64], i64 = [i64, i64], source = "missing"}
  rollfuzz.legality "rf.c" {is = "legal"}
  rollfuzz.legality "rf.d" {is = "by-state"}
  rollfuzz.legality "rf.e" {is = "legal", recursive = "without-note"}
  rollfuzz.legality "rf.br" {is = "legal"}
  rollfuzz.legality "rf.ret" {is = "legal"}
  rollfuzz.legality "rf.const" {is = "illegal"}
  rollfuzz.legality "builtin.unrealized_conversion_cast" {is = "legal"}
  rollfuzz.legality "rf.top" {is = "by-state"}
  rollfuzz.pattern attributes {root = "rf.top", converter = 1} {
    rollfuzz.do "create-block" {index = 4}
    rollfuzz.do "convert" {op = "rf.e", index = 61}
  }
  rollfuzz.pattern attributes {converter = 1, rehearse = 1} {
    rollfuzz.do "replace-multiple" {values = ["operand 1", "scope 2", "operand 0"]}
  }
  rollfuzz.pattern attributes {root = "rf.top", converter = 0} {
    rollfuzz.do "flatten-region" {index = 618}
    rollfuzz.do "convert" {op = "rf.b", index = 278}
  }
  rollfuzz.pattern attributes {root = "rf.b", converter = 0, rehearse = 7} {
    rollfuzz.do "erase" {on = "inner 0"}
    rollfuzz.do "flatten-region" {on = "def 1", state = 3}
    rollfuzz.do "convert" {op = "builtin.unrealized_conversion_cast", index = 21}
    rollfuzz.do "flatten-region" {index = 4}
    rollfuzz.do "fail"
    rollfuzz.do "convert" {op = "rf.c", index = 4}
  }
}
"rf.top"() <{state = 3}> ({
}) : () -> () loc("op0")
