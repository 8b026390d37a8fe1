rollfuzz.case version 1 attributes {detached, misuse, no_rollback} {
  rollfuzz.converter {index = [f32]}
  rollfuzz.converter {f32 = [f32, index]}
  rollfuzz.legality "rf.b" {is = "by-state"}
  rollfuzz.legality "rf.c" {is = "legal"}
  rollfuzz.legality "rf.d" {is = "legal"}
  rollfuzz.legality "rf.graph" {is = "by-types"}
  rollfuzz.legality "rf.br" {is = "legal"}
  rollfuzz.legality "rf.ret" {is = "legal"}
  rollfuzz.legality "rf.const" {is = "by-state"}
  rollfuzz.legality "builtin.unrealized_conversion_cast" {is = "legal"}
  rollfuzz.legality "rf.top" {is = "illegal"}
  rollfuzz.pattern attributes {root = "rf.b", benefit = 2, converter = 1, rehearse = 0} {
    rollfuzz.do "replace-with-new" {op = "rf.d", values = ["argument 5"]}
  }
  rollfuzz.pattern attributes {root = "rf.top", converter = 1} {
    rollfuzz.do "create" {op = "rf.d", types = [f32], values = ["new-value 0"], index = 2}
    rollfuzz.do "convert" {op = "rf.b"}
    rollfuzz.do "convert" {op = "rf.b"}
  }
  rollfuzz.pattern attributes {benefit = 3, converter = 0, recursive} {
    rollfuzz.do "convert-region" {values = ["operand 0", "scope 1", "new 1", "argument 0"], index = 124}
    rollfuzz.do "replace-with-new" {op = "rf.c", types = [f32], values = ["new 0", "operand 0", "operand 0"]}
  }
  rollfuzz.pattern attributes {root = "rf.top", benefit = 4, converter = 1, recursive} {
    rollfuzz.do "create" {at = "def 1", op = "rf.d", types = [f32], values = ["new-value 0"], index = 376}
    rollfuzz.do "erase" {on = "other 5"}
    rollfuzz.do "convert" {op = "rf.b", index = 3}
    rollfuzz.do "convert" {op = "rf.b", index = 3}
    rollfuzz.do "modify-op-in-erased" {on = "new 2"}
  }
  rollfuzz.pattern attributes {root = "rf.a", benefit = 2, converter = 0} {
    rollfuzz.do "create-block" {on = "other 0", index = 402}
  }
}
"rf.top"() ({
^b1(%b1_0: f32, %b1_1: f32):
  %v1 = "rf.a"(%b1_0) : (f32) -> (f32) loc("op1")
  %v2 = "rf.e"(%v1) : (f32) -> (index) loc("op2")
  "rf.br"()[^b2] <{state = 1}> : () -> () loc("op3")
^b2(%b2_0: f32, %b2_1: index):
  %v4:6 = "rf.b"(%b2_0) : (f32) -> (f32, f32, index, f32, f32, f32) loc("op4")
  "rf.br"()[^b3, ^b5, ^b4] : () -> () loc("op5")
^b3(%b3_0: f32, %b3_1: f32, %b3_2: f32, %b3_3: f32):
  "rf.ret"() : () -> () loc("op6")
^b4(%b4_0: f32):
  "rf.ret"() : () -> () loc("op7")
^b5(%b5_0: f32):
  "rf.br"(%b5_0)[^b5] : (f32) -> () loc("op8")
}) : () -> () loc("op0")
