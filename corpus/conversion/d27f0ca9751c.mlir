rollfuzz.case version 1 attributes {no_rollback, roots = 269} {
  rollfuzz.converter {i8 = [i32], i64 = [i64, index], target = "fails"}
  rollfuzz.fallback {layered}
  rollfuzz.legality "rf.a" {is = "by-types"}
  rollfuzz.legality "rf.c" {is = "legal"}
  rollfuzz.legality "rf.d" {is = "legal"}
  rollfuzz.legality "rf.e" {is = "legal"}
  rollfuzz.legality "rf.graph" {is = "legal"}
  rollfuzz.legality "rf.br" {is = "legal"}
  rollfuzz.legality "rf.ret" {is = "legal"}
  rollfuzz.legality "rf.const" {is = "by-state"}
  rollfuzz.legality "builtin.unrealized_conversion_cast" {is = "by-state"}
  rollfuzz.legality "rf.top" {is = "legal"}
  rollfuzz.legality "rf.func" {is = "by-types"}
  rollfuzz.pattern attributes {root = "rf.b", converter = 0, rehearse = 2} {
    rollfuzz.do "forward" {index = 17}
    rollfuzz.do "convert" {op = "rf.e"}
  }
  rollfuzz.pattern attributes {root = "rf.e", plain} {
    rollfuzz.do "create" {op = "rf.d", values = ["operand 1", "piece 2", "new-value 2", "new 1"], index = 9}
    rollfuzz.do "replace-multiple" {on = "new 0", values = ["new 1"]}
  }
  rollfuzz.pattern attributes {root = "rf.b", benefit = 2, converter = 0} {
    rollfuzz.do "create" {op = "rf.d", state = 1, values = ["new 1", "operand 0", "operand 2"], index = 294}
    rollfuzz.do "reinsert" {index = 524, repeat = 3}
    rollfuzz.do "replace" {on = "parent 1", values = ["new 6"]}
    rollfuzz.do "replace-with-new" {on = "new 2", op = "rf.c", types = [index], values = ["scope 0"]}
    rollfuzz.do "convert" {op = "rf.b"}
  }
  rollfuzz.pattern attributes {root = "rf.b", converter = 0} {
    rollfuzz.do "create" {op = "rf.e", types = [index, i64], values = ["operand 0"]}
    rollfuzz.do "modify-to-new-op" {op = "rf.e", types = [index, i64, index, index, i64, index]}
  }
  rollfuzz.pattern attributes {root = "rf.b", converter = 0, rehearse = 2} {
    rollfuzz.do "convert" {op = "rf.e"}
  }
  rollfuzz.pattern attributes {root = "rf.b", rehearse = 1} {
    rollfuzz.do "replace-with-new" {state = 2, fold = "constant-0", types = [index], values = ["scope 0"]}
    rollfuzz.do "modify-attribute"
  }
  rollfuzz.pattern attributes {root = "rf.b", converter = 0} {
    rollfuzz.do "convert" {op = "rf.e"}
  }
  rollfuzz.pattern attributes {root = "rf.b", converter = 0, rehearse = 2} {
    rollfuzz.do "forward" {index = 17}
    rollfuzz.do "convert" {op = "rf.e"}
  }
}
"rf.top"() ({
^b1(%b1_0: i32, %b1_1: f32, %b1_2: f32):
  "rf.a"(%b1_0) {note = 1} : (i32) -> () loc("op1")
  %v2:2 = "rf.b"(%b1_1) : (f32) -> (i32, i32) loc("op2")
  "rf.b"(%v2#0, %v2#0, %v2#0) : (i32, i32, i32) -> () loc("op3")
  %v4 = "rf.a"(%b1_1) : (f32) -> (i32) loc("op4")
  "rf.br"()[^b2, ^b3] <{state = 1}> : () -> () loc("op5")
^b2(%b2_0: f32, %b2_1: f32):
  %v6 = "rf.a"(%b2_0) {note = 3} : (f32) -> (i32) loc("op6")
  "rf.ret"() : () -> () loc("op7")
^b3(%b3_0: index):
  "rf.b"(%b3_0, %b1_1) : (index, f32) -> () loc("op8")
  "rf.br"()[^b3] <{state = 2}> : () -> () loc("op9")
}) : () -> () loc("op0")
