rollfuzz.case version 1 attributes {twin = "reuse", reuse = "aimed"} {
  rollfuzz.converter {i32 = [i1], f32 = []}
  rollfuzz.converter {i8 = [i1], index = [i8]}
  rollfuzz.converter
  rollfuzz.legality "rf.a" {is = "by-types"}
  rollfuzz.legality "rf.c" {is = "legal"}
  rollfuzz.legality "rf.e" {is = "legal"}
  rollfuzz.legality "rf.graph" {is = "legal"}
  rollfuzz.legality "rf.br" {is = "by-types"}
  rollfuzz.legality "rf.ret" {is = "legal"}
  rollfuzz.legality "rf.const" {is = "by-state"}
  rollfuzz.legality "builtin.unrealized_conversion_cast" {is = "by-state"}
  rollfuzz.legality "rf.top" {is = "legal"}
  rollfuzz.pattern attributes {root = "rf.a", benefit = 3, converter = 0, rehearse = 3} {
    rollfuzz.do "convert" {op = "rf.b", fold = "constant-1", index = 197}
    rollfuzz.do "replace-with-new" {op = "rf.e", fold = "constant-0", types = [i1], values = ["operand 0"]}
  }
  rollfuzz.pattern attributes {root = "rf.b", converter = 0, rehearse = 3} {
    rollfuzz.do "merge-blocks" {on = "inner 0", values = ["operand 1", "new 0", "new 0"], index = 24}
    rollfuzz.do "convert" {op = "rf.c", fold = "constant-1"}
  }
  rollfuzz.pattern attributes {plain, rehearse = 4} {
    rollfuzz.do "create" {types = [i32], values = ["piece 0"], index = 15}
    rollfuzz.do "modify-to-new-block" {index = 548, cancel}
    rollfuzz.do "convert" {op = "rf.e", index = 606}
  }
  rollfuzz.pattern attributes {root = "rf.b", benefit = 4, plain} {
    rollfuzz.do "merge-blocks"
    rollfuzz.do "split-block" {fold = "unbuildable"}
    rollfuzz.do "forward" {index = 20}
  }
}
"rf.top"() <{state = 3}> ({
^b1(%b1_0: i64):
  "rf.a"(%b1_0) : (i64) -> () loc("op1")
  %v2 = "rf.b"(%b1_0) : (i64) -> (i32) loc("op2")
  %v3 = "rf.a"(%v2, %v2) {note = 1} : (i32, i32) -> (i32) loc("op3")
  %v4:2 = "rf.c"(%v3, %v3) : (i32, i32) -> (i64, i64) loc("op4")
  %v5 = "rf.a"() : () -> (i1) loc("op5")
  "rf.ret"() : () -> () loc("op6")
}) : () -> () loc("op0")
