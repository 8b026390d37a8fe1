rollfuzz.case version 1 attributes {listener, keep_casts, twin = "reuse", reuse = "aimed"} {
  rollfuzz.converter {i1 = [i1, i64], i64 = [f32], style = "sparse"}
  rollfuzz.converter {i64 = [f32, f32, index], index = [i1]}
  rollfuzz.legality "rf.c" {is = "legal"}
  rollfuzz.legality "rf.d" {is = "by-types", veto_note}
  rollfuzz.legality "rf.e" {is = "legal"}
  rollfuzz.legality "rf.graph" {is = "legal"}
  rollfuzz.legality "rf.br" {is = "legal"}
  rollfuzz.legality "rf.ret" {is = "legal"}
  rollfuzz.legality "rf.const" {is = "by-state"}
  rollfuzz.legality "builtin.unrealized_conversion_cast" {is = "legal"}
  rollfuzz.legality "rf.top" {is = "legal"}
  rollfuzz.legality "rf.func" {is = "by-types", veto_note}
  rollfuzz.pattern attributes {root = "rf.b", converter = 0} {
    rollfuzz.do "fail"
    rollfuzz.do "modify-location" {index = 356}
    rollfuzz.do "convert" {state = 1, index = 4}
  }
  rollfuzz.pattern attributes {root = "rf.a"} {
    rollfuzz.do "create" {at = "def 1", op = "rf.d", types = [i64], values = ["new 0", "operand 0", "new 0"], index = 20}
    rollfuzz.do "convert-results"
  }
  rollfuzz.pattern attributes {root = "rf.b", converter = 0, rehearse = 5} {
    rollfuzz.do "replace-uses" {values = ["piece 0"]}
    rollfuzz.do "split-block"
    rollfuzz.do "merge-blocks" {on = "def 3", values = ["piece 0"]}
    rollfuzz.do "modify-to-new-op" {op = "rf.e", state = 3}
  }
  rollfuzz.pattern attributes {root = "rf.a", converter = 1} {
    rollfuzz.do "convert-results"
  }
  rollfuzz.pattern attributes {root = "rf.b", converter = 1, one_to_one} {
    rollfuzz.do "convert" {op = "rf.b"}
    rollfuzz.do "create" {op = "rf.d", types = [i64, index], values = ["new 1"]}
  }
  rollfuzz.pattern attributes {root = "rf.d", converter = 0, rehearse = 0} {
    rollfuzz.do "convert-signature" {types = [index], values = ["new 0", "scope 0"], index = 6}
    rollfuzz.do "clone" {on = "other 4"}
    rollfuzz.do "erase-results"
  }
  rollfuzz.pattern attributes {root = "rf.d", converter = 0} {
    rollfuzz.do "convert" {op = "rf.e"}
  }
}
"rf.top"() <{state = 1}> ({
^b1(%b1_0: i64):
  %v1 = "rf.e"(%b1_0, %b1_0, %b1_0, %b1_0) : (i64, i64, i64, i64) -> (i64) loc("op1")
  %v2 = "rf.d"(%b1_0, %b1_0) : (i64, i64) -> (f32) loc("op2")
  %v3 = "rf.b"(%v1) ({
  ^b2(%b2_0: index, %b2_1: i1):
    %v4 = "rf.b"(%b2_1, %v1, %b2_1) <{state = 3}> : (i1, i64, i1) -> (f32) loc("op4")
    "rf.br"()[^b3] : () -> () loc("op5")
  ^b3(%b3_0: i1):
    %v6 = "rf.a"(%v1, %v2) ({
    ^b4(%b4_0: i64):
      "rf.br"()[^b5, ^b6] : () -> () loc("op7")
    ^b5:
      "rf.br"()[^b5, ^b7] : () -> () loc("op8")
    ^b6(%b6_0: i64, %b6_1: f32):
      "rf.ret"() : () -> () loc("op9")
    ^b7(%b7_0: f32):
      "rf.ret"() : () -> () loc("op10")
    }, {
    ^b8(%b8_0: f32, %b8_1: f32, %b8_2: i1, %b8_3: f32):
      %v11 = "rf.e"(%b8_2, %b8_0) ({
      ^b9(%b9_0: i64, %b9_1: i1):
        "rf.ret"() : () -> () loc("op12")
      }) : (i1, f32) -> (f32) loc("op11")
      "rf.br"()[^b10, ^b11] : () -> () loc("op13")
    ^b10(%b10_0: i1):
      "rf.br"()[^b12] : () -> () loc("op14")
    ^b11(%b11_0: f32):
      "rf.ret"() : () -> () loc("op15")
    ^b12:
      "rf.ret"() : () -> () loc("op16")
    }) : (i64, f32) -> (i1) loc("op6")
    "rf.ret"() <{state = 3}> : () -> () loc("op17")
  }) : (i64) -> (i1) loc("op3")
  %v18 = "rf.graph"() ({
    "rf.ret"(%v3) : (i1) -> () loc("op19")
  }, {
  ^b14(%b14_0: i1):
  }) : () -> (i1) loc("op18")
  %v20 = "rf.b"(%v2) <{state = 3}> ({
    "rf.br"()[^b16] : () -> () loc("op21")
  ^b16(%b16_0: index, %b16_1: i64, %b16_2: i1, %b16_3: i64):
    %v22 = "rf.d"(%b16_0, %b16_1) <{state = 2}> ({
    ^b17(%b17_0: i64, %b17_1: f32, %b17_2: i1, %b17_3: i64):
    }) {note = 3} : (index, i64) -> (f32) loc("op22")
    %v23:7 = "rf.b"(%b16_0) ({
    ^b18(%b18_0: f32, %b18_1: index, %b18_2: i1):
      "rf.br"()[^b19] : () -> () loc("op24")
    ^b19(%b19_0: i1, %b19_1: index, %b19_2: index):
      "rf.ret"() <{state = 3}> : () -> () loc("op25")
    }) : (index) -> (f32, f32, i64, index, i1, index, f32) loc("op23")
    "rf.ret"() : () -> () loc("op26")
  }) {note = 1} : (f32) -> (i1) loc("op20")
  "rf.b"(%v20) <{state = 2}> ({
  ^b20(%b20_0: index):
    "rf.br"()[^b21] : () -> () loc("op28")
  ^b21:
    "rf.ret"() : () -> () loc("op29")
  }) : (i1) -> () loc("op27")
  %v30 = "rf.c"(%v20, %v18, %v18, %b1_0) <{state = 3}> : (i1, i1, i1, i64) -> (f32) loc("op30")
  "rf.br"()[^b22] : () -> () loc("op31")
^b22:
  %v32:2 = "rf.e"(%b1_0, %b1_0, %b1_0, %b1_0, %v20) : (i64, i64, i64, i64, i1) -> (f32, f32) loc("op32")
  "rf.ret"(%v32#0) : (f32) -> () loc("op33")
}) : () -> () loc("op0")
