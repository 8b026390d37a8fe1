rollfuzz.case version 1 attributes {mode = "full", listener} {
  rollfuzz.converter {target = "fails"}
  rollfuzz.converter {i1 = [i8, i1, i8], i8 = [i1], f32 = "fails", source = "fails"}
  rollfuzz.legality "rf.a" {is = "by-types"}
  rollfuzz.legality "rf.b" {is = "illegal"}
  rollfuzz.legality "rf.d" {is = "legal"}
  rollfuzz.legality "rf.e" {is = "legal"}
  rollfuzz.legality "rf.br" {is = "legal"}
  rollfuzz.legality "rf.ret" {is = "by-state"}
  rollfuzz.legality "rf.const" {is = "by-state"}
  rollfuzz.legality "builtin.unrealized_conversion_cast" {is = "legal"}
  rollfuzz.pattern attributes {root = "rf.br", rehearse = 1} {
    rollfuzz.do "move-before" {on = "def 0"}
  }
  rollfuzz.pattern attributes {root = "rf.top", converter = 1} {
    rollfuzz.do "clone"
    rollfuzz.do "convert" {op = "rf.b", state = 3}
    rollfuzz.do "replace" {values = ["operand 0"]}
  }
  rollfuzz.pattern attributes {root = "rf.br", benefit = 2, converter = 0} {
    rollfuzz.do "convert" {index = 5}
    rollfuzz.do "fail"
    rollfuzz.do "fail"
    rollfuzz.do "modify-attribute" {on = "new 0", index = 356}
    rollfuzz.do "replace-with-new" {op = "rf.const", types = [i1, i8], values = ["new 0", "operand 1"]}
  }
}
"rf.top"() ({
^b1(%b1_0: i1, %b1_1: i8, %b1_2: i1, %b1_3: f32):
  %v1 = "rf.a"(%b1_0, %b1_0, %b1_0, %b1_3) : (i1, i1, i1, f32) -> (i8) loc("op1")
  %v2 = "rf.e"() <{state = 3}> : () -> (i1) loc("op2")
  %v3 = "rf.a"(%v2, %v2, %v2, %v2) ({
  ^b2(%b2_0: f32):
    "rf.ret"() <{state = 2}> : () -> () loc("op4")
  }, {
  }) : (i1, i1, i1, i1) -> (f32) loc("op3")
  %v5 = "rf.b"(%b1_1, %b1_0) <{state = 2}> : (i8, i1) -> (i8) loc("op5")
}) : () -> () loc("op0")
