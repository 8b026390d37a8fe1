rollfuzz.case version 1 attributes {mode = "analysis", listener, reconcile, twin = "skipped"} {
  rollfuzz.converter {f32 = [index], index = [index, index, f32], style = "sparse"}
  rollfuzz.converter {target = "fails"}
  rollfuzz.fallback {dialect = "by-state"}
  rollfuzz.legality "rf.a" {is = "by-types"}
  rollfuzz.legality "rf.b" {is = "illegal"}
  rollfuzz.legality "rf.c" {is = "illegal"}
  rollfuzz.legality "rf.d" {is = "legal"}
  rollfuzz.legality "rf.e" {is = "legal"}
  rollfuzz.legality "rf.graph" {is = "legal"}
  rollfuzz.legality "rf.br" {is = "by-state"}
  rollfuzz.legality "rf.ret" {is = "illegal"}
  rollfuzz.legality "rf.const" {is = "by-state", veto_note}
  rollfuzz.legality "builtin.unrealized_conversion_cast" {is = "legal"}
  rollfuzz.legality "rf.top" {is = "legal"}
  rollfuzz.legality "rf.func" {is = "by-types"}
  rollfuzz.pattern attributes {root = "rf.func", benefit = 2, converter = 0, rehearse = 3} {
    rollfuzz.do "remap" {at = "other 13", values = ["argument 0", "argument 2", "new 2", "piece 1"]}
    rollfuzz.do "wrap-argument" {on = "new 0", op = "rf.b", index = 1}
    rollfuzz.do "replace-with-new" {on = "new 0", op = "rf.e", state = 2, types = [index, index], values = ["operand 0", "argument 2", "scope 0", "scope 1"], repeat = 6}
  }
  rollfuzz.pattern attributes {root = "rf.b", converter = 0} {
    rollfuzz.do "remap" {values = ["new 4", "operand 0", "new 1"]}
    rollfuzz.do "forward"
  }
  rollfuzz.pattern attributes {root = "rf.a", benefit = 2, plain} {
    rollfuzz.do "convert" {op = "builtin.unrealized_conversion_cast"}
  }
  rollfuzz.pattern attributes {root = "rf.const", benefit = 3, converter = 0} {
    rollfuzz.do "replace-uses" {at = "inner 0", values = ["scope 0"]}
    rollfuzz.do "convert" {op = "rf.d"}
    rollfuzz.do "replace-with-new" {on = "parent 0", op = "rf.e", types = [index], values = ["piece 0", "scope 4"]}
  }
  rollfuzz.pattern attributes {root = "rf.func", converter = 0} {
    rollfuzz.do "clone" {at = "new 3"}
    rollfuzz.do "replace-with-new" {op = "rf.d", types = [index], values = ["scope 0", "new 3", "new 0"]}
  }
  rollfuzz.pattern attributes {root = "rf.a", converter = 1, rehearse = 0} {
    rollfuzz.do "convert" {op = "rf.e"}
  }
  rollfuzz.pattern attributes {root = "rf.func", converter = 0} {
    rollfuzz.do "convert" {op = "rf.e"}
  }
  rollfuzz.pattern attributes {root = "rf.c", converter = 0} {
    rollfuzz.do "convert" {op = "rf.e"}
  }
  rollfuzz.pattern attributes {root = "rf.ret", converter = 0} {
    rollfuzz.do "convert" {op = "rf.e"}
  }
  rollfuzz.pattern attributes {root = "rf.const", converter = 0} {
    rollfuzz.do "convert" {op = "rf.e"}
  }
  rollfuzz.pattern attributes {root = "rf.func", converter = 1} {
    rollfuzz.do "convert-function"
  }
}
"rf.top"() ({
^b1(%b1_0: f32):
  %v1 = "rf.a"(%b1_0) ({
  ^b2(%b2_0: f32, %b2_1: index, %b2_2: f32):
    "rf.ret"(%b2_1) : (index) -> () loc("op2")
  }) {note = 1} : (f32) -> (index) loc("op1")
  %v3 = "rf.a"(%v1) : (index) -> (index) loc("op3")
  %v4 = "builtin.unrealized_conversion_cast"(%b1_0, %b1_0, %v1, %b1_0) : (f32, f32, index, f32) -> (f32) loc("op4")
  %v5 = "rf.a"(%v1, %v3) : (index, index) -> (index) loc("op5")
  %v6 = "rf.a"(%b1_0, %b1_0, %b1_0, %b1_0) {note = 2} : (f32, f32, f32, f32) -> (f32) loc("op6")
  %v7:5 = "rf.c"(%v6) <{state = 3}> : (f32) -> (f32, index, f32, f32, index) loc("op7")
  %v8 = "rf.e"(%v6, %v6, %v1) : (f32, f32, index) -> (f32) loc("op8")
  "rf.func"() ({
  ^b3(%b3_0: index):
    %v10 = "rf.graph"(%b3_0, %b3_0, %b3_0) <{state = 3}> ({
    ^b4(%b4_0: index):
      "rf.ret"() : () -> () loc("op11")
    }) : (index, index, index) -> (index) loc("op10")
    %v12 = "rf.d"(%v10, %b3_0) : (index, index) -> (index) loc("op12")
    %v13 = "rf.b"(%v12) : (index) -> (index) loc("op13")
  }) {function_type = (index) -> (), sym_name = "f"} : () -> () loc("op9")
  %v14 = "rf.graph"(%v8) ({
  ^b5(%b5_0: index, %b5_1: index):
    "rf.ret"() : () -> () loc("op15")
  }) : (f32) -> (f32) loc("op14")
  %v16 = "rf.a"() <{state = 3}> : () -> (f32) loc("op16")
  %v17 = "rf.a"() {note = 2} : () -> (f32) loc("op17")
  %v18 = "rf.graph"(%v14, %v7#2) ({
  ^b6(%b6_0: index):
    %v19:2 = "rf.c"(%v8) : (f32) -> (index, f32) loc("op19")
    %v20 = "builtin.unrealized_conversion_cast"(%v20) : (f32) -> (f32) loc("op20")
    "rf.ret"() : () -> () loc("op21")
  }) {note = 2} : (f32, f32) -> (index) loc("op18")
  "rf.func"() ({
    "rf.br"()[^b8, ^b10] : () -> () loc("op23")
  ^b8(%b8_0: index):
    %v24:4 = "rf.e"(%b8_0) : (index) -> (f32, index, f32, f32) loc("op24")
    "rf.d"(%v24#3) ({
      "rf.ret"() : () -> () loc("op26")
    }) : (f32) -> () loc("op25")
    %v27 = "rf.a"(%v24#0, %b8_0, %v24#0) : (f32, index, f32) -> (index) loc("op27")
    "rf.ret"() : () -> () loc("op28")
  ^b10:
    "rf.func"() <{state = 2}> ({
    ^b11(%b11_0: f32):
      "rf.ret"(%b11_0) : (f32) -> () loc("op30")
    }) {function_type = (f32) -> (), sym_name = "f"} : () -> () loc("op29")
    "rf.ret"() : () -> () loc("op31")
  }) {function_type = () -> (f32, f32), note = 2, sym_name = "f"} : () -> () loc("op22")
  %v32:2 = "rf.b"(%v18) ({
    "rf.func"() ({
    ^b13:
    }) {function_type = () -> (), note = 2, sym_name = "f"} : () -> () loc("op33")
    "rf.ret"(%v5) : (index) -> () loc("op34")
  }, {
  ^b14(%b14_0: f32, %b14_1: f32):
    "rf.ret"() : () -> () loc("op35")
  }) : (index) -> (index, f32) loc("op32")
  "rf.func"() ({
  ^b15(%b15_0: f32, %b15_1: index, %b15_2: f32, %b15_3: f32):
    "rf.br"()[^b16] : () -> () loc("op37")
  ^b16(%b16_0: f32):
    "rf.ret"() : () -> () loc("op38")
  }) {arg_attrs = [{}, {rf.mark}, {}, {}], function_type = (f32, index, f32, f32) -> (), note = 1, sym_name = "f"} : () -> () loc("op36")
  %v39 = "rf.graph"(%v7#0) ({
  }) : (f32) -> (f32) loc("op39")
  "rf.br"()[^b17] : () -> () loc("op40")
