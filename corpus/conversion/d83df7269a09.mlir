rollfuzz.case version 1 attributes {misuse} {
  rollfuzz.converter {i1 = [i8]}
  rollfuzz.converter {source = "missing"}
  rollfuzz.converter
  rollfuzz.legality "rf.a" {is = "by-types"}
  rollfuzz.legality "rf.b" {is = "by-types"}
  rollfuzz.legality "rf.c" {is = "legal"}
  rollfuzz.legality "rf.d" {is = "legal"}
  rollfuzz.legality "rf.e" {is = "legal", recursive = "without-note"}
  rollfuzz.legality "rf.graph" {is = "legal"}
  rollfuzz.legality "rf.br" {is = "legal"}
  rollfuzz.legality "rf.ret" {is = "by-state"}
  rollfuzz.legality "rf.const" {is = "by-state"}
  rollfuzz.legality "builtin.unrealized_conversion_cast" {is = "legal"}
  rollfuzz.legality "rf.top" {is = "legal"}
  rollfuzz.pattern attributes {root = "rf.b", converter = 1} {
    rollfuzz.do "replace-with-new" {op = "rf.d", fold = "constant-1", types = [i8], values = ["new 0", "new 1"]}
    rollfuzz.do "create" {op = "rf.c", fold = "operands", types = [i8], values = ["operand 0", "operand 2"], index = 3}
    rollfuzz.do "leave-modification-open" {on = "new 0"}
    rollfuzz.do "create" {at = "new 1", op = "builtin.unrealized_conversion_cast", types = [i8, i8], values = ["original 0"], index = 184}
    rollfuzz.do "replace-with-new" {op = "builtin.unrealized_conversion_cast", types = [i1], values = ["new 0"]}
    rollfuzz.do "convert" {op = "rf.d", state = 3}
    rollfuzz.do "convert" {op = "rf.c", fold = "unbuildable", index = 2}
  }
  rollfuzz.pattern attributes {root = "rf.b"} {
    rollfuzz.do "create" {op = "rf.d", fold = "constant-1", types = [i8], values = ["operand 1", "operand 1"]}
    rollfuzz.do "replace" {on = "other 4", values = ["new 0", "new 0", "scope 1", "operand 0"]}
    rollfuzz.do "replace" {values = ["original 0"]}
  }
  rollfuzz.pattern attributes {root = "rf.b", converter = 1} {
    rollfuzz.do "convert" {op = "rf.e"}
  }
  rollfuzz.pattern attributes {root = "rf.ret", converter = 2} {
    rollfuzz.do "convert" {op = "rf.e"}
  }
}
"rf.top"() ({
  "rf.d"() ({
  ^b2(%b2_0: i1, %b2_1: i8, %b2_2: i1):
    %v2:2 = "rf.c"(%b2_0, %b2_1, %b2_1) <{fold = "in-place"}> : (i1, i8, i8) -> (i1, i1) loc("op2")
  }) : () -> () loc("op1")
  %v3 = "rf.e"() {note = 3} : () -> (i1) loc("op3")
  %v4 = "rf.d"(%v3) <{state = 1}> ({
  ^b3(%b3_0: i8):
    %v5 = "rf.c"(%b3_0, %b3_0) <{fold = "unbuildable"}> ({
    ^b4(%b4_0: i8, %b4_1: i8):
    }, {
    ^b5:
    }) : (i8, i8) -> (i1) loc("op5")
    "rf.ret"(%b3_0) : (i8) -> () loc("op6")
  }) {note = 2} : (i1) -> (i1) loc("op4")
  %v7 = "rf.e"(%v4) ({
  ^b6(%b6_0: i8, %b6_1: i8):
    %v8 = "rf.b"(%b6_1, %b6_1) ({
    }) : (i8, i8) -> (i1) loc("op8")
  }) {note = 1} : (i1) -> (i8) loc("op7")
  "rf.ret"() : () -> () loc("op9")
}) : () -> () loc("op0")
