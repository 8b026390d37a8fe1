rollfuzz.case version 1 attributes {folding = "never", listener, detached, twin = "reuse", reuse = "one-class"} {
  rollfuzz.converter {i1 = [i32, index], index = [i1]}
  rollfuzz.converter {i64 = [i1]}
  rollfuzz.legality "rf.a" {is = "by-state"}
  rollfuzz.legality "rf.b" {is = "illegal"}
  rollfuzz.legality "rf.c" {is = "legal", recursive = "always"}
  rollfuzz.legality "rf.d" {is = "legal"}
  rollfuzz.legality "rf.e" {is = "legal"}
  rollfuzz.legality "rf.graph" {is = "legal", recursive = "without-note"}
  rollfuzz.legality "rf.br" {is = "legal"}
  rollfuzz.legality "rf.ret" {is = "by-state"}
  rollfuzz.legality "rf.const" {is = "illegal"}
  rollfuzz.legality "builtin.unrealized_conversion_cast" {is = "legal"}
  rollfuzz.legality "rf.top" {is = "legal"}
  rollfuzz.pattern attributes {when = 2, benefit = 4, converter = 1, rehearse = 9} {
    rollfuzz.do "replace" {on = "user 0", values = ["original 2"]}
    rollfuzz.do "create-block-with-builder-op" {types = [i32, i64], index = 146}
    rollfuzz.do "create" {op = "rf.e", types = [i1], values = ["new 2"], index = 2}
    rollfuzz.do "create" {op = "rf.c", types = [i1], index = 2}
    rollfuzz.do "replace" {on = "inner 0", values = ["piece 0", "new 0", "new 2"]}
    rollfuzz.do "replace" {on = "def 4", values = ["operand 1", "operand 0", "operand 0"]}
    rollfuzz.do "replace"
    rollfuzz.do "create" {at = "new 3", op = "rf.c", state = 3, types = [i64], values = ["new 0"], index = 21}
  }
  rollfuzz.pattern attributes {root = "rf.b", benefit = 2, converter = 1, rehearse = 8} {
    rollfuzz.do "erase-results" {on = "def 0", index = 24}
    rollfuzz.do "replace-with-new" {on = "def 0", op = "rf.d", types = [index, i64]}
    rollfuzz.do "modify-to-new-op" {on = "new 0", state = 2, types = [i1], cancel}
    rollfuzz.do "create" {op = "rf.d", types = [i64, index], values = ["operand 0", "new-value 0"]}
    rollfuzz.do "create" {state = 1, types = [i32], values = ["scope 2"]}
    rollfuzz.do "replace" {values = ["operand 0"]}
    rollfuzz.do "replace-with-new" {op = "rf.c", types = [i64, i1], values = ["operand 2", "piece 1"]}
  }
  rollfuzz.pattern attributes {converter = 0} {
    rollfuzz.do "replace" {values = ["new 0"]}
    rollfuzz.do "erase-results" {index = 8}
  }
  rollfuzz.pattern attributes {root = "rf.b", benefit = 2, converter = 1, rehearse = 8} {
    rollfuzz.do "erase-results" {on = "def 0", index = 24}
    rollfuzz.do "replace-with-new" {on = "def 0", op = "rf.d", state = 3, types = [index, i64]}
    rollfuzz.do "modify-to-new-op" {on = "new 0", state = 2, types = [i1], cancel}
    rollfuzz.do "create" {op = "rf.d", types = [i64, index], values = ["operand 0", "new-value 0"]}
    rollfuzz.do "create" {state = 1, types = [i32], values = ["scope 2"]}
    rollfuzz.do "replace" {values = ["operand 0"]}
    rollfuzz.do "move-after" {on = "new 0"}
    rollfuzz.do "replace-with-new" {op = "rf.c", types = [i64, i1], values = ["operand 2", "piece 1"]}
  }
  rollfuzz.pattern attributes {root = "rf.b", benefit = 3, converter = 0, generates = "rf.d"} {
    rollfuzz.do "create" {op = "rf.b", types = [i64, index], values = ["new 0"], index = 3}
    rollfuzz.do "create" {at = "new 0", op = "rf.b", values = ["scope 0", "original 0", "scope 0", "argument 0"], index = 9}
    rollfuzz.do "create" {op = "rf.b", state = 3, types = [i32], values = ["piece 0", "new-value 2", "new-value 3"], index = 260}
    rollfuzz.do "modify-location" {index = 11}
    rollfuzz.do "modify-location"
  }
}
"rf.top"() <{state = 2}> ({
^b1(%b1_0: i32):
  %v1:2 = "rf.c"(%b1_0) : (i32) -> (index, i1) loc("op1")
  %v2 = "rf.a"(%v1#0, %v1#1) <{fold = "in-place"}> : (index, i1) -> (i1) loc("op2")
  %v3 = "rf.c"(%v2) : (i1) -> (index) loc("op3")
  %v4 = "rf.b"(%v2, %v3) : (i1, index) -> (i32) loc("op4")
  %v5:4 = "rf.b"(%v3) : (index) -> (index, i1, i1, index) loc("op5")
  %v6 = "rf.b"() <{fold = "constant-1"}> : () -> (index) loc("op6")
  "rf.b"(%v6) <{state = 1}> : (index) -> () loc("op7")
  "rf.a"(%v3, %v6) : (index, index) -> () loc("op8")
  "rf.br"()[^b2] : () -> () loc("op9")
^b2:
  "rf.ret"() <{state = 3}> : () -> () loc("op10")
}) : () -> () loc("op0")
