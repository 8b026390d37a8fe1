rollfuzz.case version 1 attributes {twin = "heap"} {
  rollfuzz.converter {i8 = [i8, i8], i32 = "fails"}
  rollfuzz.converter {i8 = [i32]}
  rollfuzz.legality "rf.c" {is = "by-state"}
  rollfuzz.legality "rf.d" {is = "legal"}
  rollfuzz.legality "rf.e" {is = "by-state", veto_note}
  rollfuzz.legality "rf.graph" {is = "legal"}
  rollfuzz.legality "rf.br" {is = "legal"}
  rollfuzz.legality "rf.ret" {is = "legal"}
  rollfuzz.legality "rf.const" {is = "by-state"}
  rollfuzz.legality "rf.top" {is = "legal"}
  rollfuzz.legality "rf.func" {is = "by-types"}
  rollfuzz.pattern attributes {root = "rf.e", converter = 0, rehearse = 0} {
    rollfuzz.do "create" {op = "rf.e", types = [i32], values = ["scope 1", "operand 0", "scope 1"]}
    rollfuzz.do "convert" {op = "rf.e", index = 1}
    rollfuzz.do "create" {op = "rf.d", index = 544}
  }
  rollfuzz.pattern attributes {root = "rf.e", converter = 1, one_to_one, rehearse = 3} {
    rollfuzz.do "convert-region" {types = [i8, i8, i8, i32, i8, i32, i8], values = ["original 0"]}
    rollfuzz.do "replace-with-new" {op = "rf.d", types = [i8], values = ["new 1"]}
  }
  rollfuzz.pattern attributes {root = "rf.c", benefit = 2, converter = 1, one_to_one, rehearse = 1} {
  }
  rollfuzz.pattern attributes {benefit = 2, converter = 1} {
    rollfuzz.do "replace-with-new" {on = "new 0", op = "rf.e", state = 2, types = [i8, i32], values = ["operand 1"]}
    rollfuzz.do "convert" {op = "builtin.unrealized_conversion_cast", state = 2, index = 206}
  }
  rollfuzz.pattern attributes {root = "rf.func", benefit = 2, converter = 1, generates = "rf.b", also_generates = "rf.e"} {
    rollfuzz.do "convert" {op = "rf.d", state = 3, index = 5}
  }
  rollfuzz.pattern attributes {root = "rf.e", converter = 0, rehearse = 1} {
  }
  rollfuzz.pattern attributes {root = "rf.c", converter = 0} {
    rollfuzz.do "convert" {op = "rf.e"}
  }
  rollfuzz.pattern attributes {root = "rf.e", converter = 1} {
    rollfuzz.do "convert" {op = "rf.e"}
  }
  rollfuzz.pattern attributes {root = "builtin.unrealized_conversion_cast", converter = 0} {
    rollfuzz.do "convert" {op = "rf.e"}
  }
  rollfuzz.pattern attributes {root = "rf.func", converter = 1} {
    rollfuzz.do "convert-function"
  }
}
"rf.top"() ({
^b1(%b1_0: i8):
  %v1 = "rf.e"(%b1_0, %b1_0, %b1_0) ({
  ^b2(%b2_0: i8):
    "rf.br"()[^b3, ^b5] : () -> () loc("op2")
  ^b3(%b3_0: i32, %b3_1: i8, %b3_2: i8, %b3_3: i8):
    %v3 = "builtin.unrealized_conversion_cast"() : () -> (i32) loc("op3")
    "rf.ret"() : () -> () loc("op4")
  ^b4(%b4_0: i32):
    "rf.ret"() : () -> () loc("op5")
  ^b5(%b5_0: i32):
    "rf.br"()[^b4] <{state = 1}> : () -> () loc("op6")
  }) : (i8, i8, i8) -> (i32) loc("op1")
  "rf.br"()[^b6] <{state = 1}> : () -> () loc("op7")
^b6(%b6_0: i8, %b6_1: i32, %b6_2: i8, %b6_3: i8):
  %v8 = "rf.c"(%b6_0, %v1) <{state = 3}> : (i8, i32) -> (i8) loc("op8")
  "rf.func"() ({
  ^b7(%b7_0: i8, %b7_1: i8, %b7_2: i32, %b7_3: i8, %b7_4: i8, %b7_5: i8):
    %v10 = "rf.d"(%b7_0) <{state = 1}> : (i8) -> (i32) loc("op10")
    "rf.br"()[^b8, ^b9] : () -> () loc("op11")
  ^b8(%b8_0: i32):
    "rf.ret"(%b7_0) : (i8) -> () loc("op12")
  ^b9(%b9_0: i32, %b9_1: i8):
    "rf.ret"(%b7_5) : (i8) -> () loc("op13")
  }) {function_type = (i8, i8, i32, i8, i8, i8) -> (i8, i32), note = 2, sym_name = "f"} : () -> () loc("op9")
  "rf.ret"() <{state = 2}> : () -> () loc("op14")
}) : () -> () loc("op0")
