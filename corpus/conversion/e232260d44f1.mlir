rollfuzz.case version 1 attributes {mode = "analysis"} {
  rollfuzz.converter {i1 = "fails", i8 = []}
  rollfuzz.legality "rf.a" {is = "illegal"}
  rollfuzz.legality "rf.c" {is = "legal"}
  rollfuzz.legality "rf.d" {is = "legal"}
  rollfuzz.legality "rf.e" {is = "legal"}
  rollfuzz.legality "rf.graph" {is = "legal"}
  rollfuzz.legality "rf.br" {is = "legal"}
  rollfuzz.legality "rf.ret" {is = "legal"}
  rollfuzz.legality "rf.const" {is = "by-state"}
  rollfuzz.legality "builtin.unrealized_conversion_cast" {is = "legal"}
  rollfuzz.legality "rf.top" {is = "legal"}
  rollfuzz.pattern attributes {root = "rf.a", converter = 0, rehearse = 3} {
    rollfuzz.do "create-with-builder-block" {op = "rf.c", state = 1, fold = "operands", types = [i8, i8], values = ["new 0"]}
    rollfuzz.do "erase"
  }
  rollfuzz.pattern attributes {root = "rf.b", plain, rehearse = 2} {
    rollfuzz.do "merge-blocks" {on = "new 0"}
  }
  rollfuzz.pattern attributes {root = "rf.a", converter = 0} {
    rollfuzz.do "convert" {op = "rf.e"}
  }
  rollfuzz.pattern attributes {root = "rf.b", converter = 0} {
    rollfuzz.do "convert" {op = "rf.e"}
  }
}
"rf.top"() ({
  %v1 = "rf.a"() : () -> (i8) loc("op1")
  %v2:2 = "rf.c"(%v1, %v1) : (i8, i8) -> (i8, index) loc("op2")
  "rf.c"(%v2#0) <{fold = "constant-0"}> : (i8) -> () loc("op3")
  %v4 = "rf.b"(%v2#0, %v2#0, %v2#0, %v1) <{state = 1}> {note = 2} : (i8, i8, i8, i8) -> (i8) loc("op4")
  "rf.ret"() : () -> () loc("op5")
}) : () -> () loc("op0")
