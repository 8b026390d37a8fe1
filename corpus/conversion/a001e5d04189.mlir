rollfuzz.case version 1 attributes {twin = "no-rollback"} {
  rollfuzz.converter {i8 = [i8, i8, i8], f32 = [i8], index = [i8]}
  rollfuzz.converter {i8 = [], f32 = [i8, i8]}
  rollfuzz.legality "rf.a" {is = "illegal"}
  rollfuzz.legality "rf.c" {is = "legal"}
  rollfuzz.legality "rf.d" {is = "legal"}
  rollfuzz.legality "rf.e" {is = "legal"}
  rollfuzz.legality "rf.graph" {is = "legal"}
  rollfuzz.legality "rf.br" {is = "legal"}
  rollfuzz.legality "rf.ret" {is = "legal"}
  rollfuzz.legality "rf.top" {is = "legal"}
  rollfuzz.pattern attributes {root = "rf.a", benefit = 4, converter = 0} {
  }
  rollfuzz.pattern attributes {root = "rf.b", when = 0} {
    rollfuzz.do "convert" {op = "rf.b", fold = "unbuildable"}
    rollfuzz.do "replace" {on = "inner 3", values = ["operand 0", "operand 0", "new 2"]}
  }
  rollfuzz.pattern attributes {benefit = 2, converter = 0} {
    rollfuzz.do "create" {at = "new 0", op = "rf.d", types = [i1], values = ["new-value 0", "operand 1"]}
    rollfuzz.do "erase"
  }
  rollfuzz.pattern attributes {root = "rf.b", converter = 0} {
    rollfuzz.do "convert" {op = "rf.e"}
    rollfuzz.do "convert" {op = "rf.e"}
  }
  rollfuzz.pattern attributes {root = "rf.b", converter = 0} {
    rollfuzz.do "convert" {op = "rf.e"}
  }
  rollfuzz.pattern attributes {root = "rf.b"} {
    rollfuzz.do "convert" {op = "rf.d", index = 30}
  }
  rollfuzz.pattern attributes {root = "rf.a", converter = 0} {
    rollfuzz.do "convert" {op = "rf.e"}
    rollfuzz.do "inline-block" {on = "inner 2", at = "parent 0", values = ["argument 0"], index = 76}
  }
  rollfuzz.pattern attributes {root = "rf.a", converter = 0} {
    rollfuzz.do "convert" {op = "rf.e", state = 2}
    rollfuzz.do "convert" {op = "rf.const", index = 74}
  }
  rollfuzz.pattern attributes {root = "rf.a"} {
    rollfuzz.do "convert" {op = "rf.e", state = 1}
    rollfuzz.do "convert" {op = "rf.d", index = 2}
  }
  rollfuzz.pattern attributes {root = "rf.b", benefit = 4, converter = 0, rehearse = 3} {
    rollfuzz.do "convert" {state = 1}
  }
  rollfuzz.pattern attributes {root = "rf.b", converter = 0, rehearse = 2} {
    rollfuzz.do "forward" {index = 17}
  }
}
"rf.top"() ({
  %v1 = "rf.c"() ({
  ^b2(%b2_0: f32):
    %v2 = "rf.graph"(%b2_0, %b2_0) <{state = 3}> ({
    ^b3(%b3_0: i1, %b3_1: i1, %b3_2: f32):
      "rf.ret"() : () -> () loc("op3")
    }, {
    ^b4(%b4_0: i8, %b4_1: i1):
      "rf.ret"() : () -> () loc("op4")
    }) : (f32, f32) -> (f32) loc("op2")
    "rf.ret"() : () -> () loc("op5")
  }) : () -> (f32) loc("op1")
  %v6:4 = "rf.graph"() <{state = 2}> ({
  ^b5(%b5_0: i8):
    %v7 = "rf.e"(%v1, %b5_0) <{state = 1}> ({
    ^b6(%b6_0: f32):
      %v8 = "rf.d"(%b6_0, %b6_0, %b6_0, %b5_0) {note = 2} : (f32, f32, f32, i8) -> (i1) loc("op8")
      %v9:7 = "rf.d"() ({
      ^b7(%b7_0: f32):
        "rf.ret"(%v8) : (i1) -> () loc("op10")
      }) : () -> (f32, i8, i1, i8, i8, i1, f32) loc("op9")
    }) : (f32, i8) -> (i8) loc("op7")
    "rf.ret"() : () -> () loc("op11")
  }) : () -> (f32, i1, f32, i8) loc("op6")
  %v12:2 = "rf.a"(%v6#2, %v6#0) : (f32, f32) -> (i8, i8) loc("op12")
  %v13:2 = "rf.b"(%v12#0) <{state = 1}> ({
  ^b8(%b8_0: i8):
    "rf.a"(%v12#1) <{state = 1}> : (i8) -> () loc("op14")
    %v15 = "rf.e"(%b8_0, %b8_0, %b8_0, %b8_0) ({
    ^b9(%b9_0: i1):
    }) : (i8, i8, i8, i8) -> (i8) loc("op15")
    "rf.ret"() : () -> () loc("op16")
  }, {
  ^b10(%b10_0: i1):
    %v17:2 = "rf.a"(%v12#1) : (i8) -> (i8, f32) loc("op17")
    "rf.ret"() : () -> () loc("op18")
  }) : (i8) -> (i8, i1) loc("op13")
  %v19:4 = "rf.b"(%v13#0, %v13#1) <{state = 2}> : (i8, i1) -> (f32, i8, i8, i1) loc("op19")
  %v20 = "rf.b"(%v19#2, %v19#2, %v19#0) : (i8, i8, f32) -> (i8) loc("op20")
  "rf.ret"(%v19#1) : (i8) -> () loc("op21")
}) : () -> () loc("op0")
