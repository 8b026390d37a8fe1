rollfuzz.case version 1 attributes {mode = "full", listener, roots = 4612, twin = "heap"} {
  rollfuzz.converter {i32 = [index], index = [index, i32, index]}
  rollfuzz.converter {style = "sparse"}
  rollfuzz.legality "rf.a" {is = "by-types"}
  rollfuzz.legality "rf.b" {is = "illegal"}
  rollfuzz.legality "rf.c" {is = "by-state"}
  rollfuzz.legality "rf.d" {is = "legal"}
  rollfuzz.legality "rf.e" {is = "by-types"}
  rollfuzz.legality "rf.graph" {is = "illegal"}
  rollfuzz.legality "rf.br" {is = "legal"}
  rollfuzz.legality "rf.ret" {is = "legal"}
  rollfuzz.legality "builtin.unrealized_conversion_cast" {is = "legal"}
  rollfuzz.legality "rf.top" {is = "legal"}
  rollfuzz.legality "rf.func" {is = "by-types"}
  rollfuzz.pattern attributes {root = "rf.func", converter = 0} {
    rollfuzz.do "modify-location" {on = "def 6", fold = "constant-0", index = 2}
    rollfuzz.do "modify-to-new-op" {op = "rf.d", types = [index]}
  }
  rollfuzz.pattern attributes {root = "rf.func", benefit = 2, converter = 0, recursive} {
    rollfuzz.do "inline-block" {index = 8}
    rollfuzz.do "convert" {op = "rf.d", index = 241}
  }
  rollfuzz.pattern attributes {root = "rf.a", converter = 0} {
    rollfuzz.do "convert" {op = "rf.e"}
  }
  rollfuzz.pattern attributes {root = "rf.func", converter = 0} {
    rollfuzz.do "convert-function" {index = 1}
  }
}
"rf.top"() ({
^b1(%b1_0: index):
  %v1 = "rf.a"(%b1_0, %b1_0, %b1_0) <{fold = "constant-0"}> {note = 3} : (index, index, index) -> (i32) loc("op1")
  %v2 = "rf.d"(%b1_0) <{fold = "in-place"}> : (index) -> (index) loc("op2")
  "rf.func"() <{fold = "in-place"}> ({
  ^b2(%b2_0: index):
    "rf.ret"(%b2_0) : (index) -> () loc("op4")
  }) {function_type = (index) -> (index), sym_name = "f"} : () -> () loc("op3")
  "rf.ret"() : () -> () loc("op5")
}) : () -> () loc("op0")
