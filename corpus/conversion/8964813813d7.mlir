rollfuzz.case version 1 attributes {mode = "full", twin = "heap"} {
  rollfuzz.converter {i8 = [i64], i64 = [i8, i8]}
  rollfuzz.converter {i1 = [i1, i1], i64 = [i8]}
  rollfuzz.legality "rf.a" {is = "by-state"}
  rollfuzz.legality "rf.b" {is = "illegal"}
  rollfuzz.legality "rf.c" {is = "legal"}
  rollfuzz.legality "rf.d" {is = "by-state"}
  rollfuzz.legality "rf.e" {is = "legal"}
  rollfuzz.legality "rf.graph" {is = "by-state"}
  rollfuzz.legality "rf.br" {is = "legal"}
  rollfuzz.legality "rf.ret" {is = "by-state"}
  rollfuzz.legality "rf.const" {is = "illegal"}
  rollfuzz.legality "builtin.unrealized_conversion_cast" {is = "legal"}
  rollfuzz.legality "rf.top" {is = "legal"}
  rollfuzz.pattern attributes {root = "rf.a", benefit = 3, rehearse = 1} {
    rollfuzz.do "split-block" {at = "parent 2", state = 3, fold = "unbuildable"}
    rollfuzz.do "create" {op = "rf.e", types = [i64], values = ["scope 0"], index = 78}
  }
  rollfuzz.pattern attributes {root = "rf.a", benefit = 2, converter = 1, rehearse = 4} {
    rollfuzz.do "create" {op = "rf.e", types = [index], values = ["new-value 0"], index = 19}
    rollfuzz.do "merge-blocks" {values = ["operand 1", "operand 5", "new 1"]}
    rollfuzz.do "convert" {op = "rf.d"}
  }
  rollfuzz.pattern attributes {root = "rf.a", converter = 1, rehearse = 4} {
    rollfuzz.do "merge-blocks" {values = ["new 1", "piece 0"], index = 12}
    rollfuzz.do "convert" {op = "rf.e"}
    rollfuzz.do "convert" {op = "rf.e", index = 6}
  }
  rollfuzz.pattern attributes {root = "rf.a", converter = 1, generates = "rf.a", rehearse = 7} {
    rollfuzz.do "move-block" {on = "new 0"}
    rollfuzz.do "create" {op = "rf.c", types = [i64], values = ["operand 3", "new 0"], index = 3}
    rollfuzz.do "modify-to-new-block" {index = 4, cancel}
    rollfuzz.do "erase" {on = "parent 1"}
    rollfuzz.do "create" {op = "rf.graph", types = [i64, i64, i64, i8, i64, i64, i64, i8], values = ["operand 3"]}
    rollfuzz.do "replace-with-new" {fold = "unbuildable", types = [i64], values = ["scope 1", "new 2"]}
  }
  rollfuzz.pattern attributes {root = "rf.a", benefit = 2, converter = 1, rehearse = 4} {
    rollfuzz.do "create" {op = "rf.e", types = [index], values = ["new-value 0"], index = 19}
    rollfuzz.do "merge-blocks"
    rollfuzz.do "convert" {op = "rf.d"}
  }
  rollfuzz.pattern attributes {root = "rf.a", benefit = 3, rehearse = 2} {
  }
  rollfuzz.pattern attributes {root = "rf.a", benefit = 4, converter = 1, rehearse = 5} {
    rollfuzz.do "create" {op = "rf.d", values = ["operand 0", "operand 3", "new 0", "new 0"], index = 332}
    rollfuzz.do "forward" {index = 4}
    rollfuzz.do "split-block" {state = 3}
    rollfuzz.do "convert" {op = "rf.graph", index = 58}
  }
  rollfuzz.pattern attributes {root = "rf.a", converter = 1} {
  }
}
"rf.top"() ({
  %v1 = "rf.a"() {note = 1} : () -> (index) loc("op1")
  %v2 = "rf.c"(%v1) : (index) -> (i1) loc("op2")
  "rf.ret"() <{state = 3}> : () -> () loc("op3")
}) : () -> () loc("op0")
