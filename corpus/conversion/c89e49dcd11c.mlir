rollfuzz.case version 1 attributes {listener, twin = "heap"} {
  rollfuzz.converter {i8 = [i32], index = [index, index, i8], target = "fails"}
  rollfuzz.converter {i8 = [i64, i8, i64]}
  rollfuzz.converter {index = [i32], source = "missing"}
  rollfuzz.legality "rf.a" {is = "by-state"}
  rollfuzz.legality "rf.c" {is = "legal"}
  rollfuzz.legality "rf.d" {is = "legal"}
  rollfuzz.legality "rf.e" {is = "legal"}
  rollfuzz.legality "rf.graph" {is = "legal"}
  rollfuzz.legality "rf.br" {is = "by-state"}
  rollfuzz.legality "rf.ret" {is = "legal"}
  rollfuzz.legality "rf.const" {is = "by-state"}
  rollfuzz.legality "builtin.unrealized_conversion_cast" {is = "legal"}
  rollfuzz.pattern attributes {root = "rf.top", benefit = 3, converter = 1, recursive} {
    rollfuzz.do "convert" {op = "rf.e", index = 4}
  }
  rollfuzz.pattern attributes {root = "rf.b", benefit = 2, plain, rehearse = 7} {
    rollfuzz.do "erase-results" {on = "new 0"}
    rollfuzz.do "modify-operands" {values = ["piece 1"], cancel}
    rollfuzz.do "erase" {on = "def 4"}
    rollfuzz.do "inline-block" {on = "other 1", at = "other 2", values = ["new 1"], index = 1}
    rollfuzz.do "create" {at = "parent 1", op = "rf.c", types = [i8, i32], index = 2}
    rollfuzz.do "forward" {index = 581}
    rollfuzz.do "remap" {at = "new 0", values = ["argument 0"]}
  }
  rollfuzz.pattern attributes {converter = 1, rehearse = 6} {
    rollfuzz.do "merge-blocks" {on = "other 0", values = ["new 1", "original 0", "scope 0", "new 0"], index = 12}
    rollfuzz.do "legalize-op" {on = "def 0"}
    rollfuzz.do "wrap-argument" {op = "rf.d"}
    rollfuzz.do "legalize-region" {index = 4}
    rollfuzz.do "merge-blocks" {on = "parent 3", values = ["piece 1"], index = 407}
    rollfuzz.do "modify-operands" {values = ["scope 1"]}
  }
  rollfuzz.pattern attributes {root = "rf.top", plain} {
    rollfuzz.do "convert" {op = "rf.e"}
  }
}
"rf.top"() ({
^b1(%b1_0: i32):
  %v1 = "rf.const"() <{state = 3}> : () -> (f32) loc("op1")
  "rf.b"(%v1) : (f32) -> () loc("op2")
  "rf.ret"() : () -> () loc("op3")
}) : () -> () loc("op0")
