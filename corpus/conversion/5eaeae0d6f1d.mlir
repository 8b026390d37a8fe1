rollfuzz.case version 1 attributes {twin = "reuse", reuse = "one-class"} {
  rollfuzz.converter {f32 = [i8, index], index = [i8, f32]}
  rollfuzz.converter {i8 = [i1, i32], i32 = [i1, i32, i32]}
  rollfuzz.legality "rf.c" {is = "legal"}
  rollfuzz.legality "rf.d" {is = "legal"}
  rollfuzz.legality "rf.e" {is = "legal", recursive = "always"}
  rollfuzz.legality "rf.graph" {is = "legal"}
  rollfuzz.legality "rf.br" {is = "by-state"}
  rollfuzz.legality "rf.ret" {is = "legal"}
  rollfuzz.legality "builtin.unrealized_conversion_cast" {is = "legal"}
  rollfuzz.legality "rf.top" {is = "legal"}
  rollfuzz.pattern attributes {converter = 0} {
    rollfuzz.do "convert-region" {on = "other 2", types = [f32, i1]}
    rollfuzz.do "move-before" {on = "other 1"}
    rollfuzz.do "modify-operands" {on = "user 1", values = ["argument 0", "new 3"]}
    rollfuzz.do "replace" {values = ["original 2", "operand 0"]}
    rollfuzz.do "legalize-region" {on = "new 4"}
  }
  rollfuzz.pattern attributes {root = "rf.b", converter = 0} {
    rollfuzz.do "erase" {on = "other 0"}
    rollfuzz.do "convert" {op = "rf.d"}
    rollfuzz.do "convert"
  }
  rollfuzz.pattern attributes {root = "rf.br", converter = 0} {
    rollfuzz.do "create" {at = "parent 3", op = "rf.graph", fold = "in-place", types = [i1, i32], values = ["new 0"]}
    rollfuzz.do "erase"
  }
  rollfuzz.pattern attributes {root = "rf.br", converter = 0} {
    rollfuzz.do "modify-operands" {on = "def 0"}
    rollfuzz.do "replace-with-new" {op = "rf.e", values = ["scope 0", "scope 0"]}
  }
  rollfuzz.pattern attributes {root = "rf.a"} {
    rollfuzz.do "create" {at = "new 3", op = "rf.e", state = 3, types = [i1, f32], values = ["argument 4"]}
    rollfuzz.do "convert" {op = "rf.e"}
    rollfuzz.do "create-block" {types = [i32, i1], index = 111}
    rollfuzz.do "convert-signature" {types = [i32, i32], values = ["original 1", "new 1"], index = 250}
    rollfuzz.do "convert" {op = "rf.c", state = 2, index = 16}
  }
}
"rf.top"() ({
^b1(%b1_0: i32):
  %v1 = "rf.b"(%b1_0) : (i32) -> (f32) loc("op1")
  %v2 = "rf.a"() : () -> (i32) loc("op2")
  %v3 = "rf.b"(%v1) : (f32) -> (i1) loc("op3")
  "rf.br"(%v1, %v3)[^b2] : (f32, i1) -> () loc("op4")
^b2(%b2_0: i32):
  %v5 = "rf.a"() : () -> (i32) loc("op5")
  "rf.br"()[^b3] <{state = 3}> : () -> () loc("op6")
^b3(%b3_0: f32, %b3_1: f32, %b3_2: i1, %b3_3: f32):
  %v7:2 = "rf.b"() : () -> (i1, i1) loc("op7")
  %v8 = "rf.b"(%b3_1, %v7#0, %v7#1) {note = 1} : (f32, i1, i1) -> (f32) loc("op8")
  %v9:3 = "rf.d"(%v7#1, %v8, %v7#0) : (i1, f32, i1) -> (f32, f32, i32) loc("op9")
  "rf.br"()[^b4, ^b5] <{state = 2}> : () -> () loc("op10")
^b4(%b4_0: i32):
  %v11 = "rf.b"() {note = 2} : () -> (i32) loc("op11")
  "rf.b"(%b4_0, %v11) : (i32, i32) -> () loc("op12")
  %v13 = "rf.a"(%v9#0) : (f32) -> (i1) loc("op13")
  "rf.br"()[^b4] : () -> () loc("op14")
^b5(%b5_0: i32):
  "rf.ret"() : () -> () loc("op15")
}) : () -> () loc("op0")
