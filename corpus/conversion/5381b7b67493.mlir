rollfuzz.case version 1 attributes {listener, detached, twin = "no-rollback"} {
  rollfuzz.converter
  rollfuzz.converter {i8 = [i64]}
  rollfuzz.converter {f32 = [i8], source = "fails"}
  rollfuzz.legality "rf.b" {is = "by-state"}
  rollfuzz.legality "rf.c" {is = "by-state"}
  rollfuzz.legality "rf.d" {is = "by-state"}
  rollfuzz.legality "rf.e" {is = "legal"}
  rollfuzz.legality "rf.graph" {is = "legal"}
  rollfuzz.legality "rf.br" {is = "legal"}
  rollfuzz.legality "rf.ret" {is = "legal"}
  rollfuzz.legality "rf.const" {is = "by-types"}
  rollfuzz.legality "builtin.unrealized_conversion_cast" {is = "legal"}
  rollfuzz.pattern attributes {root = "rf.top", benefit = 4, converter = 0} {
    rollfuzz.do "convert" {op = "rf.e", fold = "operands", index = 173}
    rollfuzz.do "modify-successor" {fold = "in-place", index = 5, cancel}
    rollfuzz.do "convert" {op = "rf.c", fold = "constant-1", index = 16}
  }
  rollfuzz.pattern attributes {root = "rf.c", converter = 0, rehearse = 4} {
    rollfuzz.do "replace-uses" {at = "def 4", values = ["new 2"]}
    rollfuzz.do "move-after" {on = "inner 2"}
    rollfuzz.do "convert" {index = 3}
  }
  rollfuzz.pattern attributes {root = "rf.c", when = 2, converter = 0, generates = "rf.a"} {
    rollfuzz.do "convert-moving-into-state" {op = "rf.b", index = 1}
    rollfuzz.do "convert-region" {types = [f32, f32, i64, f32, f32], values = ["new 3"], index = 172}
  }
  rollfuzz.pattern attributes {root = "rf.a", converter = 1, rehearse = 2} {
    rollfuzz.do "forward" {index = 1}
  }
  rollfuzz.pattern attributes {root = "rf.top", converter = 0} {
    rollfuzz.do "convert" {op = "rf.e"}
  }
}
"rf.top"() ({
^b1(%b1_0: i8):
  %v1:8 = "rf.a"(%b1_0, %b1_0) <{fold = "constant-0"}> : (i8, i8) -> (i8, i64, i8, i8, i8, i64, i8, i8) loc("op1")
  "rf.a"(%v1#1) ({
  ^b2(%b2_0: i8):
    "rf.br"()[^b3] <{state = 2}> : () -> () loc("op3")
  ^b3(%b3_0: i8):
    "rf.ret"() : () -> () loc("op4")
  }) : (i64) -> () loc("op2")
  "rf.br"()[^b4] : () -> () loc("op5")
^b4(%b4_0: i64):
  "rf.br"()[^b5] : () -> () loc("op6")
^b5:
  "rf.br"()[^b6] <{state = 1}> : () -> () loc("op7")
^b6(%b6_0: i8, %b6_1: i8):
  "rf.ret"() <{state = 3}> : () -> () loc("op8")
}) : () -> () loc("op0")
