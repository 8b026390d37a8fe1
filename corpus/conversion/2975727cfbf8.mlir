rollfuzz.case version 1 attributes {mode = "full", folding = "never", reconcile, twin = "reuse", reuse = "by-size"} {
  rollfuzz.converter {i1 = [i8, i1], i8 = [i1], i32 = [i8, i1], style = "by-value", keeps_odd}
  rollfuzz.converter {i1 = [i32]}
  rollfuzz.fallback {layered}
  rollfuzz.legality "rf.a" {is = "by-types"}
  rollfuzz.legality "rf.b" {is = "by-state"}
  rollfuzz.legality "rf.c" {is = "legal"}
  rollfuzz.legality "rf.d" {is = "legal"}
  rollfuzz.legality "rf.e" {is = "legal"}
  rollfuzz.legality "rf.br" {is = "legal"}
  rollfuzz.legality "rf.ret" {is = "legal"}
  rollfuzz.legality "rf.const" {is = "by-state"}
  rollfuzz.legality "builtin.unrealized_conversion_cast" {is = "by-types"}
  rollfuzz.legality "rf.top" {is = "legal"}
  rollfuzz.legality "rf.func" {is = "by-types", veto_note}
  rollfuzz.pattern attributes {root = "rf.b", benefit = 3, rehearse = 4} {
    rollfuzz.do "flatten-region" {fold = "constant-1", index = 13}
    rollfuzz.do "modify-to-new-op" {op = "rf.d", types = [i1]}
  }
  rollfuzz.pattern attributes {root = "rf.a", benefit = 2, converter = 0} {
    rollfuzz.do "legalize-op"
    rollfuzz.do "replace-with-new" {on = "user 0", state = 1, types = [i8], values = ["scope 0"]}
  }
  rollfuzz.pattern attributes {root = "rf.a", benefit = 2, converter = 0} {
    rollfuzz.do "merge-blocks" {index = 1}
    rollfuzz.do "replace-uses"
    rollfuzz.do "replace-with-new" {on = "def 0", op = "rf.e", types = [i8, i8], values = ["new 0"]}
    rollfuzz.do "replace-with-new" {op = "rf.e", values = ["scope 0"]}
    rollfuzz.do "convert-signature" {types = [i1, i8], values = ["piece 2"], index = 2}
    rollfuzz.do "forward" {index = 3}
  }
}
"rf.top"() ({
^b1(%b1_0: i1):
  %v1 = "rf.e"(%b1_0, %b1_0) : (i1, i1) -> (i32) loc("op1")
  %v2 = "rf.b"(%v1) ({
    %v3 = "rf.a"(%v1, %b1_0) <{state = 3}> : (i32, i1) -> (i8) loc("op3")
    %v4 = "rf.d"(%b1_0) : (i1) -> (i32) loc("op4")
    %v5 = "rf.a"(%b1_0, %v1) ({
    ^b3(%b3_0: i8, %b3_1: i8):
      "rf.b"(%b3_1, %b3_0, %b3_0, %v4) : (i8, i8, i8, i32) -> () loc("op6")
      %v7 = "rf.e"(%b3_1) <{state = 1}> ({
      ^b4(%b4_0: i8):
        "rf.ret"(%b4_0) : (i8) -> () loc("op8")
      }, {
      ^b5(%b5_0: i32):
      }) {note = 2} : (i8) -> (i1) loc("op7")
      "rf.ret"(%v7) : (i1) -> () loc("op9")
    }) : (i1, i32) -> (i8) loc("op5")
    %v10:7 = "rf.b"(%v5, %v3, %v4) ({
    ^b6(%b6_0: i32):
      %v11 = "builtin.unrealized_conversion_cast"(%v5) : (i8) -> (i8) loc("op11")
      "rf.ret"() : () -> () loc("op12")
    }, {
    ^b7(%b7_0: i1):
    }) {note = 3} : (i8, i8, i32) -> (i32, i8, i32, i1, i8, i32, i1) loc("op10")
    "rf.ret"() : () -> () loc("op13")
  }) {note = 2} : (i32) -> (i8) loc("op2")
  %v14 = "rf.b"(%b1_0) ({
  }) {note = 2} : (i1) -> (i8) loc("op14")
  %v15 = "rf.b"(%v14) : (i8) -> (i8) loc("op15")
  %v16 = "rf.b"(%v1, %v1) ({
  ^b8(%b8_0: i32, %b8_1: i8, %b8_2: i8):
  }) : (i32, i32) -> (i1) loc("op16")
}) : () -> () loc("op0")
