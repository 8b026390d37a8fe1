rollfuzz.case version 1 attributes {mode = "full", folding = "never", listener, twin = "reuse", reuse = "aimed"} {
  rollfuzz.converter {i1 = [f32, i1, i1], i64 = [i1], f32 = "fails"}
  rollfuzz.converter {i64 = [i1, i64, i64]}
  rollfuzz.legality "rf.b" {is = "by-state"}
  rollfuzz.legality "rf.c" {is = "by-state"}
  rollfuzz.legality "rf.d" {is = "legal"}
  rollfuzz.legality "rf.e" {is = "legal", recursive = "always"}
  rollfuzz.legality "rf.graph" {is = "legal"}
  rollfuzz.legality "rf.br" {is = "legal"}
  rollfuzz.legality "rf.ret" {is = "legal"}
  rollfuzz.legality "rf.top" {is = "legal"}
  rollfuzz.pattern attributes {root = "rf.b", benefit = 2, converter = 0} {
    rollfuzz.do "replace-with-new" {op = "rf.c", types = [f32, i1], values = ["operand 0"]}
  }
  rollfuzz.pattern attributes {root = "rf.b", benefit = 4, converter = 1} {
    rollfuzz.do "legalize-region" {on = "other 0"}
  }
  rollfuzz.pattern attributes {root = "rf.a", converter = 1} {
    rollfuzz.do "convert" {op = "rf.e"}
  }
  rollfuzz.pattern attributes {root = "rf.b", converter = 1} {
    rollfuzz.do "convert" {op = "rf.e"}
  }
  rollfuzz.pattern attributes {root = "rf.b", converter = 0} {
    rollfuzz.do "convert" {op = "rf.e"}
    rollfuzz.do "replace-with-new" {op = "rf.e", types = [i64], values = ["new 3"]}
  }
}
"rf.top"() ({
^b1(%b1_0: i64, %b1_1: f32, %b1_2: f32):
  "rf.br"()[^b2, ^b3] : () -> () loc("op1")
^b2(%b2_0: i64, %b2_1: i64):
  "rf.br"()[^b8] : () -> () loc("op2")
^b3(%b3_0: i64):
  %v3 = "rf.a"() <{state = 2}> ({
  ^b4(%b4_0: i64, %b4_1: i1, %b4_2: i1):
  }, {
    "rf.br"()[^b6] : () -> () loc("op4")
  ^b6(%b6_0: f32):
    "rf.br"()[^b7] : () -> () loc("op5")
  ^b7(%b7_0: i1):
    "rf.ret"() <{state = 1}> : () -> () loc("op6")
  }) {note = 3} : () -> (i64) loc("op3")
  %v7 = "rf.b"(%v3, %v3) <{fold = "unbuildable", state = 3}> : (i64, i64) -> (i64) loc("op7")
  "rf.ret"() : () -> () loc("op8")
^b8(%b8_0: i64):
  "rf.br"()[^b8] : () -> () loc("op9")
}) : () -> () loc("op0")
