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
  rollfuzz.pattern attributes {root = "rf.b", plain, rehearse = 0} {
    rollfuzz.do "convert-cloning-into-state" {op = "rf.e", index = 265}
    rollfuzz.do "merge-blocks" {on = "user 4", values = ["new 1"], index = 498}
  }
  rollfuzz.pattern attributes {root = "rf.a", converter = 0} {
    rollfuzz.do "convert" {op = "rf.e"}
    rollfuzz.do "split-block" {state = 1}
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
  }) : () -> (i1) loc("op8")
  %v9:2 = "rf.d"(%v5#0) : (index) -> (i8, index) loc("op9")
  "rf.br"()[^b2, ^b5] : () -> () loc("op10")
^b5(%b5_0: index, %b5_1: i32):
  "rf.ret"() <{state = 2}> : () -> () loc("op11")
}) : () -> () loc("op0")
