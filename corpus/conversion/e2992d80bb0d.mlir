rollfuzz.case version 1 attributes {mode = "full", listener, keep_casts} {
  rollfuzz.converter {i64 = [], f32 = [f32, i64]}
  rollfuzz.converter {i32 = [], style = "by-value"}
  rollfuzz.legality "rf.b" {is = "illegal"}
  rollfuzz.legality "rf.c" {is = "legal"}
  rollfuzz.legality "rf.d" {is = "by-state"}
  rollfuzz.legality "rf.e" {is = "legal"}
  rollfuzz.legality "rf.graph" {is = "legal"}
  rollfuzz.legality "rf.br" {is = "by-state"}
  rollfuzz.legality "rf.ret" {is = "by-state"}
  rollfuzz.legality "rf.const" {is = "by-state"}
  rollfuzz.legality "builtin.unrealized_conversion_cast" {is = "illegal"}
  rollfuzz.legality "rf.top" {is = "legal"}
  rollfuzz.legality "rf.func" {is = "by-state"}
  rollfuzz.pattern attributes {root = "rf.func", plain} {
    rollfuzz.do "convert-function"
  }
  rollfuzz.pattern attributes {root = "rf.b", benefit = 3, converter = 1, asks} {
    rollfuzz.do "replace" {values = ["operand 0", "operand 1", "operand 0"]}
  }
  rollfuzz.pattern attributes {root = "rf.b"} {
    rollfuzz.do "convert" {op = "rf.e"}
  }
  rollfuzz.pattern attributes {root = "rf.func", converter = 0} {
    rollfuzz.do "split-block" {fold = "operands"}
    rollfuzz.do "convert-function"
  }
}
"rf.top"() ({
^b1(%b1_0: index, %b1_1: i64):
  "rf.func"() <{state = 3}> ({
  ^b2(%b2_0: i64, %b2_1: i64):
    "rf.d"(%b2_0) <{state = 2}> : (i64) -> () loc("op2")
  }) {arg_attrs = [{}, {rf.mark}], function_type = (i64, i64) -> (), sym_name = "f"} : () -> () loc("op1")
  "rf.ret"() : () -> () loc("op3")
}) : () -> () loc("op0")
