rollfuzz.case version 1 attributes {reconcile, twin = "reuse", reuse = "aimed"} {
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
  rollfuzz.pattern attributes {root = "rf.func", converter = 0} {
    rollfuzz.do "convert-function" {on = "other 7"}
  }
  rollfuzz.pattern attributes {root = "rf.br", converter = 1, rehearse = 1} {
    rollfuzz.do "clone" {on = "new 0", at = "new 0"}
    rollfuzz.do "merge-blocks" {values = ["scope 0", "new 0", "operand 0"], index = 4}
  }
  rollfuzz.pattern attributes {root = "rf.top", converter = 1} {
    rollfuzz.do "clone"
    rollfuzz.do "convert" {op = "rf.b", state = 3}
  }
  rollfuzz.pattern attributes {benefit = 2, converter = 0, generates = "rf.c", rehearse = 5} {
    rollfuzz.do "move-block" {on = "inner 0", index = 1}
    rollfuzz.do "replace" {on = "def 1", values = ["original 0", "argument 1", "new-value 0"]}
    rollfuzz.do "remap" {at = "other 0", values = ["new 0"]}
    rollfuzz.do "convert" {op = "rf.e", state = 1, index = 3}
  }
  rollfuzz.pattern attributes {root = "rf.top", converter = 1, one_to_one, rehearse = 1} {
    rollfuzz.do "convert" {op = "rf.d", index = 3}
    rollfuzz.do "replace" {values = ["new 0", "new 1"]}
    rollfuzz.do "replace" {values = ["new 0", "new 1"]}
  }
}
"rf.top"() ({
^b1(%b1_0: i1, %b1_1: i8, %b1_2: i1, %b1_3: f32):
  %v1 = "rf.a"(%b1_0, %b1_0, %b1_0, %b1_3) : (i1, i1, i1, f32) -> (i8) loc("op1")
  %v2 = "rf.e"(%b1_2) <{state = 3}> : (i1) -> (i1) loc("op2")
  %v3 = "rf.b"(%b1_1, %b1_0, %b1_0) <{state = 2}> : (i8, i1, i1) -> (i8) loc("op3")
}) : () -> () loc("op0")
