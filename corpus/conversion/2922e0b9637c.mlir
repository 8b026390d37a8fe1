rollfuzz.case version 1 attributes {keep_casts} {
  rollfuzz.converter {i64 = [i64, i8, i64]}
  rollfuzz.legality "rf.a" {is = "illegal"}
  rollfuzz.legality "rf.c" {is = "legal", recursive = "without-note"}
  rollfuzz.legality "rf.d" {is = "illegal"}
  rollfuzz.legality "rf.e" {is = "legal"}
  rollfuzz.legality "rf.graph" {is = "by-state"}
  rollfuzz.legality "rf.br" {is = "by-types"}
  rollfuzz.legality "rf.ret" {is = "legal"}
  rollfuzz.legality "rf.const" {is = "by-types"}
  rollfuzz.legality "rf.top" {is = "legal"}
  rollfuzz.pattern attributes {root = "rf.a", converter = 0} {
    rollfuzz.do "fail"
    rollfuzz.do "convert-region" {types = [i64], values = ["operand 1", "new 2"]}
    rollfuzz.do "modify-operands" {values = ["piece 2"]}
  }
  rollfuzz.pattern attributes {root = "rf.b", benefit = 2, converter = 0, generates = "rf.b"} {
    rollfuzz.do "modify-operands" {on = "new 3", values = ["scope 1", "scope 1"]}
    rollfuzz.do "clone"
    rollfuzz.do "convert" {op = "rf.e", fold = "constant-1", index = 415}
  }
  rollfuzz.pattern attributes {root = "rf.a", benefit = 4, converter = 0} {
    rollfuzz.do "modify-attribute" {on = "parent 1", fold = "constant-0", index = 619}
  }
  rollfuzz.pattern attributes {root = "rf.b", converter = 0, generates = "rf.d", rehearse = 1} {
    rollfuzz.do "replace-multiple" {values = ["new 1"]}
  }
  rollfuzz.pattern attributes {root = "rf.a", generates = "rf.e"} {
    rollfuzz.do "convert" {op = "rf.d", fold = "in-place"}
  }
  rollfuzz.pattern attributes {root = "rf.a", benefit = 4, converter = 0} {
    rollfuzz.do "create" {op = "rf.d", fold = "in-place", types = [i8, i64], values = ["original 0", "new 3", "new 1"]}
    rollfuzz.do "fail"
    rollfuzz.do "create" {fold = "unbuildable", types = [i8], values = ["new 4"], index = 572}
    rollfuzz.do "modify-location" {fold = "unbuildable", index = 2}
  }
  rollfuzz.pattern attributes {root = "rf.a", converter = 0} {
    rollfuzz.do "convert" {op = "rf.e"}
  }
  rollfuzz.pattern attributes {root = "rf.b", converter = 0} {
    rollfuzz.do "convert" {op = "rf.e"}
  }
}
"rf.top"() ({
^b1(%b1_0: i64):
  %v1:2 = "rf.b"() ({
  }) : () -> (i8, i64) loc("op1")
  %v2 = "rf.a"(%v1#1, %v1#1, %v1#1) <{fold = "constant-0", state = 1}> ({
  ^b2(%b2_0: i8):
  }) : (i64, i64, i64) -> (i64) loc("op2")
  "rf.b"(%v1#0) <{fold = "constant-0", state = 2}> {note = 3} : (i8) -> () loc("op3")
  "rf.b"(%v1#0) <{state = 3}> : (i8) -> () loc("op4")
  "rf.a"(%v1#0) <{fold = "operands"}> : (i8) -> () loc("op5")
  %v6 = "rf.c"(%v1#0, %v1#0) <{fold = "constant-1"}> : (i8, i8) -> (i64) loc("op6")
  %v7:2 = "rf.a"() <{fold = "constant-1"}> : () -> (i64, i64) loc("op7")
  "rf.br"(%b1_0)[^b3] : (i64) -> () loc("op8")
^b3:
  "rf.ret"() : () -> () loc("op9")
}) : () -> () loc("op0")
