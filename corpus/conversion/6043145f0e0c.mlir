rollfuzz.case version 1 attributes {twin = "reuse", reuse = "by-size"} {
  rollfuzz.converter {i8 = "fails", f32 = [i8], style = "by-value"}
  rollfuzz.converter {i1 = [i1, f32], i8 = [i8, i8], target = "fails"}
  rollfuzz.legality "rf.a" {is = "illegal"}
  rollfuzz.legality "rf.c" {is = "legal"}
  rollfuzz.legality "rf.d" {is = "legal"}
  rollfuzz.legality "rf.e" {is = "legal"}
  rollfuzz.legality "rf.br" {is = "by-state", veto_note}
  rollfuzz.legality "rf.ret" {is = "legal"}
  rollfuzz.legality "rf.const" {is = "by-state"}
  rollfuzz.legality "builtin.unrealized_conversion_cast" {is = "legal"}
  rollfuzz.legality "rf.top" {is = "legal"}
  rollfuzz.legality "rf.func" {is = "by-types"}
  rollfuzz.pattern attributes {root = "rf.br", converter = 0, rehearse = 5} {
    rollfuzz.do "convert-region" {values = ["operand 0"]}
    rollfuzz.do "move-before" {on = "new 0"}
    rollfuzz.do "modify-operands" {values = ["operand 2"]}
    rollfuzz.do "move-before" {on = "new 2", repeat = 5}
  }
  rollfuzz.pattern attributes {root = "rf.a", benefit = 2, converter = 0, recursive} {
    rollfuzz.do "modify-to-new-op" {on = "user 0", types = [i1]}
    rollfuzz.do "convert" {op = "rf.const", index = 4}
  }
  rollfuzz.pattern attributes {root = "rf.br", converter = 1} {
    rollfuzz.do "convert" {op = "rf.e", fold = "unbuildable"}
  }
  rollfuzz.pattern attributes {root = "rf.const", converter = 1} {
    rollfuzz.do "convert" {op = "rf.e"}
  }
}
"rf.top"() ({
  %v1 = "rf.graph"() ({
  ^b2(%b2_0: f32):
    %v2 = "rf.c"(%b2_0) {note = 1} : (f32) -> (i8) loc("op2")
    "rf.ret"() : () -> () loc("op3")
  }) : () -> (i8) loc("op1")
  %v4 = "rf.const"() : () -> (i8) loc("op4")
  "rf.a"(%v1, %v4) : (i8, i8) -> () loc("op5")
  "rf.br"()[^b3] : () -> () loc("op6")
^b3(%b3_0: i1):
  "rf.func"() <{state = 2}> ({
  ^b4(%b4_0: i8, %b4_1: i1, %b4_2: i1):
  }) {arg_attrs = [{}, {rf.mark}, {}], function_type = (i8, i1, i1) -> (), sym_name = "f"} : () -> () loc("op7")
  "rf.ret"() : () -> () loc("op8")
}) : () -> () loc("op0")
