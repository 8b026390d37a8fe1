rollfuzz.case version 1 attributes {mode = "full", listener, detached, keep_casts} {
  rollfuzz.converter {i8 = [], f32 = [i8, f32], target = "fails"}
  rollfuzz.legality "rf.a" {is = "by-state"}
  rollfuzz.legality "rf.c" {is = "legal"}
  rollfuzz.legality "rf.d" {is = "legal"}
  rollfuzz.legality "rf.e" {is = "legal"}
  rollfuzz.legality "rf.graph" {is = "by-state"}
  rollfuzz.legality "rf.br" {is = "by-state"}
  rollfuzz.legality "rf.ret" {is = "legal"}
  rollfuzz.legality "builtin.unrealized_conversion_cast" {is = "legal"}
  rollfuzz.legality "rf.top" {is = "legal"}
  rollfuzz.pattern attributes {root = "rf.b", benefit = 2, converter = 0, rehearse = 3} {
    rollfuzz.do "flatten-region" {on = "new 2"}
    rollfuzz.do "forward" {index = 4}
    rollfuzz.do "convert" {op = "rf.d", index = 390}
  }
  rollfuzz.pattern attributes {root = "rf.b", converter = 0, rehearse = 5} {
    rollfuzz.do "move-block" {on = "parent 1", state = 2, index = 9}
    rollfuzz.do "convert" {op = "rf.c"}
    rollfuzz.do "inline-region" {on = "inner 0", at = "new 0", index = 5}
    rollfuzz.do "convert" {op = "rf.e", state = 1, index = 1}
  }
  rollfuzz.pattern attributes {root = "rf.b", benefit = 2, plain} {
    rollfuzz.do "modify-to-new-block" {index = 2}
    rollfuzz.do "convert" {op = "rf.d", state = 2, index = 13}
    rollfuzz.do "convert" {op = "rf.d", index = 15}
    rollfuzz.do "erase-results" {index = 3}
  }
  rollfuzz.pattern attributes {root = "rf.b", benefit = 3, converter = 0, recursive, rehearse = 1} {
  }
  rollfuzz.pattern attributes {root = "rf.b", converter = 0} {
  }
  rollfuzz.pattern attributes {root = "rf.b", converter = 0} {
  }
  rollfuzz.pattern attributes {root = "rf.b", benefit = 2, rehearse = 2} {
    rollfuzz.do "convert-region" {types = [i8, i8], values = ["scope 1"], index = 142}
    rollfuzz.do "split-block" {at = "other 1", state = 2}
    rollfuzz.do "convert"
    rollfuzz.do "inline-block" {on = "new 1", at = "new 4", values = ["operand 2", "original 0"], index = 3}
  }
  rollfuzz.pattern attributes {root = "rf.b"} {
    rollfuzz.do "forward" {index = 24}
    rollfuzz.do "forward" {index = 245}
  }
  rollfuzz.pattern attributes {root = "rf.b", rehearse = 3} {
    rollfuzz.do "erase"
    rollfuzz.do "create" {op = "rf.d", state = 3, types = [index, i8], values = ["operand 1", "operand 0"]}
    rollfuzz.do "flatten-region"
    rollfuzz.do "convert" {op = "rf.e", state = 3, index = 2}
  }
  rollfuzz.pattern attributes {root = "rf.b", rehearse = 3} {
    rollfuzz.do "erase"
    rollfuzz.do "flatten-region"
    rollfuzz.do "forward" {index = 226}
  }
  rollfuzz.pattern attributes {root = "rf.b", converter = 0} {
  }
}
"rf.top"() ({
^b1(%b1_0: i8):
  %v1 = "rf.e"(%b1_0) : (i8) -> (i1) loc("op1")
  "rf.br"(%v1)[^b2, ^b3] : (i1) -> () loc("op2")
^b2(%b2_0: i8, %b2_1: index, %b2_2: index):
  "rf.ret"() : () -> () loc("op3")
^b3(%b3_0: i8):
  "rf.ret"() : () -> () loc("op4")
}) : () -> () loc("op0")
