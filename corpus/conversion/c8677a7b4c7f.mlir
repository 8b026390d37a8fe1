rollfuzz.case version 1 attributes {mode = "full", listener, detached, twin = "no-rollback"} {
  rollfuzz.converter {i8 = [f32]}
  rollfuzz.legality "rf.a" {is = "illegal"}
  rollfuzz.legality "rf.b" {is = "by-types"}
  rollfuzz.legality "rf.c" {is = "by-types"}
  rollfuzz.legality "rf.d" {is = "legal"}
  rollfuzz.legality "rf.e" {is = "legal"}
  rollfuzz.legality "rf.graph" {is = "by-state"}
  rollfuzz.legality "rf.ret" {is = "legal"}
  rollfuzz.legality "rf.const" {is = "by-types"}
  rollfuzz.legality "builtin.unrealized_conversion_cast" {is = "by-types"}
  rollfuzz.legality "rf.top" {is = "legal"}
  rollfuzz.pattern attributes {root = "rf.b", converter = 0} {
  }
  rollfuzz.pattern attributes {root = "rf.b", converter = 0} {
    rollfuzz.do "modify-location" {on = "parent 0", index = 32}
    rollfuzz.do "legalize-region" {index = 8}
    rollfuzz.do "legalize-region"
    rollfuzz.do "modify-location" {index = 153}
    rollfuzz.do "erase" {on = "new 3"}
  }
  rollfuzz.pattern attributes {benefit = 3, converter = 0, rehearse = 1} {
  }
  rollfuzz.pattern attributes {root = "rf.b", converter = 0} {
  }
  rollfuzz.pattern attributes {root = "rf.b", benefit = 4, converter = 0} {
    rollfuzz.do "move-before" {at = "user 2"}
    rollfuzz.do "convert-region" {on = "other 0", types = [f32, i8], values = ["operand 1", "operand 2"]}
    rollfuzz.do "fail"
    rollfuzz.do "modify-attribute" {state = 2, index = 3}
  }
  rollfuzz.pattern attributes {root = "rf.b", benefit = 2, converter = 0, rehearse = 3} {
    rollfuzz.do "forward" {index = 497}
    rollfuzz.do "replace-with-new" {op = "rf.e", types = [i8, f32, f32, i8, f32, i8, i8], values = ["operand 0"]}
  }
  rollfuzz.pattern attributes {root = "rf.b", converter = 0} {
    rollfuzz.do "convert" {op = "rf.e"}
  }
}
"rf.top"() <{state = 1}> ({
^b1(%b1_0: f32, %b1_1: i8, %b1_2: f32):
  %v1 = "rf.b"(%b1_0, %b1_0, %b1_1) <{state = 2}> : (f32, f32, i8) -> (f32) loc("op1")
  %v2 = "rf.b"(%b1_0, %b1_0) : (f32, f32) -> (i8) loc("op2")
  %v3 = "rf.b"(%v2, %b1_0, %b1_1, %v2) : (i8, f32, i8, i8) -> (i8) loc("op3")
  "rf.ret"(%v3) : (i8) -> () loc("op4")
}) : () -> () loc("op0")
