rollfuzz.case version 1 attributes {mode = "full", keep_casts} {
  rollfuzz.converter {i8 = "fails"}
  rollfuzz.converter {i1 = [], i8 = [i1, i1, i1]}
  rollfuzz.converter {i8 = []}
  rollfuzz.legality "rf.a" {is = "illegal"}
  rollfuzz.legality "rf.b" {is = "by-types"}
  rollfuzz.legality "rf.c" {is = "illegal"}
  rollfuzz.legality "rf.e" {is = "legal"}
  rollfuzz.legality "rf.graph" {is = "legal"}
  rollfuzz.legality "rf.br" {is = "by-state"}
  rollfuzz.legality "rf.ret" {is = "illegal"}
  rollfuzz.legality "rf.const" {is = "by-state"}
  rollfuzz.legality "rf.top" {is = "legal"}
  rollfuzz.pattern attributes {root = "rf.ret", converter = 0} {
    rollfuzz.do "modify-properties" {state = 1}
  }
  rollfuzz.pattern attributes {root = "rf.e", benefit = 2, converter = 0} {
    rollfuzz.do "replace" {on = "def 2", values = ["new 1", "scope 0"]}
    rollfuzz.do "create" {op = "rf.d", index = 2}
    rollfuzz.do "convert" {op = "builtin.unrealized_conversion_cast", index = 10}
    rollfuzz.do "modify-to-new-op" {on = "parent 3", types = [i1, i1]}
  }
  rollfuzz.pattern attributes {root = "rf.b", benefit = 3, rehearse = 0} {
  }
  rollfuzz.pattern attributes {root = "rf.b", benefit = 2, converter = 0} {
    rollfuzz.do "erase" {on = "new 6"}
    rollfuzz.do "convert-region" {on = "user 1", types = [i32, i32], values = ["argument 0"], index = 172}
    rollfuzz.do "convert" {op = "rf.b", state = 1}
  }
  rollfuzz.pattern attributes {root = "rf.a", converter = 0, rehearse = 0} {
    rollfuzz.do "modify-to-new-op" {op = "rf.e", types = [f32, i1]}
    rollfuzz.do "replace-with-new" {op = "rf.d", types = [i1, f32], values = ["operand 0", "operand 4"]}
    rollfuzz.do "erase-block"
  }
}
"rf.top"() ({
^b1(%b1_0: i8, %b1_1: i1, %b1_2: f32):
  %v1 = "rf.const"() : () -> (i1) loc("op1")
  %v2 = "rf.a"(%b1_2) : (f32) -> (i8) loc("op2")
  %v3 = "rf.b"(%b1_0) <{state = 2}> : (i8) -> (i8) loc("op3")
}) : () -> () loc("op0")
