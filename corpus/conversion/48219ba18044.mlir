rollfuzz.case version 1 attributes {mode = "analysis", detached, no_rollback} {
  rollfuzz.converter
  rollfuzz.converter {i64 = [f32]}
  rollfuzz.legality "rf.b" {is = "illegal"}
  rollfuzz.legality "rf.c" {is = "legal"}
  rollfuzz.legality "rf.d" {is = "by-types"}
  rollfuzz.legality "rf.e" {is = "legal"}
  rollfuzz.legality "rf.graph" {is = "legal"}
  rollfuzz.legality "rf.br" {is = "legal"}
  rollfuzz.legality "rf.ret" {is = "legal"}
  rollfuzz.legality "rf.const" {is = "by-state"}
  rollfuzz.legality "builtin.unrealized_conversion_cast" {is = "by-state"}
  rollfuzz.legality "rf.top" {is = "by-state"}
  rollfuzz.pattern attributes {root = "rf.b", benefit = 2, plain} {
    rollfuzz.do "modify-properties"
    rollfuzz.do "split-block" {at = "inner 1"}
  }
  rollfuzz.pattern attributes {root = "rf.b", benefit = 2, converter = 1} {
    rollfuzz.do "legalize-op" {on = "new 0"}
    rollfuzz.do "replace" {values = ["argument 0"]}
    rollfuzz.do "modify-attribute" {fold = "constant-1", index = 2}
  }
  rollfuzz.pattern attributes {root = "rf.top", converter = 0} {
    rollfuzz.do "replace-multiple" {on = "def 0"}
    rollfuzz.do "convert" {op = "rf.e"}
  }
}
"rf.top"() <{state = 2}> ({
^b1(%b1_0: f32, %b1_1: i64):
  "rf.e"(%b1_0) {note = 2} : (f32) -> () loc("op1")
  "rf.br"(%b1_1)[^b2] : (i64) -> () loc("op2")
^b2(%b2_0: f32):
  "rf.b"() <{fold = "constant-0"}> ({
  ^b3(%b3_0: i64, %b3_1: i64, %b3_2: f32, %b3_3: f32):
    "rf.br"()[^b4] : () -> () loc("op4")
  ^b4(%b4_0: i64, %b4_1: i64):
    "rf.br"()[^b5] : () -> () loc("op5")
  ^b5(%b5_0: f32, %b5_1: f32):
    "rf.ret"() : () -> () loc("op6")
  }) : () -> () loc("op3")
  "rf.ret"() : () -> () loc("op7")
}) : () -> () loc("op0")
