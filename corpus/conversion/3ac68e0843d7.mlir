rollfuzz.case version 1 attributes {folding = "never", listener, keep_casts, twin = "reuse", reuse = "one-class"} {
  rollfuzz.converter {i8 = [], f32 = [index]}
  rollfuzz.converter {f32 = [i8], index = [i8]}
  rollfuzz.converter {i8 = [i64, i8, i8], i64 = [i8, i64], f32 = [i64, i64], style = "by-value"}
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
  rollfuzz.pattern attributes {root = "rf.a", benefit = 4, converter = 0, generates = "rf.b", also_generates = "rf.e"} {
    rollfuzz.do "erase-results" {index = 19}
    rollfuzz.do "modify-properties" {fold = "unbuildable"}
    rollfuzz.do "convert" {fold = "in-place"}
  }
  rollfuzz.pattern attributes {root = "rf.a", generates = "rf.e", also_generates = "rf.a"} {
    rollfuzz.do "erase" {on = "other 15"}
  }
  rollfuzz.pattern attributes {root = "rf.a", converter = 1, pdl = "ranges", generates = "rf.a"} {
    rollfuzz.do "fail"
    rollfuzz.do "move-after" {at = "def 0"}
    rollfuzz.do "modify-to-new-block" {index = 4, cancel}
    rollfuzz.do "convert-signature" {types = [i8, i64], values = ["operand 1"], index = 191, repeat = 1}
    rollfuzz.do "move-after" {on = "new 0", at = "other 14"}
    rollfuzz.do "replace-with-new" {values = ["new 0", "new 0", "new 2"]}
  }
}
"rf.top"() <{state = 1}> ({
^b1(%b1_0: i64, %b1_1: f32):
  %v1 = "rf.d"(%b1_1, %b1_1, %b1_1) ({
  ^b2(%b2_0: index, %b2_1: i64, %b2_2: i8, %b2_3: index):
    "rf.ret"() : () -> () loc("op2")
  }) {note = 1} : (f32, f32, f32) -> (index) loc("op1")
  %v3 = "builtin.unrealized_conversion_cast"(%b1_0, %b1_0, %b1_0) : (i64, i64, i64) -> (i64) loc("op3")
  %v4:2 = "rf.a"(%b1_0, %v3) : (i64, i64) -> (f32, f32) loc("op4")
}) : () -> () loc("op0")
