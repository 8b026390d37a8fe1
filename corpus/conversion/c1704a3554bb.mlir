rollfuzz.case version 1 attributes {mode = "full", folding = "never", listener} {
  rollfuzz.converter {i1 = [f32, i1, i1], i64 = [i1]}
  rollfuzz.converter
  rollfuzz.legality "rf.a" {is = "by-types"}
  rollfuzz.legality "rf.c" {is = "by-state"}
  rollfuzz.legality "rf.d" {is = "legal"}
  rollfuzz.legality "rf.e" {is = "legal", recursive = "always"}
  rollfuzz.legality "rf.graph" {is = "legal"}
  rollfuzz.legality "rf.br" {is = "legal"}
  rollfuzz.legality "rf.ret" {is = "legal"}
  rollfuzz.legality "builtin.unrealized_conversion_cast" {is = "legal"}
  rollfuzz.legality "rf.top" {is = "legal"}
  rollfuzz.pattern attributes {root = "rf.b", benefit = 2} {
    rollfuzz.do "replace-with-new" {op = "rf.c", types = [f32, i1], values = ["new 0"]}
  }
  rollfuzz.pattern attributes {root = "rf.a", when = 0, generates = "rf.a"} {
    rollfuzz.do "fail"
    rollfuzz.do "convert" {index = 119}
  }
  rollfuzz.pattern attributes {root = "rf.b", benefit = 4, converter = 1, rehearse = 3} {
    rollfuzz.do "legalize-region"
  }
  rollfuzz.pattern attributes {root = "rf.a", converter = 1} {
    rollfuzz.do "convert" {op = "rf.e"}
  }
  rollfuzz.pattern attributes {root = "rf.b", converter = 0} {
    rollfuzz.do "convert" {op = "rf.e"}
  }
}
"rf.top"() ({
^b1(%b1_0: i64, %b1_1: f32, %b1_2: f32):
  %v1:7 = "rf.a"(%b1_2) <{state = 2}> ({
  ^b2(%b2_0: i1):
    "rf.br"()[^b3] : () -> () loc("op2")
  ^b3(%b3_0: i1):
    "rf.ret"() : () -> () loc("op3")
  }, {
  ^b4(%b4_0: i1, %b4_1: f32):
    "rf.br"()[^b5] : () -> () loc("op4")
  ^b5(%b5_0: i1):
    "rf.br"()[^b5] <{state = 1}> : () -> () loc("op5")
  }) : (f32) -> (f32, i64, f32, f32, i1, i1, i64) loc("op1")
  "rf.br"()[^b6, ^b7] : () -> () loc("op6")
^b6(%b6_0: i64, %b6_1: i64):
  "rf.br"()[^b12] : () -> () loc("op7")
^b7(%b7_0: i64):
  %v8 = "rf.a"(%v1#1, %v1#3) <{state = 2}> ({
  ^b8(%b8_0: i64, %b8_1: i1, %b8_2: i1):
  }, {
    "rf.br"()[^b10] : () -> () loc("op9")
  ^b10:
    "rf.br"()[^b11] : () -> () loc("op10")
  ^b11(%b11_0: i1):
    "rf.ret"() <{state = 1}> : () -> () loc("op11")
  }) {note = 3} : (i64, f32) -> (i64) loc("op8")
  %v12 = "rf.b"(%v8, %v8) <{fold = "unbuildable", state = 3}> : (i64, i64) -> (i64) loc("op12")
  "rf.ret"(%v1#1) : (i64) -> () loc("op13")
^b12(%b12_0: i64):
  "rf.br"()[^b12] : () -> () loc("op14")
}) : () -> () loc("op0")
