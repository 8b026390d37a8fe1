rollfuzz.case version 1 attributes {listener, twin = "reuse", reuse = "aimed"} {
  rollfuzz.converter {i32 = "fails"}
  rollfuzz.converter {i32 = [index]}
  rollfuzz.converter {i32 = []}
  rollfuzz.legality "rf.a" {is = "by-types"}
  rollfuzz.legality "rf.c" {is = "legal"}
  rollfuzz.legality "rf.d" {is = "legal"}
  rollfuzz.legality "rf.e" {is = "legal"}
  rollfuzz.legality "rf.graph" {is = "by-state"}
  rollfuzz.legality "rf.br" {is = "illegal"}
  rollfuzz.legality "rf.ret" {is = "legal"}
  rollfuzz.legality "rf.const" {is = "by-state"}
  rollfuzz.legality "builtin.unrealized_conversion_cast" {is = "legal"}
  rollfuzz.legality "rf.top" {is = "legal"}
  rollfuzz.pattern attributes {root = "rf.a", benefit = 3, converter = 2, rehearse = 4} {
    rollfuzz.do "create" {op = "rf.e", types = [i32], values = ["new 2"]}
    rollfuzz.do "legalize-op"
    rollfuzz.do "create" {op = "rf.d", types = [index], values = ["new 2"]}
  }
  rollfuzz.pattern attributes {root = "rf.b", benefit = 2, plain} {
    rollfuzz.do "replace" {values = ["operand 2"]}
  }
  rollfuzz.pattern attributes {root = "rf.b", converter = 0} {
    rollfuzz.do "create" {at = "user 1", op = "rf.e", index = 9}
    rollfuzz.do "convert" {op = "rf.e"}
  }
  rollfuzz.pattern attributes {root = "rf.b", converter = 2, rehearse = 1} {
    rollfuzz.do "replace" {values = ["operand 0", "operand 1"]}
  }
  rollfuzz.pattern attributes {root = "rf.a", converter = 2} {
    rollfuzz.do "convert" {op = "rf.e"}
  }
}
"rf.top"() ({
^b1(%b1_0: i32, %b1_1: i32, %b1_2: i32, %b1_3: i32):
  %v1 = "rf.const"() : () -> (index) loc("op1")
  %v2 = "rf.b"(%v1) <{state = 3}> ({
  ^b2(%b2_0: index):
  }, {
  ^b3(%b3_0: index, %b3_1: index, %b3_2: index):
  }) : (index) -> (i32) loc("op2")
  %v3 = "rf.a"(%v2, %v1) <{state = 2}> ({
  ^b4(%b4_0: index, %b4_1: index, %b4_2: i32):
  }) : (i32, index) -> (i32) loc("op3")
  "rf.ret"(%b1_2) : (i32) -> () loc("op4")
}) : () -> () loc("op0")
