rollfuzz.case version 1 attributes {listener, twin = "reuse", reuse = "by-size", pass_over = 49344} {
  rollfuzz.converter {target = "fails"}
  rollfuzz.converter {i1 = [i8, i1, i8], i8 = [i1], f32 = "fails", source = "fails"}
  rollfuzz.legality "rf.a" {is = "by-types"}
  rollfuzz.legality "rf.b" {is = "illegal"}
  rollfuzz.legality "rf.d" {is = "legal"}
  rollfuzz.legality "rf.e" {is = "legal"}
  rollfuzz.legality "rf.br" {is = "illegal"}
  rollfuzz.legality "rf.ret" {is = "legal"}
  rollfuzz.legality "rf.const" {is = "by-state"}
  rollfuzz.legality "builtin.unrealized_conversion_cast" {is = "legal"}
  rollfuzz.pattern attributes {root = "rf.b", benefit = 2, converter = 1, one_to_one, generates = "rf.b", also_generates = "rf.d"} {
  }
  rollfuzz.pattern attributes {root = "rf.b", benefit = 4, converter = 1, generates = "rf.e", also_generates = "rf.a", rehearse = 2} {
    rollfuzz.do "create-block" {state = 2, fold = "operands", index = 557}
  }
  rollfuzz.pattern attributes {root = "rf.br", converter = 1, rehearse = 1} {
    rollfuzz.do "convert-signature" {types = [i1], values = ["operand 0"], index = 31}
    rollfuzz.do "inline-region" {on = "parent 4"}
  }
  rollfuzz.pattern attributes {root = "rf.top", converter = 1} {
    rollfuzz.do "convert" {op = "rf.b", state = 3}
  }
  rollfuzz.pattern attributes {benefit = 2, converter = 0, generates = "rf.c", rehearse = 5} {
    rollfuzz.do "replace" {on = "def 1", values = ["original 0", "argument 1", "new-value 0"]}
    rollfuzz.do "modify-attribute" {on = "inner 1", index = 148}
    rollfuzz.do "remap" {at = "other 0", values = ["new 0"]}
    rollfuzz.do "convert" {op = "rf.e", state = 1, index = 3}
    rollfuzz.do "modify-properties" {on = "inner 2"}
  }
  rollfuzz.pattern attributes {root = "rf.c", benefit = 3, converter = 0, one_to_one, generates = "rf.c", also_generates = "rf.d"} {
    rollfuzz.do "replace-with-new" {op = "rf.d", types = [i1], values = ["scope 0"]}
  }
}
"rf.top"() ({
^b1(%b1_0: i1, %b1_1: i8, %b1_2: i1, %b1_3: f32):
  %v1 = "rf.a"(%b1_0, %b1_0, %b1_0, %b1_3) : (i1, i1, i1, f32) -> (i8) loc("op1")
  "rf.c"(%b1_1) <{state = 3}> : (i8) -> () loc("op2")
  %v3 = "rf.e"(%v1) <{fold = "in-place"}> : (i8) -> (i8) loc("op3")
  %v4 = "rf.e"() <{state = 3}> : () -> (i1) loc("op4")
  %v5 = "rf.b"(%b1_1, %b1_0, %b1_0) <{state = 2}> : (i8, i1, i1) -> (i8) loc("op5")
}) : () -> () loc("op0")
