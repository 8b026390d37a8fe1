rollfuzz.case version 1 attributes {twin = "reuse", reuse = "aimed"} {
  rollfuzz.converter {i8 = [], i64 = [i8, i8], style = "by-value"}
  rollfuzz.legality "rf.a" {is = "by-types"}
  rollfuzz.legality "rf.b" {is = "by-types"}
  rollfuzz.legality "rf.c" {is = "by-state"}
  rollfuzz.legality "rf.d" {is = "by-state", recursive = "always"}
  rollfuzz.legality "rf.e" {is = "legal"}
  rollfuzz.legality "rf.graph" {is = "by-state"}
  rollfuzz.legality "rf.ret" {is = "legal"}
  rollfuzz.legality "builtin.unrealized_conversion_cast" {is = "legal"}
  rollfuzz.legality "rf.top" {is = "legal"}
  rollfuzz.legality "rf.func" {is = "by-types"}
  rollfuzz.pattern attributes {root = "rf.b", when = 1, generates = "rf.b", also_generates = "rf.a", rehearse = 1} {
    rollfuzz.do "convert" {op = "rf.e"}
  }
  rollfuzz.pattern attributes {root = "rf.a", pdl = "ranges", recursive, rehearse = 3} {
    rollfuzz.do "replace" {on = "def 6"}
    rollfuzz.do "merge-blocks" {values = ["original 0", "operand 1", "operand 6", "scope 1"], index = 22}
    rollfuzz.do "modify-attribute" {on = "user 0", fold = "in-place", index = 610}
    rollfuzz.do "modify-attribute" {index = 21}
  }
  rollfuzz.pattern attributes {root = "rf.br", converter = 0, generates = "rf.a"} {
    rollfuzz.do "erase-results" {index = 74}
  }
  rollfuzz.pattern attributes {root = "rf.a", pdl = "ranges", recursive, rehearse = 3} {
    rollfuzz.do "replace" {on = "def 6"}
    rollfuzz.do "merge-blocks" {values = ["original 0", "operand 1", "operand 6", "scope 1"], index = 22}
    rollfuzz.do "modify-attribute" {on = "user 0", fold = "in-place", index = 610}
    rollfuzz.do "modify-attribute" {index = 21}
  }
  rollfuzz.pattern attributes {root = "rf.a", converter = 0} {
    rollfuzz.do "convert" {op = "rf.e"}
  }
  rollfuzz.pattern attributes {root = "rf.b", converter = 0} {
    rollfuzz.do "convert" {op = "rf.e"}
  }
  rollfuzz.pattern attributes {root = "rf.br", converter = 0} {
    rollfuzz.do "convert" {op = "rf.e"}
  }
}
"rf.top"() ({
^b1(%b1_0: i64, %b1_1: i8):
  "rf.b"() : () -> () loc("op1")
  "rf.br"()[^b2] : () -> () loc("op2")
^b2(%b2_0: i8, %b2_1: i8, %b2_2: i8):
  %v3 = "rf.e"() : () -> (i64) loc("op3")
  %v4 = "rf.a"(%b2_1, %b2_0) ({
  ^b3(%b3_0: i8):
    %v5 = "rf.b"(%b3_0, %b2_1) : (i8, i8) -> (i64) loc("op5")
    "rf.br"()[^b4] <{state = 2}> : () -> () loc("op6")
  ^b4(%b4_0: i8, %b4_1: i64, %b4_2: i8):
    "rf.br"()[^b4] : () -> () loc("op7")
  }) : (i8, i8) -> (i8) loc("op4")
  "rf.ret"(%b2_1) : (i8) -> () loc("op8")
}) : () -> () loc("op0")
