rollfuzz.case version 1 attributes {mode = "full", keep_casts, no_rollback, roots = 49155, twin = "reuse", reuse = "one-class"} {
  rollfuzz.converter {f32 = [f32, f32, f32]}
  rollfuzz.converter
  rollfuzz.legality "rf.b" {is = "by-types"}
  rollfuzz.legality "rf.c" {is = "legal"}
  rollfuzz.legality "rf.d" {is = "legal"}
  rollfuzz.legality "rf.e" {is = "legal", recursive = "without-note"}
  rollfuzz.legality "rf.graph" {is = "legal"}
  rollfuzz.legality "rf.br" {is = "legal"}
  rollfuzz.legality "rf.ret" {is = "legal"}
  rollfuzz.legality "rf.const" {is = "by-state"}
  rollfuzz.legality "builtin.unrealized_conversion_cast" {is = "legal"}
  rollfuzz.legality "rf.top" {is = "legal"}
  rollfuzz.legality "rf.func" {is = "by-types"}
  rollfuzz.pattern attributes {root = "rf.b", converter = 0, recursive, rehearse = 3} {
    rollfuzz.do "modify-two" {on = "new 1", at = "user 0", repeat = 6}
    rollfuzz.do "replace" {on = "new 2", values = ["operand 0", "scope 0"]}
    rollfuzz.do "convert" {index = 24}
  }
  rollfuzz.pattern attributes {root = "rf.b", converter = 0, rehearse = 2} {
    rollfuzz.do "modify-operands" {fold = "in-place", values = ["operand 0"]}
  }
  rollfuzz.pattern attributes {root = "rf.a", benefit = 2, converter = 0} {
    rollfuzz.do "convert" {op = "rf.b", fold = "constant-0", index = 18}
    rollfuzz.do "convert" {op = "rf.d", state = 3}
    rollfuzz.do "create-block" {state = 2}
    rollfuzz.do "modify-two"
  }
  rollfuzz.pattern attributes {root = "rf.a", converter = 1} {
    rollfuzz.do "convert" {op = "rf.e"}
  }
  rollfuzz.pattern attributes {root = "rf.b", converter = 1} {
    rollfuzz.do "replace-with-new" {on = "new 0", op = "rf.e", fold = "operands", types = [index], values = ["original 0", "operand 0"]}
    rollfuzz.do "convert" {op = "rf.e"}
  }
}
"rf.top"() <{state = 2}> ({
^b1(%b1_0: f32, %b1_1: f32):
  %v1:7 = "rf.b"(%b1_0) ({
  ^b2(%b2_0: f32, %b2_1: f32, %b2_2: f32, %b2_3: f32):
    %v2 = "rf.b"(%b2_2, %b2_1, %b2_0) ({
    ^b3(%b3_0: f32):
    }) : (f32, f32, f32) -> (f32) loc("op2")
    "rf.ret"() : () -> () loc("op3")
  }, {
  ^b4(%b4_0: f32, %b4_1: f32):
    "rf.br"()[^b5] : () -> () loc("op4")
  ^b5(%b5_0: f32):
    %v5:2 = "rf.b"(%b1_0) <{state = 2}> : (f32) -> (f32, f32) loc("op5")
    "rf.ret"(%b1_1) : (f32) -> () loc("op6")
  }) : (f32) -> (f32, f32, f32, f32, f32, f32, f32) loc("op1")
  "rf.a"(%b1_0, %b1_0) <{state = 3}> : (f32, f32) -> () loc("op7")
  "rf.ret"(%v1#2) <{state = 1}> : (f32) -> () loc("op8")
}) : () -> () loc("op0")
