rollfuzz.case version 1 attributes {folding = "after-patterns"} {
  rollfuzz.converter {i1 = [i64], i64 = [i1]}
  rollfuzz.converter {i64 = [i64, i1]}
  rollfuzz.legality "rf.b" {is = "by-types"}
  rollfuzz.legality "rf.c" {is = "legal"}
  rollfuzz.legality "rf.d" {is = "legal"}
  rollfuzz.legality "rf.e" {is = "legal"}
  rollfuzz.legality "rf.graph" {is = "legal"}
  rollfuzz.legality "rf.br" {is = "legal"}
  rollfuzz.legality "rf.ret" {is = "legal"}
  rollfuzz.legality "rf.const" {is = "by-types"}
  rollfuzz.legality "builtin.unrealized_conversion_cast" {is = "legal"}
  rollfuzz.legality "rf.top" {is = "legal"}
  rollfuzz.pattern attributes {root = "rf.a", converter = 1, recursive, rehearse = 2} {
    rollfuzz.do "modify-successor" {on = "new 0", fold = "constant-1", cancel}
    rollfuzz.do "move-block" {on = "inner 1", at = "inner 3", state = 3}
    rollfuzz.do "replace" {values = ["original 0"]}
  }
  rollfuzz.pattern attributes {root = "rf.a", benefit = 3, converter = 0} {
    rollfuzz.do "replace" {values = ["scope 1"]}
  }
  rollfuzz.pattern attributes {root = "rf.a", benefit = 4, converter = 0} {
    rollfuzz.do "modify-to-new-block" {index = 20}
    rollfuzz.do "convert" {op = "rf.d", fold = "unbuildable"}
  }
  rollfuzz.pattern attributes {root = "rf.a", converter = 0, rehearse = 0} {
    rollfuzz.do "replace-with-new" {op = "rf.c", fold = "operands", types = [i64], values = ["original 0", "original 0", "original 0", "new-value 1"]}
  }
  rollfuzz.pattern attributes {root = "rf.a", converter = 1} {
    rollfuzz.do "create" {op = "rf.e", values = ["new 1"], index = 63}
    rollfuzz.do "convert" {op = "rf.e"}
  }
  rollfuzz.pattern attributes {root = "rf.a"} {
    rollfuzz.do "convert" {op = "rf.e"}
  }
}
"rf.top"() ({
^b1(%b1_0: i64):
  %v1 = "rf.e"(%b1_0, %b1_0, %b1_0) {note = 1} : (i64, i64, i64) -> (i1) loc("op1")
  %v2 = "rf.e"(%v1, %b1_0) : (i1, i64) -> (i64) loc("op2")
  %v3 = "rf.b"(%v2) : (i64) -> (i1) loc("op3")
  %v4 = "rf.a"(%b1_0, %v2) <{fold = "operands"}> : (i64, i64) -> (i64) loc("op4")
  %v5 = "rf.c"() : () -> (i1) loc("op5")
  %v6 = "rf.c"(%v2, %v4, %b1_0) : (i64, i64, i64) -> (i64) loc("op6")
  %v7 = "builtin.unrealized_conversion_cast"(%v3, %v4) : (i1, i64) -> (i1) loc("op7")
  %v8 = "rf.a"() : () -> (i64) loc("op8")
  "rf.br"()[^b2] : () -> () loc("op9")
^b2(%b2_0: i64):
  "rf.br"(%v8)[^b3] <{state = 1}> : (i64) -> () loc("op10")
^b3(%b3_0: i1):
  "rf.ret"(%v8) : (i64) -> () loc("op11")
}) : () -> () loc("op0")
