rollfuzz.case version 1 attributes {folding = "after-patterns", listener} {
  rollfuzz.converter {f32 = [], index = [index, f32], target = "missing", style = "by-value"}
  rollfuzz.converter {f32 = [index], index = "fails"}
  rollfuzz.fallback {layered}
  rollfuzz.legality "rf.a" {is = "illegal"}
  rollfuzz.legality "rf.c" {is = "legal"}
  rollfuzz.legality "rf.d" {is = "legal"}
  rollfuzz.legality "rf.e" {is = "legal"}
  rollfuzz.legality "rf.graph" {is = "legal", recursive = "always"}
  rollfuzz.legality "rf.br" {is = "legal"}
  rollfuzz.legality "rf.ret" {is = "legal"}
  rollfuzz.legality "rf.const" {is = "by-state", veto_note}
  rollfuzz.legality "builtin.unrealized_conversion_cast" {is = "legal"}
  rollfuzz.legality "rf.top" {is = "by-types"}
  rollfuzz.legality "rf.func" {is = "by-types"}
  rollfuzz.pattern attributes {root = "rf.a", converter = 1, rehearse = 1} {
    rollfuzz.do "convert" {op = "rf.d", index = 4}
    rollfuzz.do "replace-with-new" {op = "rf.e", state = 3, types = [index], values = ["original 1", "scope 0", "scope 0"]}
  }
  rollfuzz.pattern attributes {root = "rf.a", benefit = 4, converter = 1, generates = "rf.b", also_generates = "rf.c", rehearse = 2} {
    rollfuzz.do "replace-with-new" {op = "rf.c", types = [index], values = ["piece 6", "piece 1", "new 0", "new 0"]}
  }
  rollfuzz.pattern attributes {root = "rf.top", benefit = 4, converter = 0, generates = "rf.e"} {
    rollfuzz.do "convert" {op = "rf.c", index = 413}
  }
  rollfuzz.pattern attributes {root = "rf.b", converter = 1, one_to_one, generates = "rf.d", also_generates = "rf.e"} {
    rollfuzz.do "replace-with-new" {on = "parent 2", types = [index], values = ["operand 0", "piece 1"]}
    rollfuzz.do "convert" {op = "rf.e", state = 2}
  }
  rollfuzz.pattern attributes {root = "rf.a", converter = 0} {
    rollfuzz.do "convert" {op = "rf.e"}
  }
  rollfuzz.pattern attributes {root = "rf.b", converter = 0} {
    rollfuzz.do "convert" {op = "rf.e"}
  }
  rollfuzz.pattern attributes {root = "rf.top", converter = 1} {
    rollfuzz.do "convert" {op = "rf.e"}
  }
}
"rf.top"() ({
^b1(%b1_0: index, %b1_1: f32, %b1_2: index):
  %v1:2 = "rf.c"(%b1_1) <{state = 2}> : (f32) -> (index, f32) loc("op1")
  %v2 = "rf.a"(%v1#0, %b1_0) <{state = 2}> {note = 3} : (index, index) -> (f32) loc("op2")
  %v3 = "rf.b"(%b1_1, %v1#1) : (f32, f32) -> (index) loc("op3")
  %v4:2 = "rf.b"(%v1#1) ({
  ^b2(%b2_0: index):
    "rf.ret"() <{state = 3}> : () -> () loc("op5")
  }) : (f32) -> (f32, f32) loc("op4")
  %v6 = "rf.d"(%v4#0, %v4#0) <{state = 2}> : (f32, f32) -> (f32) loc("op6")
  "rf.br"()[^b4, ^b3] <{state = 3}> : () -> () loc("op7")
^b3:
  "rf.ret"() : () -> () loc("op8")
^b4(%b4_0: f32, %b4_1: f32, %b4_2: f32, %b4_3: f32):
  %v9:2 = "rf.d"(%v1#0) ({
  ^b5(%b5_0: index, %b5_1: index):
    %v10 = "rf.e"(%b5_0) : (index) -> (index) loc("op10")
    "rf.br"()[^b6, ^b11] : () -> () loc("op11")
  ^b6(%b6_0: f32):
    %v12:2 = "rf.b"(%v1#1, %v10) ({
    ^b7(%b7_0: f32, %b7_1: index):
      "rf.br"()[^b8] <{state = 1}> : () -> () loc("op13")
    ^b8:
      "rf.br"(%b7_1)[^b9, ^b10] : (index) -> () loc("op14")
    ^b9(%b9_0: f32, %b9_1: index):
      "rf.ret"() <{state = 1}> : () -> () loc("op15")
    ^b10(%b10_0: index, %b10_1: f32):
      "rf.ret"() <{state = 1}> : () -> () loc("op16")
    }) : (f32, index) -> (index, index) loc("op12")
    "rf.ret"() : () -> () loc("op17")
  ^b11(%b11_0: f32, %b11_1: f32):
    "rf.e"(%b11_1) : (f32) -> () loc("op18")
    "rf.br"(%b11_0)[^b12] : (f32) -> () loc("op19")
  ^b12:
    %v20 = "rf.e"(%v10) ({
    ^b13(%b13_0: index):
      "rf.br"()[^b15, ^b14] : () -> () loc("op21")
    ^b14(%b14_0: index, %b14_1: index):
      "rf.ret"() : () -> () loc("op22")
    ^b15(%b15_0: index):
      "rf.br"(%v10)[^b16] : (index) -> () loc("op23")
    ^b16(%b16_0: f32):
      "rf.ret"() <{state = 2}> : () -> () loc("op24")
    }) : (index) -> (f32) loc("op20")
    "rf.ret"() : () -> () loc("op25")
  }, {
  ^b17(%b17_0: f32):
    "rf.d"(%b17_0) <{state = 1}> ({
    ^b18(%b18_0: index, %b18_1: f32):
      "rf.ret"() : () -> () loc("op27")
    }) : (f32) -> () loc("op26")
    "rf.br"()[^b19] <{state = 2}> : () -> () loc("op28")
  ^b19(%b19_0: f32, %b19_1: index):
    %v29 = "rf.b"(%b4_3) ({
    ^b20(%b20_0: f32):
      "rf.br"()[^b22] <{state = 3}> : () -> () loc("op30")
    ^b21:
      "rf.ret"() : () -> () loc("op31")
    ^b22(%b22_0: index):
      "rf.br"()[^b21, ^b23] : () -> () loc("op32")
    ^b23(%b23_0: index, %b23_1: f32, %b23_2: f32, %b23_3: index, %b23_4: f32, %b23_5: f32, %b23_6: index):
      "rf.ret"() <{state = 1}> : () -> () loc("op33")
    }, {
    ^b24(%b24_0: index):
      "rf.br"()[^b25, ^b26] : () -> () loc("op34")
    ^b25(%b25_0: index):
      "rf.ret"() : () -> () loc("op35")
    ^b26(%b26_0: index):
      "rf.ret"() : () -> () loc("op36")
    }) {note = 2} : (f32) -> (index) loc("op29")
    %v37:2 = "rf.a"(%b19_0, %b17_0) ({
    ^b27(%b27_0: index):
      "rf.br"()[^b29] : () -> () loc("op38")
    ^b28(%b28_0: index, %b28_1: f32):
      "rf.ret"() : () -> () loc("op39")
    ^b29(%b29_0: index):
      "rf.br"(%b29_0)[^b30, ^b28] : (index) -> () loc("op40")
    ^b30(%b30_0: f32):
      "rf.ret"(%v29) : (index) -> () loc("op41")
    }, {
    ^b31(%b31_0: index):
      %v42:2 = "rf.b"(%b4_0, %b19_0, %b31_0) ({
      ^b32(%b32_0: index, %b32_1: index, %b32_2: index, %b32_3: f32):
        "rf.ret"() : () -> () loc("op43")
      }) {note = 2} : (f32, f32, index) -> (index, f32) loc("op42")
      "rf.br"()[^b33] : () -> () loc("op44")
    ^b33(%b33_0: f32):
      "rf.ret"() : () -> () loc("op45")
    }) : (f32, f32) -> (f32, f32) loc("op37")
    "rf.ret"() : () -> () loc("op46")
  }) {note = 1} : (index) -> (index, index) loc("op9")
  "rf.ret"() : () -> () loc("op47")
}) : () -> () loc("op0")
