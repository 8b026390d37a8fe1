rollfuzz.case version 1 attributes {folding = "after-patterns", no_rollback, twin = "reuse", reuse = "by-size"} {
  rollfuzz.legality "rf.ret" {is = "by-state"}
  rollfuzz.pattern attributes {root = "rf.ret", benefit = 2} {
    rollfuzz.do "modify-location" {state = 2, fold = "in-place"}
  }
  rollfuzz.pattern attributes {root = "rf.b"} {
    rollfuzz.do "forward" {index = 3}
  }
  rollfuzz.pattern attributes {root = "rf.ret", benefit = 3, one_to_one} {
    rollfuzz.do "create" {at = "def 4", op = "rf.d", state = 3, types = [i1], values = ["new 5", "new 2"], index = 3}
    rollfuzz.do "convert-function" {index = 6}
  }
  rollfuzz.pattern attributes {root = "rf.ret", benefit = 3} {
    rollfuzz.do "forward" {index = 552}
  }
}
"rf.top"() ({
^b1(%b1_0: i1, %b1_1: i1, %b1_2: i32, %b1_3: i1):
  %v1 = "rf.graph"(%b1_3, %b1_1) ({
  ^b2(%b2_0: i1):
    "rf.ret"(%b1_1) : (i1) -> () loc("op2")
  }) : (i1, i1) -> (i32) loc("op1")
  %v3 = "rf.c"(%b1_0, %b1_1) <{state = 1}> {note = 3} : (i1, i1) -> (i1) loc("op3")
  %v4:6 = "rf.c"(%v3) : (i1) -> (i1, i1, i32, i32, i1, i32) loc("op4")
  "rf.func"() <{state = 2}> ({
    %v6 = "rf.const"() : () -> (i1) loc("op6")
    "rf.br"()[^b4] : () -> () loc("op7")
  ^b4:
    %v8 = "rf.graph"(%v6) ({
    ^b5(%b5_0: i1):
      %v9 = "rf.c"(%b5_0, %v6) <{state = 2}> : (i1, i1) -> (i32) loc("op9")
      %v10 = "rf.a"(%v9, %b5_0) <{state = 2}> : (i32, i1) -> (i1) loc("op10")
      "rf.ret"() <{state = 2}> : () -> () loc("op11")
    }) {note = 1} : (i1) -> (i32) loc("op8")
    "rf.func"() ({
    ^b6(%b6_0: i32, %b6_1: i1):
      %v13 = "rf.d"(%b6_1) : (i1) -> (i1) loc("op13")
      "rf.ret"() : () -> () loc("op14")
    }) {function_type = (i32, i1) -> (i1), sym_name = "f"} : () -> () loc("op12")
    "rf.br"()[^b4] : () -> () loc("op15")
  }) {function_type = () -> (i32), note = 3, sym_name = "f"} : () -> () loc("op5")
  %v16 = "rf.e"(%v4#1, %b1_2) : (i1, i32) -> (i1) loc("op16")
  "rf.e"() : () -> () loc("op17")
  "rf.br"()[^b7] : () -> () loc("op18")
^b7(%b7_0: i32):
  "rf.br"()[^b8] <{state = 2}> : () -> () loc("op19")
^b8(%b8_0: i32, %b8_1: i1, %b8_2: i32, %b8_3: i1):
  %v20:2 = "rf.b"(%b8_2, %b8_0) ({
  ^b9(%b9_0: i32, %b9_1: i32):
    %v21:5 = "rf.b"(%b1_2, %b9_0) ({
      "rf.br"(%b9_0)[^b13, ^b12, ^b11] : (i32) -> () loc("op22")
    ^b11(%b11_0: i32):
      %v23 = "rf.e"(%b11_0, %b9_0) <{fold = "constant-0"}> : (i32, i32) -> (i1) loc("op23")
      %v24 = "rf.a"(%b11_0) : (i32) -> (i1) loc("op24")
      %v25 = "rf.b"(%v4#1, %v24) : (i1, i1) -> (i32) loc("op25")
      "rf.ret"() : () -> () loc("op26")
    ^b12(%b12_0: i32, %b12_1: i1):
      "rf.br"()[^b12] <{state = 3}> : () -> () loc("op27")
    ^b13(%b13_0: i32, %b13_1: i32):
      "rf.ret"(%b1_1) : (i1) -> () loc("op28")
    }, {
    ^b14(%b14_0: i32, %b14_1: i1):
      %v29:3 = "rf.a"(%b14_0) {note = 1} : (i32) -> (i32, i1, i32) loc("op29")
      "rf.c"(%v29#2, %v4#2, %v29#0) : (i32, i32, i32) -> () loc("op30")
      "rf.ret"(%v1) : (i32) -> () loc("op31")
    }) : (i32, i32) -> (i1, i1, i32, i32, i32) loc("op21")
    %v32 = "rf.a"(%b9_0, %b1_3, %b9_0) : (i32, i1, i32) -> (i32) loc("op32")
  }) : (i32, i32) -> (i32, i1) loc("op20")
  %v33 = "rf.a"(%v20#1) {note = 2} : (i1) -> (i32) loc("op33")
  %v34 = "rf.b"(%v20#0) : (i32) -> (i1) loc("op34")
  "rf.br"()[^b15] : () -> () loc("op35")
^b15(%b15_0: i32, %b15_1: i1, %b15_2: i1, %b15_3: i1):
  %v36 = "rf.e"(%b15_1, %v4#5) : (i1, i32) -> (i32) loc("op36")
  %v37 = "rf.e"(%v36) : (i32) -> (i1) loc("op37")
  %v38 = "rf.a"(%v36) <{fold = "in-place"}> : (i32) -> (i32) loc("op38")
  %v39:2 = "rf.c"(%b1_1) : (i1) -> (i32, i1) loc("op39")
  "rf.ret"() <{state = 2}> : () -> () loc("op40")
}) : () -> () loc("op0")
