rollfuzz.case version 1 attributes {listener, twin = "reuse", reuse = "aimed"} {
  rollfuzz.converter {i8 = [i32], i32 = [i8], i64 = [i32], style = "by-value"}
  rollfuzz.converter {i8 = "fails", i32 = [i64], i64 = [i8], style = "by-value"}
  rollfuzz.legality "rf.b" {is = "by-state", veto_note}
  rollfuzz.legality "rf.c" {is = "legal"}
  rollfuzz.legality "rf.d" {is = "by-state", recursive = "always"}
  rollfuzz.legality "rf.e" {is = "legal"}
  rollfuzz.legality "rf.graph" {is = "legal"}
  rollfuzz.legality "rf.br" {is = "legal"}
  rollfuzz.legality "rf.ret" {is = "by-state"}
  rollfuzz.legality "rf.const" {is = "by-state"}
  rollfuzz.legality "builtin.unrealized_conversion_cast" {is = "by-state"}
  rollfuzz.legality "rf.top" {is = "legal"}
  rollfuzz.pattern attributes {root = "rf.b", benefit = 2, plain, rehearse = 2} {
    rollfuzz.do "convert" {op = "rf.e", index = 24}
  }
  rollfuzz.pattern attributes {root = "rf.b", benefit = 3, converter = 0} {
    rollfuzz.do "create" {op = "rf.e", types = [i8, i8], index = 3}
    rollfuzz.do "create" {op = "rf.b", types = [i32], index = 450}
    rollfuzz.do "modify-to-new-block" {index = 6, cancel}
    rollfuzz.do "inline-block" {at = "parent 1", values = ["new 1", "new-value 2"], index = 17}
    rollfuzz.do "create" {at = "def 0", op = "rf.e", values = ["scope 4", "scope 0"], index = 121}
    rollfuzz.do "create" {op = "rf.d", types = [i32], values = ["new 3"]}
    rollfuzz.do "convert" {op = "rf.d", index = 303}
  }
  rollfuzz.pattern attributes {root = "rf.ret", benefit = 3, converter = 0} {
    rollfuzz.do "create" {at = "def 0", op = "rf.e", types = [i8], index = 5}
    rollfuzz.do "erase-results"
  }
  rollfuzz.pattern attributes {root = "rf.ret", converter = 1, rehearse = 5} {
    rollfuzz.do "remap" {values = ["new-value 1", "argument 0"]}
    rollfuzz.do "convert" {op = "builtin.unrealized_conversion_cast", state = 2, index = 2}
    rollfuzz.do "replace" {on = "other 4", values = ["new-value 0", "operand 1", "scope 0", "new 0"]}
    rollfuzz.do "replace" {values = ["operand 1", "argument 0", "new-value 0"]}
  }
  rollfuzz.pattern attributes {root = "rf.ret", converter = 0, rehearse = 0} {
    rollfuzz.do "replace-with-new" {op = "rf.graph", state = 3, types = [i8, i64], values = ["piece 0"]}
  }
  rollfuzz.pattern attributes {when = 3, benefit = 2, converter = 0, generates = "rf.a"} {
    rollfuzz.do "remap"
    rollfuzz.do "flatten-region" {on = "new 3", index = 3}
    rollfuzz.do "replace-with-new" {op = "builtin.unrealized_conversion_cast", types = [i32, i32], values = ["operand 1", "piece 0"]}
  }
  rollfuzz.pattern attributes {root = "rf.b", converter = 0} {
    rollfuzz.do "convert" {op = "rf.e"}
  }
}
"rf.top"() ({
^b1(%b1_0: i64):
  %v1 = "rf.e"(%b1_0, %b1_0) ({
  ^b2(%b2_0: i8, %b2_1: i64):
  }) : (i64, i64) -> (i32) loc("op1")
  "rf.b"(%b1_0) <{state = 1}> ({
  ^b3(%b3_0: i32, %b3_1: i8, %b3_2: i8, %b3_3: i8):
    %v3 = "rf.b"(%b3_3, %b3_0) ({
    ^b4(%b4_0: i8, %b4_1: i64, %b4_2: i8):
      "rf.br"()[^b5] : () -> () loc("op4")
    ^b5(%b5_0: i32, %b5_1: i32):
      "rf.br"()[^b5, ^b6] : () -> () loc("op5")
    ^b6(%b6_0: i32):
      "rf.ret"() : () -> () loc("op6")
    }) : (i8, i32) -> (i64) loc("op3")
    "rf.br"()[^b7, ^b9] <{state = 2}> : () -> () loc("op7")
  ^b7(%b7_0: i64):
    "rf.br"(%b3_2)[^b8] : (i8) -> () loc("op8")
  ^b8(%b8_0: i8):
    "rf.ret"() : () -> () loc("op9")
  ^b9(%b9_0: i32, %b9_1: i64):
    %v10:3 = "rf.b"(%b9_0, %b9_1, %v3) ({
    ^b10(%b10_0: i32):
    }) : (i32, i64, i64) -> (i8, i8, i64) loc("op10")
    "rf.ret"() : () -> () loc("op11")
  }, {
  }) {note = 3} : (i64) -> () loc("op2")
  "rf.br"()[^b11, ^b12, ^b13] : () -> () loc("op12")
^b11(%b11_0: i8):
  "rf.ret"() <{state = 2}> : () -> () loc("op13")
^b12(%b12_0: i8):
  "rf.ret"() : () -> () loc("op14")
^b13(%b13_0: i64, %b13_1: i32):
  "rf.ret"() : () -> () loc("op15")
}) : () -> () loc("op0")
