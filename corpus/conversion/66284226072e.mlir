rollfuzz.case version 1 attributes {folding = "never", listener, keep_casts, twin = "reuse", reuse = "one-class"} {
  rollfuzz.converter {i8 = [i32]}
  rollfuzz.legality "rf.a" {is = "by-types"}
  rollfuzz.legality "rf.c" {is = "by-state"}
  rollfuzz.legality "rf.d" {is = "legal"}
  rollfuzz.legality "rf.e" {is = "legal"}
  rollfuzz.legality "rf.graph" {is = "legal"}
  rollfuzz.legality "rf.br" {is = "legal"}
  rollfuzz.legality "rf.ret" {is = "legal"}
  rollfuzz.legality "builtin.unrealized_conversion_cast" {is = "legal"}
  rollfuzz.legality "rf.top" {is = "legal"}
  rollfuzz.pattern attributes {root = "rf.b", benefit = 3, converter = 0} {
    rollfuzz.do "remap" {values = ["new 0", "new 0"]}
    rollfuzz.do "erase"
    rollfuzz.do "create-block" {on = "new 0", state = 3, types = [i8, i8], index = 23}
    rollfuzz.do "fail"
    rollfuzz.do "create" {op = "rf.b", types = [f32, f32, f32, f32, i8, i8, i8], values = ["scope 6"], index = 266}
    rollfuzz.do "convert" {op = "rf.b"}
  }
  rollfuzz.pattern attributes {root = "rf.c", converter = 0, recursive} {
    rollfuzz.do "replace-uses" {values = ["original 0"]}
    rollfuzz.do "clone-region" {on = "def 1", index = 1}
    rollfuzz.do "remap" {values = ["operand 6"]}
    rollfuzz.do "modify-properties"
  }
  rollfuzz.pattern attributes {root = "rf.b", converter = 0} {
    rollfuzz.do "fail"
    rollfuzz.do "convert" {op = "rf.d", index = 611}
  }
  rollfuzz.pattern attributes {root = "rf.c", benefit = 2, converter = 0} {
    rollfuzz.do "move-block" {on = "inner 1", index = 2}
    rollfuzz.do "erase-results" {index = 1}
  }
  rollfuzz.pattern attributes {benefit = 4, converter = 0} {
    rollfuzz.do "fail"
    rollfuzz.do "fail"
    rollfuzz.do "erase"
  }
  rollfuzz.pattern attributes {converter = 0, rehearse = 3} {
    rollfuzz.do "inline-block" {values = ["operand 0"], index = 510}
    rollfuzz.do "replace-multiple" {values = ["new-value 0"]}
  }
  rollfuzz.pattern attributes {root = "rf.a", converter = 0} {
    rollfuzz.do "convert" {op = "rf.e"}
  }
  rollfuzz.pattern attributes {root = "rf.b", converter = 0} {
    rollfuzz.do "convert" {op = "rf.e"}
  }
  rollfuzz.pattern attributes {root = "rf.c", converter = 0} {
    rollfuzz.do "convert" {op = "rf.e"}
  }
  rollfuzz.pattern attributes {root = "rf.d", converter = 0} {
    rollfuzz.do "convert" {op = "rf.e"}
  }
}
"rf.top"() ({
^b1(%b1_0: i8, %b1_1: i8, %b1_2: i8):
  %v1 = "rf.b"(%b1_0) {note = 1} : (i8) -> (i32) loc("op1")
  %v2 = "rf.d"(%b1_0, %b1_0, %b1_0, %v1, %v1) {note = 3} : (i8, i8, i8, i32, i32) -> (i8) loc("op2")
  %v3:7 = "rf.a"(%v2, %v2, %b1_1) ({
  }) : (i8, i8, i8) -> (f32, i32, i32, i32, i32, f32, i32) loc("op3")
  %v4 = "rf.b"(%v3#0) ({
  ^b2(%b2_0: i32):
  }) {note = 1} : (f32) -> (f32) loc("op4")
}) : () -> () loc("op0")
