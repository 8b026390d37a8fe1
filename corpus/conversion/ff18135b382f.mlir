rollfuzz.case version 1 attributes {twin = "heap"} {
  rollfuzz.converter {i32 = [i1]}
  rollfuzz.converter {i64 = [i32], source = "fails", keeps_odd}
  rollfuzz.legality "rf.a" {is = "illegal"}
  rollfuzz.legality "rf.c" {is = "legal"}
  rollfuzz.legality "rf.d" {is = "by-types"}
  rollfuzz.legality "rf.e" {is = "legal", recursive = "without-note"}
  rollfuzz.legality "rf.graph" {is = "by-types"}
  rollfuzz.legality "rf.br" {is = "by-state"}
  rollfuzz.legality "rf.ret" {is = "by-state"}
  rollfuzz.legality "rf.const" {is = "by-state"}
  rollfuzz.legality "builtin.unrealized_conversion_cast" {is = "by-state"}
  rollfuzz.legality "rf.top" {is = "legal"}
  rollfuzz.pattern attributes {root = "rf.b", benefit = 2, rehearse = 4} {
    rollfuzz.do "clone" {on = "other 0"}
    rollfuzz.do "modify-properties" {on = "new 1"}
    rollfuzz.do "clone" {at = "def 0"}
    rollfuzz.do "convert" {op = "builtin.unrealized_conversion_cast", index = 412}
  }
  rollfuzz.pattern attributes {root = "rf.a", converter = 0, rehearse = 2} {
    rollfuzz.do "convert" {op = "rf.e"}
  }
  rollfuzz.pattern attributes {root = "rf.b", benefit = 3} {
    rollfuzz.do "legalize-op"
    rollfuzz.do "create" {op = "rf.d", values = ["new 4", "new 0", "operand 0", "operand 0"], index = 5}
    rollfuzz.do "create" {op = "rf.d", state = 3, types = [i32, i32], values = ["operand 1"], index = 19}
    rollfuzz.do "modify-attribute" {index = 1}
  }
  rollfuzz.pattern attributes {root = "rf.b"} {
    rollfuzz.do "convert" {op = "rf.e"}
    rollfuzz.do "inline-block" {on = "other 0", values = ["new 0"], index = 300}
  }
  rollfuzz.pattern attributes {root = "rf.ret"} {
    rollfuzz.do "create" {op = "rf.e", state = 3, types = [i32], values = ["operand 1"], index = 289}
    rollfuzz.do "modify-properties" {on = "inner 0"}
    rollfuzz.do "convert" {index = 4}
  }
  rollfuzz.pattern attributes {root = "rf.ret", benefit = 2, generates = "rf.d", rehearse = 2} {
    rollfuzz.do "fail"
    rollfuzz.do "create" {op = "builtin.unrealized_conversion_cast", types = [i32, i64], values = ["operand 0", "new 0"]}
    rollfuzz.do "erase"
  }
  rollfuzz.pattern attributes {root = "rf.b"} {
    rollfuzz.do "convert" {op = "rf.e"}
  }
  rollfuzz.pattern attributes {root = "rf.b", rehearse = 4} {
    rollfuzz.do "erase" {on = "other 2"}
    rollfuzz.do "modify-two" {on = "other 1", index = 17}
    rollfuzz.do "modify-attribute" {index = 4}
  }
  rollfuzz.pattern attributes {root = "rf.a", converter = 0, rehearse = 2} {
    rollfuzz.do "convert" {op = "rf.e"}
  }
  rollfuzz.pattern attributes {root = "rf.b"} {
    rollfuzz.do "convert" {op = "rf.e"}
    rollfuzz.do "inline-block" {on = "other 0", values = ["new 0"], index = 300}
  }
  rollfuzz.pattern attributes {when = 0, converter = 0} {
    rollfuzz.do "modify-location" {on = "inner 2", index = 2}
  }
  rollfuzz.pattern attributes {root = "rf.ret"} {
    rollfuzz.do "convert" {op = "rf.e"}
  }
}
"rf.top"() ({
^b1(%b1_0: i64, %b1_1: i32, %b1_2: i32):
  %v1:2 = "rf.b"() <{state = 3}> ({
  ^b2(%b2_0: i64, %b2_1: i64):
    %v2 = "rf.c"(%b1_1, %b2_0, %b1_0) ({
      %v3 = "rf.a"(%b1_2) : (i32) -> (f32) loc("op3")
      "rf.ret"() : () -> () loc("op4")
    }) : (i32, i64, i64) -> (i64) loc("op2")
    "rf.br"()[^b4] : () -> () loc("op5")
  ^b4(%b4_0: i32, %b4_1: i64):
    "rf.ret"() : () -> () loc("op6")
  }) : () -> (i32, i32) loc("op1")
  "rf.b"() <{state = 1}> : () -> () loc("op7")
  %v8 = "rf.d"(%b1_0) ({
    %v9:2 = "rf.d"() ({
    ^b6(%b6_0: i64):
      %v10 = "rf.a"(%v1#0, %v1#0) : (i32, i32) -> (i32) loc("op10")
      "rf.ret"() : () -> () loc("op11")
    }) : () -> (i64, i32) loc("op9")
    %v12:2 = "rf.a"(%v9#0) : (i64) -> (i32, i64) loc("op12")
    "rf.ret"() <{state = 1}> : () -> () loc("op13")
  }, {
  ^b7(%b7_0: i32):
    "rf.ret"() : () -> () loc("op14")
  }) : (i64) -> (i32) loc("op8")
  "rf.ret"(%v8) : (i32) -> () loc("op15")
}) : () -> () loc("op0")
