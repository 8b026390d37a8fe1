rollfuzz.case version 1 attributes {folding = "after-patterns", no_rollback, twin = "reuse", reuse = "by-size"} {
  rollfuzz.converter {i1 = [i32], i32 = [i1], target = "missing"}
  rollfuzz.converter {i1 = [i32], i32 = []}
  rollfuzz.legality "rf.a" {is = "illegal"}
  rollfuzz.legality "rf.c" {is = "by-state"}
  rollfuzz.legality "rf.d" {is = "legal"}
  rollfuzz.legality "rf.e" {is = "legal"}
  rollfuzz.legality "rf.graph" {is = "legal"}
  rollfuzz.legality "rf.br" {is = "illegal"}
  rollfuzz.legality "rf.ret" {is = "legal"}
  rollfuzz.legality "rf.const" {is = "by-state"}
  rollfuzz.legality "builtin.unrealized_conversion_cast" {is = "by-state"}
  rollfuzz.legality "rf.top" {is = "legal"}
  rollfuzz.legality "rf.func" {is = "by-types", veto_note}
  rollfuzz.pattern attributes {root = "rf.a", benefit = 3, converter = 0, recursive} {
    rollfuzz.do "replace-multiple" {values = ["scope 0", "new 1", "operand 0"]}
    rollfuzz.do "convert-function"
  }
  rollfuzz.pattern attributes {root = "rf.br", converter = 0} {
    rollfuzz.do "create" {op = "rf.d", types = [i1], values = ["operand 0"], index = 274}
    rollfuzz.do "modify-properties"
  }
  rollfuzz.pattern attributes {root = "rf.a", converter = 1} {
    rollfuzz.do "convert" {op = "rf.e", index = 370}
    rollfuzz.do "convert" {op = "rf.d", index = 240}
  }
  rollfuzz.pattern attributes {root = "rf.br", benefit = 4, converter = 0, recursive, asks} {
    rollfuzz.do "replace-with-new" {types = [f32, i1]}
  }
  rollfuzz.pattern attributes {root = "rf.a", converter = 0, rehearse = 4} {
    rollfuzz.do "modify-location" {on = "user 2"}
    rollfuzz.do "split-block" {state = 3, repeat = 3}
    rollfuzz.do "convert" {op = "builtin.unrealized_conversion_cast", index = 402}
  }
  rollfuzz.pattern attributes {root = "rf.b", converter = 1} {
    rollfuzz.do "convert" {op = "rf.e"}
  }
  rollfuzz.pattern attributes {root = "builtin.unrealized_conversion_cast"} {
    rollfuzz.do "convert" {op = "rf.e"}
  }
}
"rf.top"() ({
^b1(%b1_0: i32, %b1_1: f32):
  "rf.b"(%b1_0) <{state = 2}> : (i32) -> () loc("op1")
  %v2 = "rf.b"(%b1_1, %b1_1, %b1_0, %b1_1) : (f32, f32, i32, f32) -> (i1) loc("op2")
  %v3 = "builtin.unrealized_conversion_cast"(%v2, %v2, %v2) : (i1, i1, i1) -> (f32) loc("op3")
  "rf.br"(%v3)[^b2] : (f32) -> () loc("op4")
^b2(%b2_0: i32, %b2_1: i32, %b2_2: i32, %b2_3: i32):
  "rf.br"(%b2_0)[^b3, ^b4] : (i32) -> () loc("op5")
^b3(%b3_0: i32):
  %v6:2 = "rf.a"(%b1_0, %b2_3, %b3_0) <{state = 2}> : (i32, i32, i32) -> (i1, i1) loc("op6")
  %v7 = "rf.d"(%v2, %v2) : (i1, i1) -> (i32) loc("op7")
  "rf.ret"() : () -> () loc("op8")
^b4(%b4_0: f32):
  %v9 = "rf.d"(%b1_0) : (i32) -> (i1) loc("op9")
  %v10 = "rf.d"(%b4_0, %v9) : (f32, i1) -> (i1) loc("op10")
  "rf.br"(%v10)[^b4] : (i1) -> () loc("op11")
}) : () -> () loc("op0")
