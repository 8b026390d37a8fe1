rollfuzz.case version 1 attributes {listener, twin = "reuse", reuse = "aimed"} {
  rollfuzz.converter {i8 = [i1]}
  rollfuzz.legality "rf.a" {is = "illegal"}
  rollfuzz.legality "rf.b" {is = "by-types"}
  rollfuzz.legality "rf.c" {is = "legal"}
  rollfuzz.legality "rf.d" {is = "legal"}
  rollfuzz.legality "rf.e" {is = "legal"}
  rollfuzz.legality "rf.graph" {is = "legal"}
  rollfuzz.legality "rf.br" {is = "illegal"}
  rollfuzz.legality "rf.ret" {is = "legal"}
  rollfuzz.legality "rf.const" {is = "by-state"}
  rollfuzz.legality "builtin.unrealized_conversion_cast" {is = "illegal"}
  rollfuzz.legality "rf.top" {is = "legal"}
  rollfuzz.pattern attributes {generates = "rf.b", rehearse = 0} {
    rollfuzz.do "forward" {index = 415}
    rollfuzz.do "modify-two" {at = "parent 0", index = 1}
  }
  rollfuzz.pattern attributes {benefit = 4, rehearse = 0} {
    rollfuzz.do "replace-with-new" {on = "parent 1", op = "rf.const", types = [i8], values = ["new 0", "scope 0"]}
  }
  rollfuzz.pattern attributes {root = "rf.b", converter = 0} {
    rollfuzz.do "convert" {op = "rf.e"}
    rollfuzz.do "remap" {values = ["new 0", "operand 2"]}
  }
}
"rf.top"() <{state = 2}> ({
  %v1:4 = "rf.b"() ({
  ^b2(%b2_0: i1, %b2_1: i1):
    %v2:6 = "rf.a"(%b2_0, %b2_1, %b2_1) ({
    }) : (i1, i1, i1) -> (i64, i1, i1, i8, i64, i8) loc("op2")
    "rf.ret"() : () -> () loc("op3")
  }) : () -> (i64, i8, i8, i1) loc("op1")
  %v4 = "rf.d"() <{state = 2}> ({
  ^b3(%b3_0: i64, %b3_1: i8, %b3_2: i8):
    "rf.ret"(%v1#0) : (i64) -> () loc("op5")
  }) : () -> (i8) loc("op4")
  %v6:2 = "rf.b"() ({
  ^b4(%b4_0: i8):
  }) : () -> (i8, i64) loc("op6")
  %v7 = "rf.b"(%v6#0, %v4) <{state = 1}> : (i8, i8) -> (i8) loc("op7")
}) : () -> () loc("op0")
