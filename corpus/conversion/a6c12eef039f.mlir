rollfuzz.case version 1 attributes {mode = "full", folding = "never", no_rollback} {
  rollfuzz.converter {i8 = [], f32 = [index]}
  rollfuzz.converter {f32 = [i8], index = [i8]}
  rollfuzz.converter {i8 = [i64, i8, i8], i64 = [i8, i64], f32 = [i64, i64], style = "by-value"}
  rollfuzz.fallback {layered}
  rollfuzz.legality "rf.a" {is = "illegal"}
  rollfuzz.legality "rf.b" {is = "illegal"}
  rollfuzz.legality "rf.c" {is = "legal"}
  rollfuzz.legality "rf.d" {is = "legal"}
  rollfuzz.legality "rf.e" {is = "legal"}
  rollfuzz.legality "rf.graph" {is = "legal"}
  rollfuzz.legality "rf.br" {is = "legal"}
  rollfuzz.legality "rf.ret" {is = "legal"}
  rollfuzz.legality "builtin.unrealized_conversion_cast" {is = "legal"}
  rollfuzz.legality "rf.top" {is = "legal"}
  rollfuzz.legality "rf.func" {is = "by-types", veto_note}
  rollfuzz.pattern attributes {root = "rf.b", when = 1, converter = 0} {
    rollfuzz.do "split-block" {at = "other 9"}
  }
  rollfuzz.pattern attributes {root = "rf.a", benefit = 2, recursive} {
    rollfuzz.do "convert-signature" {types = [i64, i64, f32, i64, f32, f32, f32], values = ["operand 1", "original 1", "new 4", "new-value 0"], index = 210}
    rollfuzz.do "replace-with-new" {op = "rf.d", state = 1, types = [f32], values = ["original 0", "new 1", "new 2"]}
  }
  rollfuzz.pattern attributes {root = "rf.b", when = 0, benefit = 2, converter = 0} {
    rollfuzz.do "wrap-argument" {op = "rf.e", index = 4}
    rollfuzz.do "merge-blocks" {values = ["operand 0"], index = 3}
    rollfuzz.do "erase-block" {index = 3}
    rollfuzz.do "clone-region" {index = 133}
    rollfuzz.do "modify-properties"
    rollfuzz.do "replace-chosen-uses" {on = "parent 1", values = ["new 2"], index = 4}
  }
  rollfuzz.pattern attributes {root = "rf.b", converter = 0, one_to_one, rehearse = 2} {
    rollfuzz.do "inline-block" {at = "parent 2"}
  }
  rollfuzz.pattern attributes {root = "rf.b", benefit = 4, converter = 0, rehearse = 1} {
    rollfuzz.do "replace-with-new" {op = "rf.d", types = [i64], values = ["new 0", "operand 0"]}
  }
  rollfuzz.pattern attributes {root = "rf.a", converter = 0} {
    rollfuzz.do "replace-multiple" {on = "new 2", values = ["original 0", "operand 2", "operand 4"]}
    rollfuzz.do "replace" {values = ["scope 1"]}
  }
  rollfuzz.pattern attributes {root = "rf.a", converter = 0} {
    rollfuzz.do "convert" {op = "rf.e"}
  }
  rollfuzz.pattern attributes {root = "rf.b"} {
    rollfuzz.do "convert" {op = "rf.e"}
  }
}
"rf.top"() ({
  %v1:3 = "rf.d"() : () -> (i64, i64, f32) loc("op1")
  %v2:2 = "rf.b"(%v1#1, %v1#2) : (i64, f32) -> (f32, i64) loc("op2")
  %v3:7 = "rf.c"(%v2#0) <{fold = "unbuildable", state = 2}> : (f32) -> (i64, i64, f32, i64, i64, i64, i64) loc("op3")
  %v4 = "rf.c"(%v1#0, %v1#2, %v1#2, %v3#4) <{state = 1}> : (i64, f32, f32, i64) -> (i64) loc("op4")
  %v5 = "rf.c"(%v2#0) : (f32) -> (i64) loc("op5")
  %v6 = "rf.a"(%v4, %v4) <{state = 3}> {note = 1} : (i64, i64) -> (i64) loc("op6")
  %v7 = "rf.e"(%v5) : (i64) -> (f32) loc("op7")
  %v8 = "rf.b"(%v7, %v7) <{state = 1}> : (f32, f32) -> (i64) loc("op8")
  "rf.a"(%v8, %v6, %v7) <{fold = "operands"}> : (i64, i64, f32) -> () loc("op9")
  "rf.b"(%v8) <{fold = "in-place"}> : (i64) -> () loc("op10")
  "rf.a"(%v3#2, %v3#5) : (f32, i64) -> () loc("op11")
  %v12 = "rf.b"() {note = 2} : () -> (f32) loc("op12")
  %v13:8 = "rf.b"(%v12) <{fold = "operands", state = 1}> {note = 3} : (f32) -> (f32, f32, i64, f32, f32, i64, f32, i64) loc("op13")
  "rf.br"(%v13#5)[^b2] : (i64) -> () loc("op14")
^b2(%b2_0: f32, %b2_1: f32):
  "rf.ret"() <{state = 3}> : () -> () loc("op15")
}) : () -> () loc("op0")
