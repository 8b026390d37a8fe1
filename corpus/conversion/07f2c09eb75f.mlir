rollfuzz.case version 1 attributes {folding = "after-patterns", reconcile, twin = "no-rollback"} {
  rollfuzz.converter
  rollfuzz.converter {i8 = [i1], target = "fails"}
  rollfuzz.converter
  rollfuzz.fallback {layered}
  rollfuzz.legality "rf.a" {is = "by-state"}
  rollfuzz.legality "rf.b" {is = "illegal"}
  rollfuzz.legality "rf.c" {is = "legal"}
  rollfuzz.legality "rf.d" {is = "legal"}
  rollfuzz.legality "rf.e" {is = "legal"}
  rollfuzz.legality "rf.graph" {is = "legal"}
  rollfuzz.legality "rf.br" {is = "legal"}
  rollfuzz.legality "rf.ret" {is = "legal"}
  rollfuzz.legality "rf.const" {is = "by-types"}
  rollfuzz.legality "builtin.unrealized_conversion_cast" {is = "by-state", veto_note}
  rollfuzz.legality "rf.top" {is = "legal"}
  rollfuzz.legality "rf.func" {is = "by-types"}
  rollfuzz.pattern attributes {root = "rf.a", benefit = 2, converter = 2, recursive, asks} {
    rollfuzz.do "create" {op = "rf.e", types = [i8], values = ["operand 0"], index = 21}
    rollfuzz.do "create" {op = "rf.d", types = [i1], values = ["operand 1"], index = 189}
    rollfuzz.do "merge-blocks" {values = ["new 1", "new 0", "scope 1"], index = 5}
    rollfuzz.do "convert" {op = "rf.const", state = 2}
  }
  rollfuzz.pattern attributes {root = "rf.b", converter = 1, rehearse = 0} {
    rollfuzz.do "replace-multiple" {values = ["operand 0", "operand 0"]}
  }
  rollfuzz.pattern attributes {root = "rf.a", converter = 2} {
    rollfuzz.do "convert" {op = "rf.e"}
  }
  rollfuzz.pattern attributes {root = "rf.b", converter = 1} {
    rollfuzz.do "convert" {op = "rf.e"}
  }
  rollfuzz.pattern attributes {root = "rf.const", converter = 0} {
    rollfuzz.do "convert" {op = "rf.e"}
  }
}
"rf.top"() <{state = 3}> ({
^b1(%b1_0: i8, %b1_1: i1, %b1_2: i1):
  %v1 = "rf.d"(%b1_2) : (i1) -> (i8) loc("op1")
  %v2:2 = "rf.b"(%b1_0, %b1_0) : (i8, i8) -> (i1, i8) loc("op2")
  %v3 = "rf.const"() : () -> (i8) loc("op3")
  %v4 = "rf.a"(%v2#1, %v2#1, %v2#0, %v2#1, %v2#0) {note = 3} : (i8, i8, i1, i8, i1) -> (i8) loc("op4")
  %v5 = "rf.a"(%v3) <{state = 1}> : (i8) -> (i8) loc("op5")
  %v6:2 = "rf.graph"(%b1_2, %b1_2, %v5, %b1_1) ({
  ^b2(%b2_0: i1):
  }) : (i1, i1, i8, i1) -> (i8, i8) loc("op6")
  %v7 = "rf.a"(%v6#1, %v5, %v6#1) {note = 2} : (i8, i8, i8) -> (i8) loc("op7")
  %v8 = "rf.e"(%v5, %v3) ({
  ^b3(%b3_0: i8):
    %v9 = "rf.e"(%b3_0) : (i8) -> (i1) loc("op9")
    %v10:3 = "rf.a"(%v9, %b3_0) : (i1, i8) -> (i1, i1, i1) loc("op10")
    %v11 = "rf.c"(%v10#0, %v9, %v10#0, %v10#0) {note = 3} : (i1, i1, i1, i1) -> (i8) loc("op11")
    "rf.a"(%v10#1, %v10#0) : (i1, i1) -> () loc("op12")
    "rf.c"(%v10#1) : (i1) -> () loc("op13")
  }) : (i8, i8) -> (i1) loc("op8")
  %v14 = "rf.b"() : () -> (i8) loc("op14")
  %v15:5 = "rf.graph"(%v8) ({
  ^b4(%b4_0: i1, %b4_1: i8):
    %v16 = "rf.const"() <{state = 2}> : () -> (i8) loc("op16")
    %v17 = "rf.c"() : () -> (i1) loc("op17")
    %v18 = "rf.d"(%v17) : (i1) -> (i1) loc("op18")
  }, {
  ^b5(%b5_0: i8, %b5_1: i8, %b5_2: i1, %b5_3: i1, %b5_4: i8, %b5_5: i8, %b5_6: i8, %b5_7: i1):
    %v19:2 = "rf.a"(%v20#0) <{state = 3}> : (i1) -> (i1, i8) loc("op19")
    %v20:5 = "rf.b"(%v19#1, %v19#0) : (i8, i1) -> (i1, i1, i8, i1, i8) loc("op20")
    %v21 = "rf.a"(%v20#1, %v20#0, %v20#0) : (i1, i1, i1) -> (i8) loc("op21")
    "rf.d"(%v20#3, %v20#0, %b5_1, %v20#1, %v21) {note = 2} : (i1, i1, i8, i1, i8) -> () loc("op22")
    "rf.ret"() <{state = 3}> : () -> () loc("op23")
  }) : (i1) -> (i8, i1, i1, i8, i1) loc("op15")
  "rf.b"(%v3) : (i8) -> () loc("op24")
  "rf.a"() : () -> () loc("op25")
  %v26 = "rf.a"() : () -> (i8) loc("op26")
  %v27 = "rf.b"(%v26) : (i8) -> (i1) loc("op27")
  %v28 = "rf.b"(%v26) <{state = 3}> {note = 1} : (i8) -> (i1) loc("op28")
  %v29 = "rf.b"(%v28, %b1_1) {note = 1} : (i1, i1) -> (i8) loc("op29")
  "rf.ret"(%v27) : (i1) -> () loc("op30")
}) : () -> () loc("op0")
