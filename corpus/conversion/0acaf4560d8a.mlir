rollfuzz.case version 1 attributes {folding = "after-patterns", listener, no_rollback, twin = "reuse", reuse = "one-class", pass_over = 4384} {
  rollfuzz.converter {i1 = [i8]}
  rollfuzz.fallback {layered}
  rollfuzz.legality "rf.b" {is = "illegal"}
  rollfuzz.legality "rf.c" {is = "legal", recursive = "always"}
  rollfuzz.legality "rf.d" {is = "legal"}
  rollfuzz.legality "rf.e" {is = "legal"}
  rollfuzz.legality "rf.graph" {is = "legal"}
  rollfuzz.legality "rf.br" {is = "legal"}
  rollfuzz.legality "rf.ret" {is = "legal"}
  rollfuzz.legality "rf.const" {is = "by-state"}
  rollfuzz.legality "builtin.unrealized_conversion_cast" {is = "legal"}
  rollfuzz.legality "rf.top" {is = "legal"}
  rollfuzz.legality "rf.func" {is = "by-state"}
  rollfuzz.pattern attributes {root = "rf.a", benefit = 2} {
    rollfuzz.do "modify-properties"
  }
  rollfuzz.pattern attributes {converter = 0, rehearse = 6} {
    rollfuzz.do "merge-blocks" {on = "other 0", values = ["new 1", "original 0", "scope 0", "new 0"], index = 12}
    rollfuzz.do "legalize-op" {on = "def 0"}
    rollfuzz.do "legalize-region" {index = 4}
    rollfuzz.do "merge-blocks" {on = "parent 3", values = ["operand 0"], index = 407}
    rollfuzz.do "modify-operands" {values = ["operand 0"]}
  }
  rollfuzz.pattern attributes {root = "rf.a", benefit = 4} {
    rollfuzz.do "modify-operands" {on = "other 13", values = ["new 3", "new 1"]}
    rollfuzz.do "remap" {values = ["operand 1", "operand 0"]}
    rollfuzz.do "replace-multiple" {on = "new 1", values = ["new 1", "new 0"]}
    rollfuzz.do "modify-operands" {values = ["operand 2", "scope 0", "new 2", "operand 0"]}
  }
  rollfuzz.pattern attributes {root = "rf.b", plain} {
    rollfuzz.do "replace-multiple" {values = ["scope 0"]}
  }
  rollfuzz.pattern attributes {root = "rf.a"} {
    rollfuzz.do "convert" {op = "rf.e"}
  }
  rollfuzz.pattern attributes {root = "rf.b", converter = 0} {
    rollfuzz.do "convert" {op = "rf.e"}
  }
}
"rf.top"() ({
^b1(%b1_0: i1):
  %v1:2 = "rf.d"(%b1_0) ({
    %v2 = "rf.b"(%b1_0, %b1_0, %b1_0) <{state = 3}> : (i1, i1, i1) -> (i8) loc("op2")
    %v3:6 = "rf.a"(%v2) ({
    ^b3(%b3_0: i1):
      "rf.br"()[^b4] <{state = 1}> : () -> () loc("op4")
    ^b4(%b4_0: i1, %b4_1: i1):
      "rf.ret"() : () -> () loc("op5")
    }) : (i8) -> (i1, i1, i32, i1, i1, i1) loc("op3")
    %v6 = "rf.d"(%v3#0, %v3#1) ({
    ^b5(%b5_0: i8, %b5_1: i32, %b5_2: i8):
      "rf.ret"(%b1_0) : (i1) -> () loc("op7")
    }) : (i1, i1) -> (i32) loc("op6")
    "rf.br"()[^b6] : () -> () loc("op8")
  ^b6(%b6_0: i8):
    %v9:2 = "rf.b"(%b6_0) <{state = 3}> : (i8) -> (i1, i8) loc("op9")
    "rf.ret"(%v9#1, %v3#0) : (i8, i1) -> () loc("op10")
  }, {
  ^b7(%b7_0: i1, %b7_1: i1):
    %v11 = "rf.b"() ({
    ^b8(%b8_0: i1):
      "rf.ret"() : () -> () loc("op12")
    }) {note = 3} : () -> (i32) loc("op11")
  }) {note = 2} : (i1) -> (i32, i32) loc("op1")
  %v13 = "rf.graph"(%v1#0) ({
  ^b9(%b9_0: i32):
    %v14 = "rf.a"(%v15, %b1_0, %v15, %v14) <{state = 2}> ({
    ^b10:
    }) : (i8, i1, i8, i1) -> (i1) loc("op14")
    %v15 = "rf.b"(%b1_0) <{state = 3}> {note = 2} : (i1) -> (i8) loc("op15")
  }) {note = 2} : (i32) -> (i32) loc("op13")
  %v16 = "rf.d"(%b1_0, %b1_0) <{state = 2}> {note = 3} : (i1, i1) -> (i8) loc("op16")
  "rf.b"(%v16, %v1#0) {note = 3} : (i8, i32) -> () loc("op17")
  "rf.graph"(%v16, %v16, %b1_0, %b1_0) ({
  ^b11(%b11_0: i1, %b11_1: i1):
    %v19 = "rf.e"(%b11_1, %b11_0, %b11_0, %b11_0) : (i1, i1, i1, i1) -> (i8) loc("op19")
    %v20 = "rf.graph"(%v19, %v19, %v1#0, %b11_0) <{state = 2}> ({
      %v21:2 = "rf.graph"(%b1_0) ({
      ^b13(%b13_0: i1, %b13_1: i1):
      }) : (i1) -> (i1, i1) loc("op21")
      %v22:2 = "rf.e"() <{state = 2}> ({
      ^b14(%b14_0: i1):
        %v23 = "rf.e"(%b11_1) {note = 1} : (i1) -> (i8) loc("op23")
        "rf.br"()[^b15] <{state = 2}> : () -> () loc("op24")
      ^b15(%b15_0: i32, %b15_1: i32):
        "rf.ret"() : () -> () loc("op25")
      }, {
      ^b16(%b16_0: i32):
        %v26:2 = "rf.a"(%v19) ({
        ^b17(%b17_0: i1, %b17_1: i8, %b17_2: i1):
        }) : (i8) -> (i8, i32) loc("op26")
        "rf.ret"(%v26#1) : (i32) -> () loc("op27")
      }) : () -> (i1, i1) loc("op22")
      %v28 = "rf.a"(%b11_1, %v1#0) : (i1, i32) -> (i8) loc("op28")
      %v29:6 = "rf.graph"() ({
      ^b18(%b18_0: i1, %b18_1: i1):
        %v30 = "rf.b"(%v28) {note = 2} : (i8) -> (i8) loc("op30")
        "rf.ret"() : () -> () loc("op31")
      }) : () -> (i1, i32, i8, i1, i1, i8) loc("op29")
      "rf.ret"(%v29#5, %v29#0) <{state = 3}> : (i8, i1) -> () loc("op32")
    }) {note = 3} : (i8, i8, i32, i1) -> (i8) loc("op20")
    "rf.ret"() : () -> () loc("op33")
  }) : (i8, i8, i1, i1) -> () loc("op18")
  %v34:2 = "rf.a"(%v13, %v1#1, %v16, %v13) <{state = 2}> {note = 1} : (i32, i32, i8, i32) -> (i1, i8) loc("op34")
  "rf.e"(%v13) ({
  ^b19(%b19_0: i32):
    %v36:2 = "rf.a"(%v13) ({
    ^b20(%b20_0: i32):
      %v37:3 = "rf.d"(%v1#1) {note = 2} : (i32) -> (i1, i32, i32) loc("op37")
      "rf.ret"(%v37#0) : (i1) -> () loc("op38")
    }) : (i32) -> (i32, i8) loc("op36")
  }) : (i32) -> () loc("op35")
  %v39:2 = "rf.a"(%v34#0, %v13, %v1#0, %b1_0, %v1#0, %v1#0, %v16, %v34#0) ({
  ^b21(%b21_0: i8, %b21_1: i8):
    %v40 = "rf.graph"(%b21_0, %b21_1, %b1_0, %b21_0) ({
    ^b22(%b22_0: i1, %b22_1: i32):
      %v41 = "rf.graph"(%b22_1, %b22_1) ({
      ^b23:
      }) : (i32, i32) -> (i8) loc("op41")
      "rf.ret"() : () -> () loc("op42")
    }) : (i8, i8, i1, i8) -> (i1) loc("op40")
  }) : (i1, i32, i32, i1, i32, i32, i8, i1) -> (i8, i32) loc("op39")
  %v43 = "rf.a"(%v39#0, %v39#0) {note = 2} : (i8, i8) -> (i32) loc("op43")
  %v44:2 = "rf.b"(%v13, %v39#1, %v34#0) : (i32, i32, i1) -> (i1, i32) loc("op44")
  %v45 = "rf.b"(%v34#0, %v39#1) <{state = 1}> {note = 1} : (i1, i32) -> (i8) loc("op45")
  %v46 = "rf.a"(%v43, %v45, %v44#0) : (i32, i8, i1) -> (i1) loc("op46")
  %v47 = "rf.a"(%v44#0, %v44#1) : (i1, i32) -> (i32) loc("op47")
  %v48 = "rf.c"() ({
  ^b24(%b24_0: i1, %b24_1: i1, %b24_2: i8, %b24_3: i1):
  }) : () -> (i32) loc("op48")
  %v49 = "rf.d"(%v16, %v48) : (i8, i32) -> (i1) loc("op49")
  "rf.ret"() : () -> () loc("op50")
}) : () -> () loc("op0")
