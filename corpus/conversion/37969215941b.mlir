rollfuzz.case version 1 attributes {no_rollback} {
  rollfuzz.converter {i32 = [i8, i32, i64], i64 = [i8]}
  rollfuzz.converter {i8 = [i32], i32 = "fails"}
  rollfuzz.legality "rf.a" {is = "by-state"}
  rollfuzz.legality "rf.c" {is = "legal"}
  rollfuzz.legality "rf.d" {is = "legal"}
  rollfuzz.legality "rf.e" {is = "legal"}
  rollfuzz.legality "rf.graph" {is = "legal"}
  rollfuzz.legality "rf.br" {is = "legal"}
  rollfuzz.legality "rf.ret" {is = "legal"}
  rollfuzz.legality "rf.const" {is = "by-state"}
  rollfuzz.legality "builtin.unrealized_conversion_cast" {is = "legal"}
  rollfuzz.legality "rf.top" {is = "legal"}
  rollfuzz.legality "rf.func" {is = "by-types"}
  rollfuzz.pattern attributes {root = "rf.b", converter = 1, asks, generates = "rf.d", also_generates = "rf.b"} {
    rollfuzz.do "convert" {op = "rf.e", fold = "operands"}
    rollfuzz.do "erase-block" {state = 3, index = 17}
  }
  rollfuzz.pattern attributes {root = "rf.a", benefit = 3, converter = 1, generates = "rf.b", rehearse = 0} {
    rollfuzz.do "modify-location"
  }
  rollfuzz.pattern attributes {root = "rf.a", converter = 0} {
    rollfuzz.do "erase"
  }
  rollfuzz.pattern attributes {root = "rf.a", converter = 1} {
    rollfuzz.do "convert" {op = "rf.e"}
  }
  rollfuzz.pattern attributes {root = "rf.b", converter = 0} {
    rollfuzz.do "convert" {op = "rf.e"}
  }
}
"rf.top"() ({
^b1(%b1_0: i32):
  %v1 = "rf.e"(%b1_0) {note = 2} : (i32) -> (i8) loc("op1")
  %v2:5 = "rf.a"(%b1_0) <{fold = "operands"}> ({
  ^b2(%b2_0: i8):
    %v3 = "rf.e"(%v1) ({
    ^b3(%b3_0: i64):
      "rf.ret"() <{state = 2}> : () -> () loc("op4")
    }) {note = 3} : (i8) -> (i64) loc("op3")
    "rf.ret"(%b1_0) : (i32) -> () loc("op5")
  }) {note = 1} : (i32) -> (i8, i64, i8, i8, i8) loc("op2")
  %v6 = "rf.b"(%v2#1, %v2#4) : (i64, i8) -> (i32) loc("op6")
}) : () -> () loc("op0")
