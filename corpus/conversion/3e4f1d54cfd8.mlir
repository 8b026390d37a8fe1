rollfuzz.case version 1 attributes {keep_casts, twin = "no-rollback"} {
  rollfuzz.converter {i32 = [index], source = "missing"}
  rollfuzz.converter {index = [i32]}
  rollfuzz.converter {i1 = [f32]}
  rollfuzz.legality "rf.a" {is = "illegal"}
  rollfuzz.legality "rf.c" {is = "legal"}
  rollfuzz.legality "rf.d" {is = "legal"}
  rollfuzz.legality "rf.e" {is = "legal"}
  rollfuzz.legality "rf.graph" {is = "legal"}
  rollfuzz.legality "rf.br" {is = "legal"}
  rollfuzz.legality "rf.ret" {is = "by-state"}
  rollfuzz.legality "rf.const" {is = "illegal"}
  rollfuzz.legality "builtin.unrealized_conversion_cast" {is = "legal"}
  rollfuzz.legality "rf.top" {is = "legal"}
  rollfuzz.pattern attributes {root = "rf.a", benefit = 4} {
    rollfuzz.do "modify-to-new-block" {on = "new 0"}
    rollfuzz.do "create" {op = "rf.e", types = [i1, i1], values = ["scope 0", "new 0", "new 1"], index = 53}
    rollfuzz.do "create-block-with-builder-op" {state = 1}
    rollfuzz.do "merge-blocks" {values = ["new 1"]}
    rollfuzz.do "create" {op = "rf.d", state = 3, types = [i32], values = ["operand 1"], index = 1}
    rollfuzz.do "create-block-with-builder-op" {types = [i32, i32], index = 92}
    rollfuzz.do "convert" {op = "rf.d", index = 4}
  }
  rollfuzz.pattern attributes {root = "rf.a", converter = 1} {
    rollfuzz.do "move-block" {on = "new 1", state = 1, index = 22}
    rollfuzz.do "forward" {index = 22}
  }
  rollfuzz.pattern attributes {root = "rf.a", converter = 1} {
    rollfuzz.do "convert" {op = "rf.d"}
  }
}
"rf.top"() ({
^b1(%b1_0: index):
  %v1 = "rf.a"(%b1_0) <{state = 1}> : (index) -> (i32) loc("op1")
  %v2:2 = "rf.a"(%b1_0) : (index) -> (i32, index) loc("op2")
  %v3:2 = "rf.a"(%v2#0, %v2#1, %v2#0, %v2#0) <{state = 2}> {note = 1} : (i32, index, i32, i32) -> (f32, f32) loc("op3")
}) : () -> () loc("op0")
