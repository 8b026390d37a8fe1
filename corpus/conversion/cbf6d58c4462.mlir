rollfuzz.case version 1 {
  rollfuzz.converter {f32 = [f32, f32]}
  rollfuzz.legality "rf.a" {is = "illegal"}
  rollfuzz.legality "rf.b" {is = "illegal"}
  rollfuzz.legality "rf.c" {is = "legal"}
  rollfuzz.legality "rf.d" {is = "by-state"}
  rollfuzz.legality "rf.e" {is = "legal"}
  rollfuzz.legality "rf.graph" {is = "by-state"}
  rollfuzz.legality "rf.br" {is = "legal"}
  rollfuzz.legality "rf.ret" {is = "legal"}
  rollfuzz.legality "rf.const" {is = "illegal"}
  rollfuzz.legality "builtin.unrealized_conversion_cast" {is = "by-types"}
  rollfuzz.legality "rf.top" {is = "legal"}
  rollfuzz.pattern attributes {root = "rf.b", benefit = 4, converter = 0} {
    rollfuzz.do "merge-blocks" {on = "parent 0", values = ["piece 2", "new 0", "new-value 2", "scope 1"]}
    rollfuzz.do "replace-with-new" {on = "new 0", op = "rf.e", types = [index, i32], values = ["scope 0", "original 3", "operand 0", "original 1"]}
    rollfuzz.do "merge-blocks" {values = ["new 1", "argument 1"], index = 210}
    rollfuzz.do "convert" {op = "rf.c", index = 4}
  }
  rollfuzz.pattern attributes {root = "rf.a", converter = 0} {
    rollfuzz.do "legalize-region" {index = 20}
    rollfuzz.do "replace-with-new" {on = "inner 0", op = "rf.d", types = [index], values = ["operand 0", "operand 0", "scope 1"]}
    rollfuzz.do "replace-with-new" {op = "rf.e", values = ["original 0", "piece 1"]}
  }
  rollfuzz.pattern attributes {root = "rf.a", converter = 0, rehearse = 2} {
    rollfuzz.do "convert" {op = "rf.e"}
    rollfuzz.do "create" {op = "rf.e", values = ["new-value 0"]}
  }
  rollfuzz.pattern attributes {root = "rf.b"} {
    rollfuzz.do "convert" {op = "rf.e"}
  }
}
"rf.top"() ({
  %v1 = "rf.b"() : () -> (i64) loc("op1")
  %v2:2 = "rf.a"(%v1, %v1) <{state = 1}> : (i64, i64) -> (i64, i32) loc("op2")
  %v3:2 = "rf.a"(%v1, %v1, %v1, %v1) ({
  ^b2:
  }, {
  ^b3(%b3_0: i64, %b3_1: i32, %b3_2: i32):
    "rf.br"(%b3_0)[^b4, ^b5, ^b6] : (i64) -> () loc("op4")
  ^b4(%b4_0: i64):
    "rf.ret"() <{state = 2}> : () -> () loc("op5")
  ^b5(%b5_0: i1, %b5_1: i64, %b5_2: i1):
    "rf.ret"() : () -> () loc("op6")
  ^b6(%b6_0: i32):
    "rf.ret"(%b3_0) : (i64) -> () loc("op7")
  }) {note = 3} : (i64, i64, i64, i64) -> (i64, i1) loc("op3")
  %v8:2 = "rf.a"(%v1) ({
  ^b7(%b7_0: i32):
    %v9 = "rf.e"(%b7_0, %v1) <{state = 3}> ({
    ^b8(%b8_0: i32):
      "rf.ret"() <{state = 1}> : () -> () loc("op10")
    }) : (i32, i64) -> (i64) loc("op9")
    "rf.br"()[^b9] : () -> () loc("op11")
  ^b9(%b9_0: i64):
    "rf.ret"() <{state = 2}> : () -> () loc("op12")
  }) : (i64) -> (i1, i1) loc("op8")
  "rf.br"()[^b10] : () -> () loc("op13")
^b10(%b10_0: i32, %b10_1: i1):
  "rf.br"()[^b11] : () -> () loc("op14")
^b11(%b11_0: i64):
  "rf.br"()[^b12] <{state = 2}> : () -> () loc("op15")
^b12(%b12_0: i1, %b12_1: i32):
  "rf.ret"() : () -> () loc("op16")
}) : () -> () loc("op0")
