rollfuzz.case version 1 attributes {keep_casts, no_rollback, twin = "reuse", reuse = "aimed", pass_over = 2180} {
  rollfuzz.converter {i8 = [i32], i32 = [i8, i8], style = "by-value"}
  rollfuzz.converter {i8 = [], i32 = [i64, i8, i64]}
  rollfuzz.converter {i8 = [i8, i64], style = "sparse"}
  rollfuzz.legality "rf.a" {is = "by-types"}
  rollfuzz.legality "rf.b" {is = "by-types", veto_note}
  rollfuzz.legality "rf.c" {is = "by-types"}
  rollfuzz.legality "rf.d" {is = "legal"}
  rollfuzz.legality "rf.e" {is = "legal"}
  rollfuzz.legality "rf.graph" {is = "legal"}
  rollfuzz.legality "rf.br" {is = "legal"}
  rollfuzz.legality "rf.ret" {is = "legal"}
  rollfuzz.legality "builtin.unrealized_conversion_cast" {is = "legal"}
  rollfuzz.legality "rf.top" {is = "legal"}
  rollfuzz.legality "rf.func" {is = "by-state"}
  rollfuzz.pattern attributes {root = "rf.b", benefit = 4, converter = 1} {
    rollfuzz.do "convert-region" {types = [i8, i8], index = 4}
    rollfuzz.do "remap" {values = ["operand 2", "operand 1"]}
    rollfuzz.do "erase-results" {index = 19}
  }
  rollfuzz.pattern attributes {root = "rf.a", converter = 2} {
    rollfuzz.do "modify-to-new-block" {index = 410}
    rollfuzz.do "flatten-region" {on = "other 1"}
    rollfuzz.do "create" {op = "rf.e", types = [i8, i64], values = ["new 0"], index = 238}
    rollfuzz.do "convert-results"
  }
  rollfuzz.pattern attributes {root = "rf.a", converter = 1} {
    rollfuzz.do "convert" {op = "rf.e"}
  }
  rollfuzz.pattern attributes {root = "rf.b", converter = 1} {
    rollfuzz.do "convert" {op = "rf.e"}
  }
  rollfuzz.pattern attributes {root = "rf.c", converter = 0} {
    rollfuzz.do "convert" {op = "rf.e"}
  }
}
"rf.top"() ({
^b1(%b1_0: i64, %b1_1: i8, %b1_2: i32):
  %v1 = "rf.a"(%b1_0, %b1_1) ({
  ^b2(%b2_0: i32, %b2_1: i32):
    "rf.b"(%b2_0) : (i32) -> () loc("op2")
  }) : (i64, i8) -> (i32) loc("op1")
  %v3 = "rf.b"() : () -> (i8) loc("op3")
  %v4 = "rf.b"(%v3) : (i8) -> (i32) loc("op4")
  "rf.br"()[^b4] : () -> () loc("op5")
^b3(%b3_0: i8):
  "rf.ret"(%v4) : (i32) -> () loc("op6")
^b4(%b4_0: i8):
  "rf.br"()[^b4, ^b5] <{state = 2}> : () -> () loc("op7")
^b5(%b5_0: i32, %b5_1: i8, %b5_2: i32, %b5_3: i64):
  "rf.br"(%b5_1)[^b3] <{state = 2}> : (i8) -> () loc("op8")
}) : () -> () loc("op0")
