rollfuzz.case version 1 attributes {twin = "reuse", reuse = "aimed"} {
  rollfuzz.converter {i1 = [i64], i64 = []}
  rollfuzz.converter {i1 = [i64], i64 = [index]}
  rollfuzz.legality "rf.a" {is = "by-types"}
  rollfuzz.legality "rf.d" {is = "legal"}
  rollfuzz.legality "rf.e" {is = "legal"}
  rollfuzz.legality "rf.graph" {is = "legal"}
  rollfuzz.legality "rf.br" {is = "by-state"}
  rollfuzz.legality "rf.ret" {is = "by-state"}
  rollfuzz.legality "builtin.unrealized_conversion_cast" {is = "by-state"}
  rollfuzz.legality "rf.top" {is = "legal"}
  rollfuzz.pattern attributes {root = "rf.c", benefit = 2, converter = 1, rehearse = 8} {
    rollfuzz.do "erase-block" {index = 75}
    rollfuzz.do "fail"
    rollfuzz.do "convert" {op = "rf.c", state = 2, index = 34}
    rollfuzz.do "create" {at = "new 0", op = "rf.d", state = 1, types = [i64, i64], values = ["new 0", "new 0"]}
    rollfuzz.do "move-block" {on = "new 0", state = 2, index = 2}
    rollfuzz.do "move-block" {state = 1, index = 2}
    rollfuzz.do "replace-with-new" {op = "rf.d", types = [i1], values = ["new 2"]}
    rollfuzz.do "create" {op = "rf.e", values = ["operand 1"], index = 47}
  }
  rollfuzz.pattern attributes {root = "rf.br", converter = 1} {
    rollfuzz.do "erase-block" {fold = "unbuildable", index = 256}
    rollfuzz.do "convert" {op = "rf.d", index = 309}
  }
  rollfuzz.pattern attributes {benefit = 4, converter = 0, generates = "rf.c"} {
    rollfuzz.do "modify-successor" {on = "new 0"}
    rollfuzz.do "modify-to-new-block" {index = 16}
    rollfuzz.do "create" {op = "rf.const", types = [i1], values = ["operand 2", "new 2", "scope 0"], index = 22}
    rollfuzz.do "convert-region" {types = [i64], values = ["operand 0", "operand 1"]}
    rollfuzz.do "create" {op = "rf.c", types = [i64], values = ["scope 1", "new 0"], index = 157}
  }
  rollfuzz.pattern attributes {root = "rf.const", converter = 1, generates = "rf.e"} {
    rollfuzz.do "replace-with-new" {op = "rf.b", types = [i1, i64], values = ["new 1"]}
    rollfuzz.do "create-block" {types = [i64, i64]}
  }
  rollfuzz.pattern attributes {root = "rf.a", converter = 1} {
    rollfuzz.do "convert" {op = "rf.e"}
  }
  rollfuzz.pattern attributes {root = "rf.b", converter = 1} {
    rollfuzz.do "convert" {op = "rf.e"}
  }
  rollfuzz.pattern attributes {root = "rf.c", converter = 1} {
    rollfuzz.do "convert" {op = "rf.e"}
  }
  rollfuzz.pattern attributes {root = "rf.br", converter = 0} {
    rollfuzz.do "convert" {op = "rf.e"}
    rollfuzz.do "convert" {op = "rf.e"}
  }
  rollfuzz.pattern attributes {root = "rf.ret", benefit = 4, generates = "rf.e", also_generates = "rf.b"} {
    rollfuzz.do "replace" {values = ["new 2", "operand 0"]}
  }
}
"rf.top"() ({
^b1(%b1_0: f32, %b1_1: f32):
  %v1:2 = "rf.b"(%b1_1) {note = 2} : (f32) -> (i64, i64) loc("op1")
  "rf.br"()[^b2] <{state = 2}> : () -> () loc("op2")
^b2(%b2_0: i64):
  %v3:2 = "rf.a"(%b2_0, %b1_0, %b2_0) <{state = 3}> : (i64, f32, i64) -> (index, i32) loc("op3")
  "rf.br"()[^b2] : () -> () loc("op4")
}) : () -> () loc("op0")
