rollfuzz.case version 1 attributes {mode = "analysis", listener, keep_casts, reconcile, no_rollback, roots = 3619, twin = "reuse", reuse = "aimed"} {
  rollfuzz.converter {i1 = [i8, f32, f32], f32 = [f32, i1]}
  rollfuzz.converter {i1 = [], f32 = []}
  rollfuzz.legality "rf.a" {is = "by-state"}
  rollfuzz.legality "rf.c" {is = "legal"}
  rollfuzz.legality "rf.d" {is = "legal"}
  rollfuzz.legality "rf.e" {is = "legal"}
  rollfuzz.legality "rf.graph" {is = "legal"}
  rollfuzz.legality "rf.br" {is = "legal"}
  rollfuzz.legality "rf.ret" {is = "legal"}
  rollfuzz.legality "builtin.unrealized_conversion_cast" {is = "legal"}
  rollfuzz.legality "rf.top" {is = "legal"}
  rollfuzz.legality "rf.func" {is = "by-types"}
  rollfuzz.pattern attributes {root = "rf.func", benefit = 4, converter = 1} {
    rollfuzz.do "modify-attribute" {on = "def 0", index = 473}
    rollfuzz.do "replace-with-new" {on = "inner 0", state = 2, types = [i1], values = ["operand 0"]}
    rollfuzz.do "modify-successor" {on = "def 2", index = 7}
    rollfuzz.do "convert" {index = 255}
    rollfuzz.do "modify-properties" {on = "inner 0"}
  }
  rollfuzz.pattern attributes {when = 1, converter = 0} {
    rollfuzz.do "fail"
    rollfuzz.do "convert" {state = 2}
    rollfuzz.do "create" {op = "rf.e", types = [f32, f32], values = ["argument 1"], index = 560}
    rollfuzz.do "modify-properties"
  }
  rollfuzz.pattern attributes {root = "rf.func", benefit = 4} {
    rollfuzz.do "convert-cloning-into-state" {op = "rf.e", index = 7}
  }
  rollfuzz.pattern attributes {root = "rf.func"} {
    rollfuzz.do "convert" {op = "rf.d", index = 1}
    rollfuzz.do "modify-attribute" {index = 20}
  }
  rollfuzz.pattern attributes {root = "rf.b", benefit = 2, converter = 0, recursive, rehearse = 1} {
    rollfuzz.do "move-after" {at = "new 1"}
    rollfuzz.do "convert" {op = "rf.d"}
  }
  rollfuzz.pattern attributes {root = "rf.a", converter = 1, rehearse = 0} {
    rollfuzz.do "replace-with-new" {on = "new 3", op = "rf.b", types = [i1], values = ["operand 0", "new 3", "operand 0", "scope 0"]}
  }
  rollfuzz.pattern attributes {root = "rf.a", converter = 1} {
    rollfuzz.do "convert" {op = "rf.e"}
  }
  rollfuzz.pattern attributes {root = "rf.b", converter = 0} {
    rollfuzz.do "convert" {op = "rf.e"}
  }
  rollfuzz.pattern attributes {root = "rf.func", converter = 1} {
    rollfuzz.do "convert-function" {index = 1}
  }
}
"rf.top"() ({
^b1(%b1_0: f32, %b1_1: i1):
  %v1 = "rf.b"(%b1_0) ({
  ^b2(%b2_0: f32, %b2_1: i8):
    %v2 = "rf.e"(%b2_0, %b2_1, %b2_0) : (f32, i8, f32) -> (i1) loc("op2")
    "rf.ret"(%v2, %v2) : (i1, i1) -> () loc("op3")
  }) : (f32) -> (f32) loc("op1")
  "rf.func"() ({
    %v5 = "rf.b"() : () -> (i1) loc("op5")
    "rf.br"()[^b5, ^b4] : () -> () loc("op6")
  ^b4(%b4_0: i8):
    %v7 = "rf.c"(%b4_0, %v5) {note = 3} : (i8, i1) -> (i1) loc("op7")
    "rf.ret"() : () -> () loc("op8")
  ^b5(%b5_0: f32, %b5_1: f32, %b5_2: f32, %b5_3: f32):
    "rf.br"()[^b5, ^b6] : () -> () loc("op9")
  ^b6:
    "rf.func"() <{state = 2}> ({
    ^b7(%b7_0: i1, %b7_1: i1):
      "rf.br"()[^b8] : () -> () loc("op11")
    ^b8(%b8_0: f32):
      "rf.func"() ({
      ^b9(%b9_0: i8, %b9_1: i1):
        "rf.br"(%b9_0)[^b10] : (i8) -> () loc("op13")
      ^b10(%b10_0: f32):
        "rf.br"()[^b10] : () -> () loc("op14")
      }) {function_type = (i8, i1) -> (), sym_name = "f"} : () -> () loc("op12")
      "rf.br"()[^b8, ^b11, ^b12] <{state = 2}> : () -> () loc("op15")
    ^b11(%b11_0: f32, %b11_1: i1):
      "rf.br"(%b8_0)[^b11] : (f32) -> () loc("op16")
    ^b12(%b12_0: f32, %b12_1: i1, %b12_2: f32, %b12_3: f32):
      "rf.ret"() : () -> () loc("op17")
    }) {arg_attrs = [{}, {rf.mark}], function_type = (i1, i1) -> (), sym_name = "f"} : () -> () loc("op10")
    "rf.ret"() <{state = 3}> : () -> () loc("op18")
  }) {function_type = () -> (i1, f32), sym_name = "f"} : () -> () loc("op4")
  %v19 = "rf.c"(%v1) <{state = 2}> ({
  ^b13(%b13_0: f32, %b13_1: i1, %b13_2: f32, %b13_3: i1):
  }) : (f32) -> (i1) loc("op19")
  "rf.ret"() : () -> () loc("op20")
}) : () -> () loc("op0")
