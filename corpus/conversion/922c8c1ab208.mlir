rollfuzz.case version 1 {
  rollfuzz.converter {f32 = "fails", style = "by-value"}
  rollfuzz.legality "rf.b" {is = "by-state"}
  rollfuzz.legality "rf.c" {is = "legal"}
  rollfuzz.legality "rf.d" {is = "legal"}
  rollfuzz.legality "rf.e" {is = "legal"}
  rollfuzz.legality "rf.graph" {is = "by-state"}
  rollfuzz.legality "rf.br" {is = "legal"}
  rollfuzz.legality "rf.ret" {is = "legal"}
  rollfuzz.legality "rf.const" {is = "by-state"}
  rollfuzz.legality "builtin.unrealized_conversion_cast" {is = "legal"}
  rollfuzz.legality "rf.top" {is = "legal"}
  rollfuzz.pattern attributes {root = "rf.graph", benefit = 2, rehearse = 4} {
    rollfuzz.do "create" {at = "user 0", op = "rf.d", types = [f32, f32], values = ["operand 0", "argument 5"]}
    rollfuzz.do "remap" {values = ["argument 0"]}
    rollfuzz.do "replace-with-new" {op = "rf.d", values = ["scope 0", "operand 0"]}
  }
  rollfuzz.pattern attributes {root = "rf.graph", benefit = 4, converter = 0, rehearse = 1} {
    rollfuzz.do "fail"
  }
  rollfuzz.pattern attributes {root = "rf.graph", when = 0, converter = 0} {
    rollfuzz.do "create" {at = "parent 1", types = [f32], values = ["piece 5", "scope 1"]}
    rollfuzz.do "replace-with-new" {op = "rf.d", types = [f32], values = ["new 0", "piece 0"]}
  }
  rollfuzz.pattern attributes {root = "rf.a", converter = 0, rehearse = 2} {
    rollfuzz.do "remap" {values = ["scope 0", "argument 1"]}
    rollfuzz.do "replace-with-new" {op = "rf.d", values = ["argument 0"]}
  }
  rollfuzz.pattern attributes {root = "rf.b", converter = 0} {
    rollfuzz.do "convert" {op = "rf.e"}
  }
  rollfuzz.pattern attributes {root = "rf.graph"} {
    rollfuzz.do "convert" {op = "rf.e"}
  }
}
"rf.top"() ({
^b1(%b1_0: f32):
  %v1:6 = "rf.graph"(%b1_0, %b1_0) <{state = 2}> ({
  ^b2(%b2_0: f32):
  }) {note = 3} : (f32, f32) -> (f32, f32, f32, f32, f32, f32) loc("op1")
  "rf.a"() <{state = 2}> : () -> () loc("op2")
}) : () -> () loc("op0")
