rollfuzz.case version 1 attributes {mode = "analysis", folding = "never", twin = "no-rollback"} {
  rollfuzz.converter {i1 = "fails"}
  rollfuzz.converter {i1 = [index], index = [index, index]}
  rollfuzz.legality "rf.c" {is = "by-types"}
  rollfuzz.legality "rf.d" {is = "by-state"}
  rollfuzz.legality "rf.e" {is = "legal"}
  rollfuzz.legality "rf.graph" {is = "legal"}
  rollfuzz.legality "rf.br" {is = "by-state"}
  rollfuzz.legality "rf.ret" {is = "legal"}
  rollfuzz.legality "rf.const" {is = "by-types"}
  rollfuzz.legality "builtin.unrealized_conversion_cast" {is = "legal"}
  rollfuzz.legality "rf.top" {is = "by-types"}
  rollfuzz.pattern attributes {rehearse = 2} {
    rollfuzz.do "create" {op = "rf.b", types = [i8], values = ["new 2", "new 0"], index = 3}
    rollfuzz.do "convert" {op = "rf.e", state = 3}
    rollfuzz.do "create" {op = "rf.b", types = [i8], values = ["new 2", "new 0"], index = 3}
    rollfuzz.do "replace-multiple" {values = ["operand 1"]}
    rollfuzz.do "convert-signature" {types = [i8, index], values = ["new 1"], index = 210}
  }
  rollfuzz.pattern attributes {converter = 0, generates = "rf.e", also_generates = "rf.a"} {
    rollfuzz.do "replace-op-uses" {values = ["new 1", "argument 0"]}
    rollfuzz.do "modify-operands" {fold = "constant-0", values = ["new 0", "new 0", "operand 0", "operand 0"]}
    rollfuzz.do "create-or-fold" {op = "rf.c", values = ["argument 0", "scope 1", "original 4"]}
  }
  rollfuzz.pattern attributes {root = "rf.a", benefit = 2, converter = 0, generates = "rf.b"} {
    rollfuzz.do "create" {op = "rf.e", fold = "constant-1", types = [i8, i1]}
    rollfuzz.do "convert-region" {on = "other 12", types = [f32, f32], values = ["operand 0", "operand 5"]}
    rollfuzz.do "convert" {op = "rf.e"}
  }
  rollfuzz.pattern attributes {root = "rf.b", when = 0, plain} {
    rollfuzz.do "erase"
  }
  rollfuzz.pattern attributes {root = "rf.b", when = 3, converter = 0} {
    rollfuzz.do "replace-with-new" {op = "rf.e", state = 1, fold = "operands", types = [i8, f32], values = ["operand 0"]}
    rollfuzz.do "replace"
  }
  rollfuzz.pattern attributes {root = "rf.a", converter = 0} {
    rollfuzz.do "forward"
  }
  rollfuzz.pattern attributes {benefit = 3, converter = 0} {
    rollfuzz.do "create" {at = "new 1", types = [i8], values = ["scope 2", "new 1", "piece 0"], index = 444}
    rollfuzz.do "remap" {values = ["piece 1", "scope 0"]}
    rollfuzz.do "clone-region" {at = "new 1", index = 69}
    rollfuzz.do "convert"
    rollfuzz.do "replace" {values = ["original 0", "argument 0"]}
  }
  rollfuzz.pattern attributes {root = "rf.b", converter = 0} {
    rollfuzz.do "convert" {op = "rf.e"}
  }
  rollfuzz.pattern attributes {root = "rf.d", converter = 0} {
    rollfuzz.do "convert" {op = "rf.e"}
  }
  rollfuzz.pattern attributes {converter = 0, generates = "rf.e", also_generates = "rf.a"} {
    rollfuzz.do "replace-op-uses" {values = ["new 1", "argument 0"]}
    rollfuzz.do "modify-operands" {fold = "constant-0", values = ["new 0", "new 0", "operand 0", "operand 0"]}
    rollfuzz.do "create-or-fold" {op = "rf.c", values = ["argument 0", "scope 1", "original 4"]}
  }
  rollfuzz.pattern attributes {root = "rf.br", converter = 0} {
    rollfuzz.do "convert" {op = "rf.e"}
  }
  rollfuzz.pattern attributes {root = "rf.const", converter = 0} {
    rollfuzz.do "convert-signature" {types = [i8, f32], values = ["new 1"], index = 10}
    rollfuzz.do "convert" {op = "rf.e"}
  }
}
"rf.top"() ({
^b1(%b1_0: i8):
  %v1 = "builtin.unrealized_conversion_cast"(%b1_0, %b1_0) : (i8, i8) -> (index) loc("op1")
  %v2 = "rf.const"() : () -> (i1) loc("op2")
  %v3 = "rf.const"() : () -> (i8) loc("op3")
  "rf.br"(%b1_0)[^b2] : (i8) -> () loc("op4")
^b2(%b2_0: i1):
  %v5:3 = "rf.b"(%b1_0) ({
  ^b3(%b3_0: i8):
    %v6 = "rf.d"() <{state = 3}> ({
    }) : () -> (index) loc("op6")
    "rf.ret"() <{state = 2}> : () -> () loc("op7")
  }) : (i8) -> (index, index, i1) loc("op5")
  %v8 = "rf.a"() ({
  ^b4(%b4_0: index):
    "rf.br"()[^b5] : () -> () loc("op9")
  ^b5:
    "rf.ret"() : () -> () loc("op10")
  }) : () -> (i1) loc("op8")
  %v11:2 = "rf.d"(%v5#0) : (index) -> (i8, index) loc("op11")
  "rf.br"()[^b2, ^b6] : () -> () loc("op12")
^b6(%b6_0: index, %b6_1: i32):
  "rf.ret"() <{state = 2}> : () -> () loc("op13")
}) : () -> () loc("op0")
