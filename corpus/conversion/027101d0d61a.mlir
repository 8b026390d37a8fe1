rollfuzz.case version 1 attributes {twin = "reuse", reuse = "one-class"} {
  rollfuzz.converter
  rollfuzz.legality "rf.d" {is = "legal"}
  rollfuzz.pattern attributes {root = "rf.a", converter = 0, generates = "rf.a", also_generates = "rf.b"} {
    rollfuzz.do "replace-with-new" {op = "rf.e", types = [i32], values = ["operand 0"]}
  }
  rollfuzz.pattern attributes {root = "rf.a", benefit = 4, generates = "rf.b", also_generates = "rf.a"} {
    rollfuzz.do "replace" {values = ["operand 0", "new 1", "new 4", "operand 2"]}
  }
  rollfuzz.pattern attributes {root = "rf.a", converter = 0, rehearse = 2} {
    rollfuzz.do "erase"
  }
  rollfuzz.pattern attributes {root = "rf.b", converter = 0, generates = "rf.d", also_generates = "rf.d", rehearse = 1} {
    rollfuzz.do "create" {op = "rf.c", types = [i32, i1, f32, i64, i1, f32], values = ["operand 3"], index = 4}
    rollfuzz.do "create-or-fold" {op = "rf.e", types = [i32], values = ["operand 0"]}
    rollfuzz.do "remap" {at = "new 0", values = ["operand 1"]}
    rollfuzz.do "replace-with-new" {on = "new 0", op = "rf.e", state = 3, types = [i1], values = ["operand 0", "piece 0", "operand 1"]}
    rollfuzz.do "erase"
  }
  rollfuzz.pattern attributes {root = "rf.a", when = 1, converter = 0, generates = "rf.a", also_generates = "rf.c"} {
    rollfuzz.do "create" {op = "rf.d", fold = "constant-0", types = [i1, i64], values = ["operand 2"]}
    rollfuzz.do "create" {at = "new 0", op = "rf.e", types = [i1], values = ["operand 0", "new 1", "operand 1"]}
    rollfuzz.do "create" {at = "def 0", op = "rf.e", fold = "constant-0", types = [i64, i32], index = 82}
    rollfuzz.do "replace-with-new" {on = "parent 0", op = "rf.d", types = [i1, i1], values = ["operand 0"]}
    rollfuzz.do "replace" {on = "other 3"}
    rollfuzz.do "create" {op = "rf.graph", types = [i32], values = ["operand 0", "operand 3"]}
    rollfuzz.do "erase"
  }
  rollfuzz.pattern attributes {root = "rf.a", converter = 0} {
    rollfuzz.do "convert" {op = "rf.e"}
    rollfuzz.do "clone" {on = "new 0"}
  }
  rollfuzz.pattern attributes {root = "rf.b", converter = 0} {
    rollfuzz.do "convert" {op = "rf.e"}
  }
  rollfuzz.pattern attributes {root = "rf.b", benefit = 2, converter = 0, recursive} {
    rollfuzz.do "replace-with-new" {on = "user 0", op = "rf.e", types = [i64, i8, i64, i32, i32, i8], values = ["new 1"]}
    rollfuzz.do "modify-two" {on = "new 4", at = "new 4", fold = "in-place", index = 3}
    rollfuzz.do "replace-with-new" {on = "other 5", op = "rf.d", values = ["new 2", "operand 2"]}
    rollfuzz.do "create-with-builder-block" {op = "rf.e"}
    rollfuzz.do "modify-attribute"
  }
  rollfuzz.pattern attributes {root = "rf.c", converter = 0, rehearse = 0} {
    rollfuzz.do "convert" {op = "rf.e"}
  }
  rollfuzz.pattern attributes {root = "rf.const", converter = 0} {
    rollfuzz.do "convert" {op = "rf.e"}
  }
}
"rf.top"() ({
^b1(%b1_0: f32):
  %v1 = "rf.d"(%b1_0) <{fold = "constant-0"}> : (f32) -> (i64) loc("op1")
  %v2 = "rf.e"(%b1_0) : (f32) -> (i64) loc("op2")
  %v3 = "rf.e"(%v2, %b1_0, %b1_0) <{state = 2}> : (i64, f32, f32) -> (i32) loc("op3")
  "rf.b"(%b1_0, %b1_0) ({
  ^b2(%b2_0: i64, %b2_1: i1, %b2_2: i1, %b2_3: i64):
    %v5 = "rf.a"(%b2_0, %b2_0, %b2_1, %b2_0) ({
    ^b3(%b3_0: i1):
      "rf.br"()[^b4, ^b5, ^b6] : () -> () loc("op6")
    ^b4(%b4_0: i64, %b4_1: i1, %b4_2: i32, %b4_3: f32):
      "rf.ret"(%v3) : (i32) -> () loc("op7")
    ^b5(%b5_0: i32, %b5_1: f32, %b5_2: i64):
      "rf.ret"() : () -> () loc("op8")
    ^b6(%b6_0: i64):
      "rf.ret"() : () -> () loc("op9")
    }) {note = 3} : (i64, i64, i1, i64) -> (i32) loc("op5")
    "rf.br"()[^b7, ^b8] : () -> () loc("op10")
  ^b7(%b7_0: i64):
    "rf.br"()[^b9] : () -> () loc("op11")
  ^b8(%b8_0: f32):
    "rf.ret"() : () -> () loc("op12")
  ^b9(%b9_0: f32, %b9_1: i32, %b9_2: i1, %b9_3: i32):
    "rf.ret"() <{state = 2}> : () -> () loc("op13")
  }) : (f32, f32) -> () loc("op4")
  %v14 = "rf.a"(%v2) ({
    %v15 = "rf.b"(%v2, %v1, %b1_0) ({
    ^b11(%b11_0: f32):
      "rf.br"()[^b12] : () -> () loc("op16")
    ^b12(%b12_0: i64, %b12_1: f32, %b12_2: i1, %b12_3: i32, %b12_4: f32, %b12_5: i32, %b12_6: i32):
      "rf.br"()[^b13] : () -> () loc("op17")
    ^b13(%b13_0: f32, %b13_1: f32):
      %v18:5 = "rf.e"(%b13_1, %b12_2) ({
      ^b14(%b14_0: i32, %b14_1: f32, %b14_2: i1):
        "rf.br"()[^b15] : () -> () loc("op19")
      ^b15(%b15_0: i64, %b15_1: f32):
        "rf.ret"() : () -> () loc("op20")
      }) : (f32, i1) -> (i1, i1, i64, i64, i1) loc("op18")
      "rf.br"()[^b16] : () -> () loc("op21")
    ^b16(%b16_0: i32):
      "rf.br"(%b13_0)[^b16] : (f32) -> () loc("op22")
    }) : (i64, i64, f32) -> (i32) loc("op15")
    "rf.br"()[^b17] : () -> () loc("op23")
  ^b17(%b17_0: i32, %b17_1: i64, %b17_2: i32, %b17_3: i32):
    "rf.ret"(%b17_1) : (i64) -> () loc("op24")
  }) : (i64) -> (i64) loc("op14")
  %v25 = "rf.c"(%b1_0, %v2, %b1_0, %b1_0) <{state = 1}> : (f32, i64, f32, f32) -> (i32) loc("op25")
  %v26 = "rf.b"(%v2) : (i64) -> (i64) loc("op26")
  %v27 = "rf.e"(%v25) ({
  ^b18(%b18_0: f32):
    "rf.br"()[^b19] : () -> () loc("op28")
  ^b19(%b19_0: i1, %b19_1: i1):
    %v29 = "rf.const"() : () -> (f32) loc("op29")
    "rf.ret"() : () -> () loc("op30")
  }) : (i32) -> (i64) loc("op27")
  %v31 = "rf.e"() ({
  ^b20(%b20_0: i64, %b20_1: f32, %b20_2: i1, %b20_3: i64):
    "rf.br"()[^b21] <{state = 1}> : () -> () loc("op32")
  ^b21(%b21_0: i1):
    "rf.br"()[^b21] : () -> () loc("op33")
  }) : () -> (i32) loc("op31")
  %v34 = "rf.d"(%v27, %v31, %v25) <{state = 1}> ({
    "rf.br"()[^b23] : () -> () loc("op35")
  ^b23(%b23_0: i32):
    "rf.ret"() : () -> () loc("op36")
  }) : (i64, i32, i32) -> (i32) loc("op34")
  "rf.e"(%v3) <{fold = "unbuildable", state = 1}> : (i32) -> () loc("op37")
  %v38 = "rf.a"(%v26, %v25) {note = 3} : (i64, i32) -> (f32) loc("op38")
  %v39:2 = "rf.c"() <{fold = "unbuildable"}> : () -> (i1, i32) loc("op39")
  %v40:7 = "rf.b"(%v25) : (i32) -> (i32, i1, f32, f32, f32, i32, i64) loc("op40")
  %v41 = "rf.d"(%v40#2, %v40#5) <{state = 2}> : (f32, i32) -> (i1) loc("op41")
  %v42 = "rf.c"(%v40#4, %v1) ({
  ^b24(%b24_0: i1, %b24_1: f32, %b24_2: i64):
  }, {
  ^b25(%b25_0: i1, %b25_1: i64):
    "rf.br"()[^b26, ^b28] : () -> () loc("op43")
  ^b26(%b26_0: i1, %b26_1: i32):
    "rf.ret"() : () -> () loc("op44")
  ^b27(%b27_0: i64, %b27_1: f32, %b27_2: i32):
    "rf.ret"() : () -> () loc("op45")
  ^b28(%b28_0: f32):
    "rf.br"(%b25_0)[^b28, ^b27] : (i1) -> () loc("op46")
  }) : (f32, i64) -> (i32) loc("op42")
  "rf.br"()[^b29] : () -> () loc("op47")
^b29(%b29_0: i1):
  %v48:2 = "rf.c"(%b29_0, %b1_0) <{state = 1}> ({
  ^b30(%b30_0: i1):
    %v49 = "rf.b"() <{state = 3}> ({
    ^b31(%b31_0: i32, %b31_1: f32, %b31_2: i32, %b31_3: i32):
      %v50:2 = "rf.a"(%v3, %b31_0, %b31_0, %v27) <{fold = "operands"}> : (i32, i32, i32, i64) -> (i1, f32) loc("op50")
      "rf.br"()[^b32] : () -> () loc("op51")
    ^b32(%b32_0: f32):
      "rf.br"()[^b32, ^b33, ^b34] <{state = 3}> : () -> () loc("op52")
    ^b33(%b33_0: f32):
      "rf.ret"() : () -> () loc("op53")
    ^b34(%b34_0: f32):
      "rf.ret"() : () -> () loc("op54")
    }, {
    ^b35(%b35_0: i64):
      "rf.br"()[^b36] <{state = 3}> : () -> () loc("op55")
    ^b36(%b36_0: i32):
      "rf.ret"() : () -> () loc("op56")
    }) : () -> (i32) loc("op49")
    %v57 = "rf.b"(%b30_0, %v42) ({
    ^b37:
    }) : (i1, i32) -> (i32) loc("op57")
    "rf.ret"() : () -> () loc("op58")
  }, {
  ^b38(%b38_0: i1):
    "rf.a"(%v41, %b38_0) <{fold = "constant-1", state = 1}> : (i1, i1) -> () loc("op59")
    "rf.br"()[^b39] : () -> () loc("op60")
  ^b39(%b39_0: i32, %b39_1: i64, %b39_2: i64):
    %v61 = "rf.e"(%b39_0, %b39_0, %b39_2, %b39_1) <{fold = "constant-1", state = 1}> {note = 3} : (i32, i32, i64, i64) -> (i32) loc("op61")
    %v62 = "rf.c"(%v61) <{state = 2}> {note = 2} : (i32) -> (f32) loc("op62")
    "rf.b"() <{state = 1}> ({
    ^b40(%b40_0: f32):
      "rf.br"(%v62)[^b41] : (f32) -> () loc("op64")
    ^b41(%b41_0: f32):
      "rf.br"()[^b41] : () -> () loc("op65")
    }) : () -> () loc("op63")
    "rf.br"()[^b42] <{state = 1}> : () -> () loc("op66")
  ^b42:
    "rf.ret"() <{state = 1}> : () -> () loc("op67")
  }) : (i1, f32) -> (i32, i32) loc("op48")
  %v68 = "rf.e"() ({
    %v69 = "rf.a"() : () -> (f32) loc("op69")
    %v70 = "rf.a"(%v48#0, %v69) <{state = 2}> : (i32, f32) -> (f32) loc("op70")
    %v71 = "rf.a"(%v40#0, %v70, %v69) {note = 3} : (i32, f32, f32) -> (f32) loc("op71")
    "rf.br"()[^b44] : () -> () loc("op72")
  ^b44(%b44_0: f32):
    %v73 = "rf.a"(%v71) <{state = 1}> ({
    ^b45(%b45_0: i1):
      "rf.br"()[^b46] <{state = 2}> : () -> () loc("op74")
    ^b46(%b46_0: i1):
      "rf.ret"() : () -> () loc("op75")
    }, {
    ^b47(%b47_0: i32, %b47_1: i1):
      "rf.br"()[^b48] : () -> () loc("op76")
    ^b48(%b48_0: f32, %b48_1: f32, %b48_2: i32):
      "rf.ret"() : () -> () loc("op77")
    }) : (f32) -> (i32) loc("op73")
    "rf.c"(%v26, %v73) : (i64, i32) -> () loc("op78")
    "rf.ret"(%v2) : (i64) -> () loc("op79")
  }, {
  ^b49(%b49_0: f32):
    %v80 = "rf.d"(%b29_0) : (i1) -> (i32) loc("op80")
    "rf.br"()[^b50] <{state = 1}> : () -> () loc("op81")
  ^b50(%b50_0: i1, %b50_1: i64):
    %v82 = "rf.e"(%v48#0, %b49_0, %b50_0, %b49_0) ({
    ^b51(%b51_0: f32, %b51_1: i64):
      "rf.br"()[^b52] : () -> () loc("op83")
    ^b52(%b52_0: i64):
      "rf.ret"() <{state = 3}> : () -> () loc("op84")
    }) : (i32, f32, i1, f32) -> (i1) loc("op82")
    "rf.br"()[^b53, ^b54] : () -> () loc("op85")
  ^b53(%b53_0: i32):
    "rf.ret"(%v39#0) <{state = 3}> : (i1) -> () loc("op86")
  ^b54(%b54_0: i64, %b54_1: i32):
    "rf.a"(%b54_0) <{state = 3}> : (i64) -> () loc("op87")
    "rf.ret"() : () -> () loc("op88")
  }) : () -> (f32) loc("op68")
  %v89 = "rf.b"(%v48#0) : (i32) -> (f32) loc("op89")
  "rf.br"(%v89)[^b29] : (f32) -> () loc("op90")
}) : () -> () loc("op0")
