rollfuzz.case version 1 attributes {twin = "reuse", reuse = "by-size", pass_over = 40964} {
  rollfuzz.legality "rf.b" {is = "by-state"}
  rollfuzz.legality "rf.c" {is = "legal"}
  rollfuzz.legality "rf.d" {is = "legal"}
  rollfuzz.legality "rf.e" {is = "legal", recursive = "without-note"}
  rollfuzz.legality "rf.graph" {is = "legal"}
  rollfuzz.legality "rf.ret" {is = "by-types"}
  rollfuzz.legality "rf.const" {is = "by-state"}
  rollfuzz.legality "builtin.unrealized_conversion_cast" {is = "legal"}
  rollfuzz.legality "rf.top" {is = "legal"}
  rollfuzz.pattern attributes {root = "rf.ret", benefit = 4, generates = "rf.b"} {
    rollfuzz.do "flatten-region" {on = "user 6", index = 2}
    rollfuzz.do "clone-region"
    rollfuzz.do "replace-with-new" {on = "new 0", op = "rf.e"}
    rollfuzz.do "convert-region" {on = "new 0", types = [f32, i1], values = ["operand 2"], index = 4}
    rollfuzz.do "clone-region" {on = "def 1", index = 4}
    rollfuzz.do "replace-with-new" {op = "rf.e", types = [i8, i8, i8, i8, f32, f32, f32, i1], values = ["new 4", "new-value 0", "new-value 2"]}
  }
  rollfuzz.pattern attributes {root = "rf.a", benefit = 4} {
    rollfuzz.do "convert" {op = "rf.e", state = 1, index = 8}
    rollfuzz.do "legalize-op" {on = "user 0"}
    rollfuzz.do "modify-attribute" {index = 3}
  }
  rollfuzz.pattern attributes {root = "rf.ret"} {
    rollfuzz.do "create-block" {on = "def 1", types = [i64], index = 444}
    rollfuzz.do "modify-attribute"
  }
}
"rf.top"() <{state = 3}> ({
^b1(%b1_0: i1):
  %v1 = "rf.d"(%b1_0) ({
  ^b2(%b2_0: i8, %b2_1: f32, %b2_2: f32):
    %v2 = "rf.a"(%b2_0, %b1_0) : (i8, i1) -> (i8) loc("op2")
  }, {
  ^b3(%b3_0: i1):
  }) : (i1) -> (f32) loc("op1")
  %v3:2 = "rf.d"(%v1, %b1_0) : (f32, i1) -> (i8, i1) loc("op3")
  %v4 = "rf.graph"(%v1, %v3#1) ({
  ^b4(%b4_0: i1, %b4_1: f32, %b4_2: i1):
    "rf.ret"() : () -> () loc("op5")
  }) {note = 3} : (f32, i1) -> (i8) loc("op4")
  "rf.ret"(%v4) <{state = 1}> : (i8) -> () loc("op6")
}) : () -> () loc("op0")
