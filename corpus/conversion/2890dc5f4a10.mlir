rollfuzz.case version 1 {
  rollfuzz.converter {i8 = [i8, i32, i8], f32 = [i8]}
  rollfuzz.converter {i8 = [i8, f32]}
  rollfuzz.legality "rf.c" {is = "by-state"}
  rollfuzz.legality "rf.d" {is = "legal"}
  rollfuzz.legality "rf.e" {is = "legal"}
  rollfuzz.legality "rf.graph" {is = "legal"}
  rollfuzz.legality "rf.br" {is = "legal"}
  rollfuzz.legality "rf.ret" {is = "by-state"}
  rollfuzz.legality "rf.const" {is = "by-state"}
  rollfuzz.legality "builtin.unrealized_conversion_cast" {is = "legal"}
  rollfuzz.legality "rf.top" {is = "legal"}
  rollfuzz.pattern attributes {root = "rf.b"} {
    rollfuzz.do "convert" {op = "rf.e", fold = "operands", index = 315}
    rollfuzz.do "forward"
  }
  rollfuzz.pattern attributes {benefit = 3, converter = 1, rehearse = 3} {
    rollfuzz.do "move-after" {on = "other 4"}
    rollfuzz.do "modify-operands" {values = ["new 0", "operand 1"]}
  }
  rollfuzz.pattern attributes {root = "rf.b", benefit = 2, converter = 0, generates = "rf.d"} {
    rollfuzz.do "convert" {op = "rf.e", index = 18}
  }
  rollfuzz.pattern attributes {root = "rf.a", benefit = 4, converter = 1, generates = "rf.e", rehearse = 6} {
    rollfuzz.do "flatten-region" {index = 22}
    rollfuzz.do "move-block" {on = "new 4", at = "def 0", index = 12}
    rollfuzz.do "modify-operands" {on = "parent 5"}
    rollfuzz.do "create" {op = "rf.d", types = [i8], values = ["new 2"], index = 10}
    rollfuzz.do "merge-blocks" {index = 4}
    rollfuzz.do "modify-to-new-op" {on = "inner 0", op = "rf.c", types = [i8]}
    rollfuzz.do "modify-two" {at = "def 1", state = 2}
  }
  rollfuzz.pattern attributes {root = "rf.a", benefit = 4, converter = 0, rehearse = 2} {
    rollfuzz.do "convert" {op = "rf.b", index = 22}
  }
  rollfuzz.pattern attributes {root = "rf.a", benefit = 4, converter = 1, generates = "rf.a"} {
    rollfuzz.do "convert" {op = "rf.d", index = 261}
  }
  rollfuzz.pattern attributes {root = "rf.b", converter = 1} {
    rollfuzz.do "convert" {op = "rf.e"}
  }
  rollfuzz.pattern attributes {root = "rf.top", converter = 1} {
    rollfuzz.do "convert" {op = "rf.e"}
  }
}
"rf.top"() <{state = 1}> ({
  %v1 = "rf.graph"() ({
  ^b2(%b2_0: i1):
    "rf.e"(%b2_0, %b2_0) <{state = 2}> : (i1, i1) -> () loc("op2")
    "rf.b"(%b2_0, %b2_0, %b2_0) : (i1, i1, i1) -> () loc("op3")
    "rf.ret"() <{state = 1}> : () -> () loc("op4")
  }) : () -> (i1) loc("op1")
  "rf.ret"() : () -> () loc("op5")
}) : () -> () loc("op0")
