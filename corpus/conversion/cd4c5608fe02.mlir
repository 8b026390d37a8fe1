rollfuzz.case version 1 attributes {mode = "full", no_rollback} {
  rollfuzz.converter {i32 = [], i64 = [i64, i32]}
  rollfuzz.converter {i32 = [], i64 = [i64, i64]}
  rollfuzz.legality "rf.c" {is = "by-state"}
  rollfuzz.legality "rf.d" {is = "legal"}
  rollfuzz.legality "rf.e" {is = "legal", recursive = "always"}
  rollfuzz.legality "rf.graph" {is = "legal"}
  rollfuzz.legality "rf.br" {is = "legal"}
  rollfuzz.legality "rf.ret" {is = "legal"}
  rollfuzz.legality "builtin.unrealized_conversion_cast" {is = "legal"}
  rollfuzz.legality "rf.top" {is = "legal"}
  rollfuzz.legality "rf.func" {is = "by-state"}
  rollfuzz.pattern attributes {root = "rf.a", benefit = 3, converter = 1, one_to_one} {
    rollfuzz.do "modify-properties"
  }
  rollfuzz.pattern attributes {root = "rf.a", benefit = 3, converter = 0, asks, rehearse = 8} {
    rollfuzz.do "replace" {on = "new 0", values = ["new 4"]}
    rollfuzz.do "create" {op = "rf.e", types = [i32], values = ["operand 1", "operand 0"]}
    rollfuzz.do "inline-region" {index = 336}
    rollfuzz.do "create" {at = "user 1", op = "rf.e", types = [i64], values = ["new 5"], index = 2}
    rollfuzz.do "replace-uses" {values = ["new 3", "operand 2"]}
    rollfuzz.do "inline-region" {index = 336}
    rollfuzz.do "create-or-fold" {op = "rf.e", types = [i64, i32], values = ["operand 0", "original 1", "operand 1"]}
    rollfuzz.do "modify-location" {index = 261}
  }
  rollfuzz.pattern attributes {root = "rf.a", benefit = 3, converter = 1, one_to_one} {
    rollfuzz.do "modify-properties"
  }
  rollfuzz.pattern attributes {root = "rf.a"} {
    rollfuzz.do "convert" {op = "rf.e"}
  }
  rollfuzz.pattern attributes {root = "rf.b"} {
    rollfuzz.do "convert" {op = "rf.e"}
  }
  rollfuzz.pattern attributes {root = "rf.c", converter = 0} {
    rollfuzz.do "convert" {op = "rf.e"}
  }
}
"rf.top"() ({
^b1(%b1_0: i32):
  %v1 = "rf.a"(%b1_0, %b1_0, %b1_0, %b1_0) <{state = 1}> {note = 2} : (i32, i32, i32, i32) -> (i32) loc("op1")
  %v2 = "rf.a"(%b1_0, %b1_0) ({
  ^b2(%b2_0: i64):
    "rf.br"(%b2_0, %b1_0)[^b3] : (i64, i32) -> () loc("op3")
  ^b3(%b3_0: i64, %b3_1: i64, %b3_2: i32):
    "rf.ret"() : () -> () loc("op4")
  }, {
  }) : (i32, i32) -> (i64) loc("op2")
  %v5 = "rf.a"(%b1_0) ({
  ^b4(%b4_0: i32):
    %v6 = "rf.b"(%b1_0) <{state = 2}> ({
    ^b5(%b5_0: i64):
      %v7 = "rf.a"(%b4_0, %b4_0) : (i32, i32) -> (i64) loc("op7")
      %v8:2 = "rf.graph"(%v1, %v1) ({
        "rf.ret"() : () -> () loc("op9")
      }) : (i32, i32) -> (i64, i64) loc("op8")
      %v10 = "rf.graph"(%v1) ({
      ^b7(%b7_0: i64, %b7_1: i64):
        %v11 = "rf.d"(%b7_0, %v8#0, %v7) : (i64, i64, i64) -> (i64) loc("op11")
        "rf.ret"(%v11) : (i64) -> () loc("op12")
      }) : (i32) -> (i64) loc("op10")
    }) : (i32) -> (i64) loc("op6")
    %v13 = "rf.b"(%b4_0, %v6) : (i32, i64) -> (i64) loc("op13")
    "rf.br"()[^b8] : () -> () loc("op14")
  ^b8:
    %v15 = "rf.a"(%v13) : (i64) -> (i32) loc("op15")
    %v16 = "rf.d"(%v15) : (i32) -> (i32) loc("op16")
    "rf.ret"() : () -> () loc("op17")
  }) : (i32) -> (i32) loc("op5")
  %v18:4 = "rf.a"(%v1, %v5, %v5) : (i32, i32, i32) -> (i32, i32, i64, i32) loc("op18")
  %v19:6 = "rf.a"(%v18#0) ({
  ^b9(%b9_0: i64, %b9_1: i32):
    "rf.br"()[^b10] : () -> () loc("op20")
  ^b10:
    "rf.ret"() : () -> () loc("op21")
  }) : (i32) -> (i32, i64, i64, i64, i64, i32) loc("op19")
}) : () -> () loc("op0")
