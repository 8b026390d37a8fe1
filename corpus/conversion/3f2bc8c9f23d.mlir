rollfuzz.case version 1 attributes {mode = "full", keep_casts, misuse, twin = "reuse", reuse = "aimed", pass_over = 3392} {
  rollfuzz.converter {i32 = [i1, i32, i32]}
  rollfuzz.converter {i1 = "fails", i32 = []}
  rollfuzz.fallback {others = "by-types"}
  rollfuzz.legality "rf.b" {is = "by-types"}
  rollfuzz.legality "rf.d" {is = "legal"}
  rollfuzz.legality "rf.e" {is = "by-state"}
  rollfuzz.legality "rf.graph" {is = "legal"}
  rollfuzz.legality "rf.br" {is = "legal"}
  rollfuzz.legality "rf.ret" {is = "by-types"}
  rollfuzz.legality "rf.const" {is = "by-state"}
  rollfuzz.legality "builtin.unrealized_conversion_cast" {is = "legal"}
  rollfuzz.legality "rf.top" {is = "legal"}
  rollfuzz.pattern attributes {root = "rf.b", when = 0, converter = 1} {
    rollfuzz.do "create" {at = "inner 1", op = "rf.e", values = ["original 1", "operand 0"]}
    rollfuzz.do "convert" {op = "rf.b", index = 52}
    rollfuzz.do "create-op-in-erased" {on = "user 1"}
    rollfuzz.do "replace"
  }
  rollfuzz.pattern attributes {root = "rf.a", converter = 0, rehearse = 0} {
  }
  rollfuzz.pattern attributes {root = "rf.b", benefit = 3, converter = 0, rehearse = 1} {
    rollfuzz.do "replace" {values = ["operand 3", "new-value 1", "argument 1"]}
    rollfuzz.do "move-after" {at = "def 0"}
  }
  rollfuzz.pattern attributes {root = "rf.a"} {
    rollfuzz.do "convert" {op = "rf.e"}
  }
  rollfuzz.pattern attributes {root = "rf.b", converter = 0} {
    rollfuzz.do "convert" {op = "rf.e"}
  }
}
"rf.top"() ({
^b1(%b1_0: i1, %b1_1: i1):
  %v1 = "rf.d"(%b1_0, %b1_0, %b1_1, %b1_0) : (i1, i1, i1, i1) -> (index) loc("op1")
  %v2 = "rf.a"(%b1_1, %v1) : (i1, index) -> (i32) loc("op2")
  %v3 = "rf.b"(%v1, %v2, %v1, %v2) : (index, i32, index, i32) -> (i32) loc("op3")
  %v4:4 = "rf.a"(%v3) <{fold = "in-place"}> : (i32) -> (i64, i1, i32, i64) loc("op4")
}) : () -> () loc("op0")
