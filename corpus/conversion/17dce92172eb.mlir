rollfuzz.case version 1 attributes {folding = "never", listener, keep_casts, twin = "no-rollback"} {
  rollfuzz.fallback {layered}
  rollfuzz.legality "rf.a" {is = "by-types"}
  rollfuzz.legality "rf.b" {is = "by-types"}
  rollfuzz.legality "rf.c" {is = "legal"}
  rollfuzz.legality "rf.d" {is = "legal"}
  rollfuzz.legality "rf.e" {is = "by-state"}
  rollfuzz.legality "rf.graph" {is = "legal"}
  rollfuzz.legality "rf.br" {is = "by-state"}
  rollfuzz.legality "rf.ret" {is = "legal"}
  rollfuzz.legality "rf.const" {is = "by-state"}
  rollfuzz.legality "rf.top" {is = "legal"}
  rollfuzz.legality "rf.func" {is = "by-types"}
  rollfuzz.pattern attributes {root = "rf.b", benefit = 3} {
    rollfuzz.do "create" {op = "rf.e", types = [i8], values = ["new 0"], index = 4}
    rollfuzz.do "modify-operands"
  }
  rollfuzz.pattern attributes {root = "rf.e", benefit = 2} {
    rollfuzz.do "convert" {op = "rf.d"}
    rollfuzz.do "convert" {op = "rf.c", index = 3}
  }
  rollfuzz.pattern attributes {root = "rf.e", benefit = 2, rehearse = 0} {
    rollfuzz.do "replace-multiple" {values = ["operand 2"]}
  }
  rollfuzz.pattern attributes {root = "builtin.unrealized_conversion_cast", rehearse = 3} {
    rollfuzz.do "replace-with-new" {op = "builtin.unrealized_conversion_cast", types = [i8, f32], values = ["piece 2"]}
    rollfuzz.do "modify-successor" {on = "new 1", fold = "unbuildable", index = 2}
  }
  rollfuzz.pattern attributes {root = "rf.b"} {
    rollfuzz.do "convert" {op = "rf.e"}
  }
  rollfuzz.pattern attributes {root = "builtin.unrealized_conversion_cast"} {
    rollfuzz.do "convert" {op = "rf.e"}
  }
}
"rf.top"() <{state = 2}> ({
^b1(%b1_0: i1):
  %v1:4 = "builtin.unrealized_conversion_cast"(%b1_0) : (i1) -> (i8, i1, f32, i1) loc("op1")
  %v2:3 = "rf.b"(%b1_0) <{state = 1}> {note = 2} : (i1) -> (i64, i1, i1) loc("op2")
}) : () -> () loc("op0")
