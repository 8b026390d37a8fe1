rollfuzz.case version 1 attributes {folding = "never", listener, twin = "heap"} {
  rollfuzz.converter {i8 = [index], f32 = [index, i8]}
  rollfuzz.fallback {others = "illegal"}
  rollfuzz.legality "rf.b" {is = "illegal"}
  rollfuzz.legality "rf.c" {is = "legal"}
  rollfuzz.legality "rf.d" {is = "by-state"}
  rollfuzz.legality "rf.e" {is = "legal"}
  rollfuzz.legality "rf.graph" {is = "legal"}
  rollfuzz.legality "rf.br" {is = "by-types"}
  rollfuzz.legality "rf.ret" {is = "illegal"}
  rollfuzz.legality "rf.const" {is = "by-state"}
  rollfuzz.legality "rf.top" {is = "legal"}
  rollfuzz.pattern attributes {root = "rf.b", converter = 0} {
    rollfuzz.do "convert" {op = "rf.e"}
    rollfuzz.do "erase-block" {on = "new 0", index = 5}
  }
  rollfuzz.pattern attributes {root = "rf.a", rehearse = 2} {
    rollfuzz.do "clone-region" {at = "new 6", index = 21}
  }
  rollfuzz.pattern attributes {root = "rf.a", benefit = 2, recursive, generates = "rf.b"} {
    rollfuzz.do "modify-properties" {state = 2}
  }
  rollfuzz.pattern attributes {rehearse = 2} {
    rollfuzz.do "modify-properties"
    rollfuzz.do "create" {at = "def 0", op = "rf.d", types = [index], values = ["piece 0", "new 0", "original 4"]}
  }
  rollfuzz.pattern attributes {root = "rf.a", converter = 0} {
    rollfuzz.do "modify-attribute" {index = 22}
  }
}
"rf.top"() ({
^b1(%b1_0: f32, %b1_1: f32, %b1_2: index, %b1_3: i8):
  %v1:2 = "rf.d"(%b1_2) ({
  }) : (index) -> (index, index) loc("op1")
  %v2:2 = "rf.a"(%b1_2, %v1#1, %v1#0) ({
    "rf.br"(%v1#0)[^b3] : (index) -> () loc("op3")
  ^b3(%b3_0: f32):
    %v4 = "rf.graph"(%v1#1, %b1_1, %v1#1) ({
    ^b4(%b4_0: index):
    }) : (index, f32, index) -> (index) loc("op4")
    "rf.ret"() : () -> () loc("op5")
  }) : (index, index, index) -> (f32, f32) loc("op2")
  %v6 = "rf.a"(%b1_3) : (i8) -> (index) loc("op6")
  "rf.ret"() : () -> () loc("op7")
}) : () -> () loc("op0")
