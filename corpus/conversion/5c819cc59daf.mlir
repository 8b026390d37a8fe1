rollfuzz.case version 1 attributes {folding = "never", twin = "reuse", reuse = "by-size"} {
  rollfuzz.converter {i32 = [i8, i32, i32]}
  rollfuzz.converter {i32 = [i32, i8, i8]}
  rollfuzz.legality "rf.a" {is = "by-state"}
  rollfuzz.legality "rf.b" {is = "by-types"}
  rollfuzz.legality "rf.d" {is = "by-types"}
  rollfuzz.legality "rf.e" {is = "legal"}
  rollfuzz.legality "rf.graph" {is = "by-types"}
  rollfuzz.legality "rf.br" {is = "legal"}
  rollfuzz.legality "rf.ret" {is = "by-state"}
  rollfuzz.legality "rf.const" {is = "by-state"}
  rollfuzz.legality "builtin.unrealized_conversion_cast" {is = "by-state"}
  rollfuzz.legality "rf.top" {is = "legal"}
  rollfuzz.pattern attributes {root = "rf.c", converter = 1, rehearse = 2} {
    rollfuzz.do "replace-with-new" {op = "rf.const", state = 3, fold = "constant-1", types = [i8]}
  }
  rollfuzz.pattern attributes {root = "rf.ret", converter = 0} {
    rollfuzz.do "create" {op = "rf.d", fold = "in-place", types = [i8], values = ["operand 0", "new 1"], index = 15}
    rollfuzz.do "convert" {op = "rf.d", fold = "operands"}
  }
  rollfuzz.pattern attributes {root = "rf.b", converter = 0} {
    rollfuzz.do "create" {op = "rf.d", types = [i32, i8], values = ["new 0"]}
    rollfuzz.do "flatten-region" {on = "other 0", index = 13}
    rollfuzz.do "convert" {op = "rf.const"}
    rollfuzz.do "create" {op = "rf.d", types = [i32, i8], values = ["new 0"]}
  }
  rollfuzz.pattern attributes {root = "rf.c", benefit = 3, converter = 1} {
    rollfuzz.do "create" {op = "rf.d", fold = "operands", types = [i8], index = 1}
    rollfuzz.do "convert" {op = "rf.graph"}
  }
  rollfuzz.pattern attributes {root = "rf.const"} {
    rollfuzz.do "replace" {on = "other 1", values = ["new 0"]}
    rollfuzz.do "replace" {values = ["new 0", "scope 2"]}
  }
  rollfuzz.pattern attributes {root = "rf.b", converter = 1} {
    rollfuzz.do "convert" {op = "rf.e"}
  }
  rollfuzz.pattern attributes {root = "rf.c"} {
    rollfuzz.do "convert" {op = "rf.e"}
  }
}
"rf.top"() ({
^b1(%b1_0: i8):
  %v1:2 = "rf.e"(%b1_0, %b1_0) <{fold = "constant-1"}> ({
  ^b2(%b2_0: i32, %b2_1: i32, %b2_2: i8):
    "rf.ret"() <{state = 1}> : () -> () loc("op2")
  }) : (i8, i8) -> (i8, i8) loc("op1")
  %v3 = "rf.b"(%v1#1, %v1#1, %b1_0) ({
  ^b3(%b3_0: i8):
  }) : (i8, i8, i8) -> (i8) loc("op3")
  %v4 = "rf.c"(%v1#0, %v1#0, %v1#1) <{fold = "constant-1"}> ({
  ^b4(%b4_0: i32, %b4_1: i8, %b4_2: i32, %b4_3: i32):
    %v5:2 = "rf.b"(%b4_0, %b4_3) <{fold = "constant-0"}> : (i32, i32) -> (i32, i8) loc("op5")
  }, {
  ^b5(%b5_0: i32):
    %v6 = "rf.b"(%b5_0) <{fold = "operands"}> : (i32) -> (i32) loc("op6")
    %v7:2 = "rf.b"(%v6, %v6, %v6) <{fold = "unbuildable"}> : (i32, i32, i32) -> (i32, i8) loc("op7")
    %v8 = "rf.a"(%v7#1, %b1_0) : (i8, i8) -> (i32) loc("op8")
  }) : (i8, i8, i8) -> (i8) loc("op4")
  "rf.ret"() : () -> () loc("op9")
}) : () -> () loc("op0")
