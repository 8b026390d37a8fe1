rollfuzz.case version 1 attributes {folding = "never"} {
  rollfuzz.converter {i1 = [i8], i32 = [i8, i8]}
  rollfuzz.converter {i32 = [i1]}
  rollfuzz.converter
  rollfuzz.legality "rf.b" {is = "illegal"}
  rollfuzz.legality "rf.c" {is = "legal"}
  rollfuzz.legality "rf.d" {is = "by-types"}
  rollfuzz.legality "rf.e" {is = "legal"}
  rollfuzz.legality "rf.br" {is = "legal"}
  rollfuzz.legality "rf.ret" {is = "by-state"}
  rollfuzz.legality "rf.const" {is = "by-state"}
  rollfuzz.legality "builtin.unrealized_conversion_cast" {is = "legal"}
  rollfuzz.legality "rf.top" {is = "by-types"}
  rollfuzz.pattern attributes {root = "rf.top", converter = 0, recursive} {
    rollfuzz.do "convert" {op = "rf.e", state = 2, fold = "unbuildable"}
  }
  rollfuzz.pattern attributes {root = "rf.a", converter = 1} {
    rollfuzz.do "modify-location" {on = "def 0", index = 1}
    rollfuzz.do "move-after"
    rollfuzz.do "convert" {op = "rf.d"}
  }
}
"rf.top"() ({
  "rf.c"() <{state = 2}> ({
    "rf.ret"() : () -> () loc("op2")
  }, {
  ^b3(%b3_0: i1):
    %v3 = "rf.e"(%b3_0, %b3_0) ({
    ^b4(%b4_0: i1, %b4_1: i1, %b4_2: i32):
      %v4 = "rf.a"(%b4_0, %b4_0, %b4_1) ({
        "rf.br"()[^b6, ^b7, ^b8] : () -> () loc("op5")
      ^b6:
        "rf.br"()[^b6] : () -> () loc("op6")
      ^b7:
        "rf.ret"() : () -> () loc("op7")
      ^b8(%b8_0: i1):
        "rf.ret"() : () -> () loc("op8")
      }) : (i1, i1, i1) -> (i32) loc("op4")
    }) {note = 3} : (i1, i1) -> (i1) loc("op3")
    "rf.ret"() <{state = 1}> : () -> () loc("op9")
  }) : () -> () loc("op1")
  %v10 = "rf.b"() : () -> (i1) loc("op10")
  %v11:2 = "rf.b"(%v10, %v10) <{state = 1}> : (i1, i1) -> (i32, i8) loc("op11")
  "rf.br"(%v11#1)[^b9] : (i8) -> () loc("op12")
^b9:
  "rf.ret"() : () -> () loc("op13")
}) : () -> () loc("op0")
