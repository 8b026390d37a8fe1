rollfuzz.case version 1 {
  rollfuzz.converter {i32 = [index], style = "by-value"}
  rollfuzz.converter {f32 = "fails"}
  rollfuzz.legality "rf.a" {is = "by-types", veto_note}
  rollfuzz.legality "rf.c" {is = "legal"}
  rollfuzz.legality "rf.e" {is = "legal"}
  rollfuzz.legality "rf.br" {is = "by-state"}
  rollfuzz.legality "rf.ret" {is = "legal"}
  rollfuzz.legality "rf.const" {is = "by-state"}
  rollfuzz.legality "builtin.unrealized_conversion_cast" {is = "legal"}
  rollfuzz.legality "rf.top" {is = "by-types"}
  rollfuzz.legality "rf.func" {is = "by-types"}
  rollfuzz.pattern attributes {root = "rf.top", converter = 1} {
    rollfuzz.do "convert-function"
  }
  rollfuzz.pattern attributes {root = "rf.top", benefit = 2} {
    rollfuzz.do "replace" {values = ["new 5"]}
  }
  rollfuzz.pattern attributes {root = "rf.a", benefit = 2} {
    rollfuzz.do "replace" {values = ["argument 0", "new-value 3", "operand 0"]}
    rollfuzz.do "forward" {index = 599}
  }
  rollfuzz.pattern attributes {root = "rf.a", when = 1, converter = 1} {
  }
  rollfuzz.pattern attributes {root = "rf.a", converter = 0} {
    rollfuzz.do "convert" {op = "rf.e"}
    rollfuzz.do "create" {op = "rf.d", values = ["new-value 0", "original 0"], index = 6}
    rollfuzz.do "convert" {op = "rf.b", index = 8}
  }
  rollfuzz.pattern attributes {root = "rf.b", converter = 1} {
    rollfuzz.do "convert" {op = "rf.e"}
  }
  rollfuzz.pattern attributes {root = "rf.d", converter = 0} {
    rollfuzz.do "convert" {op = "rf.e"}
  }
  rollfuzz.pattern attributes {root = "rf.top", converter = 0} {
    rollfuzz.do "convert" {index = 16}
  }
  rollfuzz.pattern attributes {root = "rf.d", benefit = 4, converter = 0} {
    rollfuzz.do "inline-region" {on = "other 14", index = 2}
    rollfuzz.do "inline-region" {on = "other 15", index = 408}
    rollfuzz.do "inline-block" {on = "other 13", values = ["operand 1", "operand 0", "new 3", "new 3"], index = 1}
    rollfuzz.do "convert" {op = "rf.e", state = 3, fold = "constant-1"}
  }
  rollfuzz.pattern attributes {root = "rf.func", converter = 1} {
    rollfuzz.do "convert-function" {index = 1}
  }
}
"rf.top"() ({
^b1(%b1_0: i1):
  %v1 = "rf.b"(%b1_0) <{state = 3}> ({
  ^b2(%b2_0: f32, %b2_1: i1, %b2_2: i1, %b2_3: i1, %b2_4: i32, %b2_5: f32, %b2_6: i32):
    %v2 = "rf.a"(%b2_0) ({
    ^b3(%b3_0: i32):
      "rf.ret"() : () -> () loc("op3")
    }) : (f32) -> (i32) loc("op2")
    %v4 = "rf.b"() ({
    ^b4(%b4_0: f32):
    }) : () -> (i1) loc("op4")
    "rf.ret"() : () -> () loc("op5")
  }, {
  ^b5(%b5_0: f32):
    "rf.ret"(%b1_0, %b5_0) : (i1, f32) -> () loc("op6")
  }) : (i1) -> (i1) loc("op1")
  %v7 = "rf.d"(%b1_0, %b1_0) : (i1, i1) -> (i1) loc("op7")
  "rf.func"() ({
  ^b6(%b6_0: f32):
    %v9 = "rf.d"(%b6_0, %b6_0) ({
    ^b7:
    }) : (f32, f32) -> (i1) loc("op9")
  }) {arg_attrs = [{rf.mark}], function_type = (f32) -> (), sym_name = "f"} : () -> () loc("op8")
  %v10:2 = "rf.a"() ({
  ^b8(%b8_0: i32, %b8_1: f32):
  }) : () -> (f32, i32) loc("op10")
  "rf.ret"() : () -> () loc("op11")
}) : () -> () loc("op0")
