rollfuzz.case version 1 attributes {twin = "heap"} {
  rollfuzz.converter {f32 = [f32, index, f32], index = [f32]}
  rollfuzz.legality "rf.a" {is = "illegal"}
  rollfuzz.legality "rf.b" {is = "illegal"}
  rollfuzz.legality "rf.c" {is = "legal"}
  rollfuzz.legality "rf.d" {is = "illegal"}
  rollfuzz.legality "rf.e" {is = "legal"}
  rollfuzz.legality "rf.graph" {is = "legal"}
  rollfuzz.legality "rf.br" {is = "by-types"}
  rollfuzz.legality "rf.ret" {is = "by-state"}
  rollfuzz.legality "rf.const" {is = "by-types"}
  rollfuzz.legality "builtin.unrealized_conversion_cast" {is = "legal"}
  rollfuzz.legality "rf.top" {is = "legal"}
  rollfuzz.pattern attributes {root = "rf.d", converter = 0} {
    rollfuzz.do "legalize-region" {on = "new 3", index = 83}
    rollfuzz.do "replace-with-new" {op = "rf.e", types = [index], values = ["piece 2"]}
  }
  rollfuzz.pattern attributes {root = "rf.a", benefit = 3, converter = 0} {
    rollfuzz.do "inline-block" {at = "def 0", index = 7}
    rollfuzz.do "inline-block" {at = "new 5", values = ["new 5", "operand 1", "operand 1"], index = 12}
    rollfuzz.do "convert-signature" {on = "inner 1", types = [i1, i1], index = 11}
    rollfuzz.do "create" {state = 1, types = [f32], values = ["operand 0"], index = 16}
    rollfuzz.do "inline-block" {at = "new 1", values = ["operand 0", "operand 0", "new 1"]}
    rollfuzz.do "create" {op = "rf.e", values = ["new 0", "scope 0", "new 2", "operand 1"], index = 21}
  }
  rollfuzz.pattern attributes {root = "rf.a", benefit = 2, converter = 0} {
    rollfuzz.do "inline-block" {at = "parent 0", values = ["operand 0"]}
    rollfuzz.do "move-after" {at = "other 2"}
    rollfuzz.do "replace" {values = ["new 1", "piece 1", "new 3", "new-value 0"]}
    rollfuzz.do "create" {at = "user 3", op = "rf.e", types = [i1], index = 442}
  }
  rollfuzz.pattern attributes {root = "rf.a", converter = 0, generates = "rf.d", rehearse = 3} {
    rollfuzz.do "create" {at = "new 1", op = "rf.e", types = [i1, f32], values = ["new 0"]}
    rollfuzz.do "create" {types = [f32, f32], values = ["new 1", "new 0", "operand 0"], index = 20}
    rollfuzz.do "forward"
    rollfuzz.do "convert" {op = "rf.e", index = 572}
  }
  rollfuzz.pattern attributes {root = "rf.a"} {
    rollfuzz.do "convert" {op = "rf.e"}
  }
  rollfuzz.pattern attributes {root = "rf.b", converter = 0} {
    rollfuzz.do "convert" {op = "rf.e", index = 24}
  }
  rollfuzz.pattern attributes {root = "rf.d", converter = 0} {
    rollfuzz.do "convert" {op = "rf.e"}
    rollfuzz.do "fail"
  }
  rollfuzz.pattern attributes {root = "rf.ret", converter = 0} {
    rollfuzz.do "convert" {op = "rf.e"}
  }
}
"rf.top"() ({
^b1(%b1_0: index):
  %v1 = "rf.a"(%b1_0) ({
  ^b2(%b2_0: i1):
    "rf.d"(%b2_0, %b2_0) : (i1, i1) -> () loc("op2")
    "rf.a"(%b2_0) : (i1) -> () loc("op3")
  }) : (index) -> (i1) loc("op1")
  %v4 = "rf.b"(%v1, %b1_0) ({
  ^b3(%b3_0: f32, %b3_1: i1, %b3_2: f32, %b3_3: f32):
    %v5 = "rf.a"(%b3_0, %b3_2) {note = 2} : (f32, f32) -> (f32) loc("op5")
    %v6 = "rf.a"(%b3_0) <{state = 3}> {note = 1} : (f32) -> (f32) loc("op6")
    "rf.b"(%v1) ({
    ^b4(%b4_0: f32, %b4_1: index, %b4_2: f32):
      %v8 = "rf.a"(%b3_3, %b4_2) <{fold = "in-place"}> ({
      }, {
      ^b5(%b5_0: index, %b5_1: index):
        %v9 = "rf.a"(%b5_0) ({
        ^b6(%b6_0: f32, %b6_1: f32, %b6_2: f32, %b6_3: f32):
          "rf.br"()[^b7, ^b8, ^b9] : () -> () loc("op10")
        ^b7(%b7_0: i1):
          "rf.ret"() : () -> () loc("op11")
        ^b8(%b8_0: i1, %b8_1: f32, %b8_2: i1, %b8_3: i1):
          "rf.ret"() : () -> () loc("op12")
        ^b9(%b9_0: i1):
          "rf.ret"() : () -> () loc("op13")
        }) : (index) -> (i1) loc("op9")
        "rf.ret"() : () -> () loc("op14")
      }) {note = 2} : (f32, f32) -> (i1) loc("op8")
    }) : (i1) -> () loc("op7")
    "rf.ret"(%v6) <{state = 2}> : (f32) -> () loc("op15")
  }) {note = 1} : (i1, index) -> (f32) loc("op4")
  %v16 = "rf.a"(%v1, %v4, %v4) ({
  ^b10(%b10_0: f32, %b10_1: f32, %b10_2: index):
  }) : (i1, f32, f32) -> (i1) loc("op16")
  %v17:3 = "rf.d"(%v4) : (f32) -> (i1, f32, f32) loc("op17")
}) : () -> () loc("op0")