^b17(%b17_0: f32, %b17_1: index, %b17_2: index):
  "rf.func"() ({
    %v42 = "rf.b"() <{state = 1}> : () -> (f32) loc("op42")
    "rf.br"()[^b19, ^b26] : () -> () loc("op43")
  ^b19(%b19_0: index, %b19_1: f32, %b19_2: index):
    %v44 = "rf.e"(%b19_0) ({
    ^b20(%b20_0: f32):
      "rf.br"(%b19_1)[^b21] <{state = 3}> : (f32) -> () loc("op45")
    ^b21(%b21_0: index, %b21_1: f32):
      %v46 = "rf.const"() <{state = 3}> : () -> (index) loc("op46")
      "rf.br"()[^b21, ^b22] : () -> () loc("op47")
    ^b22(%b22_0: index):
      %v48 = "rf.e"(%b22_0, %b22_0) <{state = 3}> : (index, index) -> (index) loc("op48")
      "rf.ret"() : () -> () loc("op49")
    }) : (index) -> (index) loc("op44")
    %v50 = "rf.d"(%b19_0, %b19_0, %b19_0) ({
    ^b23(%b23_0: f32):
    }, {
    ^b24(%b24_0: index):
      "rf.br"()[^b25] : () -> () loc("op51")
    ^b25(%b25_0: index):
      "rf.ret"() : () -> () loc("op52")
    }) : (index, index, index) -> (index) loc("op50")
    "rf.ret"() : () -> () loc("op53")
  ^b26:
    %v54:2 = "rf.a"(%v42) ({
    ^b27(%b27_0: f32, %b27_1: f32):
      %v55 = "rf.d"(%b27_0) : (f32) -> (f32) loc("op55")
      %v56:2 = "rf.d"(%b27_1) : (f32) -> (f32, index) loc("op56")
      "rf.ret"() <{state = 2}> : () -> () loc("op57")
    }) : (f32) -> (index, f32) loc("op54")
    "rf.ret"(%v54#0) <{state = 1}> : (index) -> () loc("op58")
  }) {function_type = () -> (f32, index, f32), sym_name = "f"} : () -> () loc("op41")
  "rf.a"(%v17) <{state = 3}> ({
  ^b28(%b28_0: index):
    %v60:7 = "builtin.unrealized_conversion_cast"(%b17_1, %b28_0, %v17, %v14, %b28_0) : (index, index, f32, f32, index) -> (f32, index, f32, index, index, index, index) loc("op60")
    "rf.br"(%v7#2)[^b29] : (f32) -> () loc("op61")
  ^b29(%b29_0: index):
    "rf.br"()[^b29] : () -> () loc("op62")
  }, {
  ^b30(%b30_0: index):
  }) : (f32) -> () loc("op59")
  "rf.ret"() : () -> () loc("op63")
}) : () -> () loc("op0")
