rollfuzz.case version 1 attributes {twin = "heap"} {
  rollfuzz.converter {i8 = [i8, i8, i8], f32 = [i8], index = [i8]}
  rollfuzz.converter {i32 = "fails", f32 = [i32]}
  rollfuzz.converter {index = [i8, index, i1], keeps_odd}
  rollfuzz.legality "rf.b" {is = "by-types"}
  rollfuzz.legality "rf.c" {is = "legal"}
  rollfuzz.legality "rf.d" {is = "legal"}
  rollfuzz.legality "rf.e" {is = "legal"}
  rollfuzz.legality "rf.graph" {is = "legal"}
  rollfuzz.legality "rf.br" {is = "legal"}
  rollfuzz.legality "rf.ret" {is = "legal"}
  rollfuzz.legality "rf.const" {is = "by-state"}
  rollfuzz.legality "rf.top" {is = "legal"}
  rollfuzz.pattern attributes {root = "rf.a", benefit = 4, converter = 0} {
    rollfuzz.do "convert-region" {on = "new 1", values = ["scope 2"], index = 17}
    rollfuzz.do "flatten-region"
  }
  rollfuzz.pattern attributes {root = "rf.b", benefit = 2, converter = 1, recursive} {
    rollfuzz.do "legalize-region" {on = "new 3", index = 2}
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
  rollfuzz.pattern attributes {root = "rf.const", converter = 0, generates = "rf.b", also_generates = "rf.d"} {
    rollfuzz.do "legalize-op"
  }
  rollfuzz.pattern attributes {root = "rf.b"} {
    rollfuzz.do "convert" {op = "rf.d", index = 30}
  }
  rollfuzz.pattern attributes {root = "rf.a", benefit = 4, converter = 0} {
  }
  rollfuzz.pattern attributes {root = "rf.a", converter = 0} {
    rollfuzz.do "convert" {op = "rf.e", state = 2}
    rollfuzz.do "convert" {op = "rf.const", index = 74}
    rollfuzz.do "convert" {op = "rf.const", index = 74}
  }
  rollfuzz.pattern attributes {root = "rf.const", when = 1, benefit = 4, converter = 0} {
    rollfuzz.do "modify-operands" {values = ["argument 1"]}
  }
  rollfuzz.pattern attributes {root = "rf.b", benefit = 4, converter = 0, rehearse = 2} {
    rollfuzz.do "convert" {state = 1}
  }
  rollfuzz.pattern attributes {root = "builtin.unrealized_conversion_cast", rehearse = 1} {
  }
}
"rf.top"() ({
  %v1:4 = "rf.graph"() <{state = 2}> ({
  ^b2(%b2_0: i8):
    %v2 = "rf.e"(%b2_0) <{state = 1}> ({
      %v3 = "rf.d"(%b2_0) {note = 2} : (i8) -> (i1) loc("op3")
      %v4:7 = "rf.d"() ({
      ^b4(%b4_0: f32):
        "rf.ret"(%v3) : (i1) -> () loc("op5")
      }) : () -> (f32, i8, i1, i8, i8, i1, f32) loc("op4")
    }) : (i8) -> (i8) loc("op2")
    "rf.ret"() : () -> () loc("op6")
  }) : () -> (f32, i1, f32, i8) loc("op1")
  %v7:2 = "rf.a"(%v1#2, %v1#0) : (f32, f32) -> (i8, i8) loc("op7")
  %v8:2 = "rf.b"(%v7#0) <{state = 1}> ({
  ^b5(%b5_0: i8):
    "rf.a"(%v7#1) <{state = 1}> : (i8) -> () loc("op9")
    %v10 = "rf.e"(%b5_0, %b5_0, %b5_0, %b5_0) ({
    ^b6(%b6_0: i1):
    }) : (i8, i8, i8, i8) -> (i8) loc("op10")
    "rf.ret"() : () -> () loc("op11")
  }, {
  ^b7(%b7_0: i1):
    %v12:2 = "rf.a"(%v7#1) : (i8) -> (i8, f32) loc("op12")
    "rf.ret"() : () -> () loc("op13")
  }) : (i8) -> (i8, i1) loc("op8")
  %v14:4 = "rf.b"(%v8#0, %v8#1) <{state = 2}> : (i8, i1) -> (f32, i8, i8, i1) loc("op14")
  %v15 = "rf.b"(%v14#2, %v14#2, %v14#0) : (i8, i8, f32) -> (i8) loc("op15")
  "rf.ret"(%v14#1) : (i8) -> () loc("op16")
}) : () -> () loc("op0")
