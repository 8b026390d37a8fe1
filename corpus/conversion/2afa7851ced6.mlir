rollfuzz.case version 1 {
  rollfuzz.converter {i1 = [i32]}
  rollfuzz.converter {i32 = [i64], f32 = [i1, f32, i32], target = "fails"}
  rollfuzz.converter {i32 = [i32, i32], index = [i1]}
  rollfuzz.legality "rf.c" {is = "legal"}
  rollfuzz.legality "rf.d" {is = "legal"}
  rollfuzz.legality "rf.e" {is = "legal"}
  rollfuzz.legality "rf.graph" {is = "legal"}
  rollfuzz.legality "rf.br" {is = "legal"}
  rollfuzz.legality "rf.ret" {is = "legal"}
  rollfuzz.legality "rf.const" {is = "illegal"}
  rollfuzz.legality "builtin.unrealized_conversion_cast" {is = "legal"}
  rollfuzz.legality "rf.top" {is = "legal"}
  rollfuzz.pattern attributes {root = "rf.b", when = 2, benefit = 3, converter = 0} {
    rollfuzz.do "convert" {op = "rf.c", index = 1}
    rollfuzz.do "legalize-op"
    rollfuzz.do "forward" {index = 3}
  }
  rollfuzz.pattern attributes {root = "rf.b", benefit = 2, converter = 0, rehearse = 1} {
    rollfuzz.do "fail"
  }
  rollfuzz.pattern attributes {root = "rf.b", benefit = 2, converter = 1} {
    rollfuzz.do "modify-to-new-op" {on = "def 0", op = "rf.e", state = 3, types = [f32], cancel}
    rollfuzz.do "replace" {values = ["new 1", "scope 0"]}
  }
  rollfuzz.pattern attributes {root = "rf.b", converter = 1} {
    rollfuzz.do "convert" {op = "rf.e"}
  }
}
"rf.top"() ({
^b1(%b1_0: i1, %b1_1: i32, %b1_2: i32, %b1_3: f32):
  %v1 = "rf.c"(%b1_1) <{state = 3}> ({
  ^b2(%b2_0: i32, %b2_1: f32, %b2_2: i1):
  }) : (i32) -> (i32) loc("op1")
  "rf.b"(%b1_1, %b1_1, %b1_1, %v1) <{state = 3}> ({
  ^b3(%b3_0: i1):
    "rf.br"()[^b4] <{state = 2}> : () -> () loc("op3")
  ^b4(%b4_0: i32, %b4_1: f32, %b4_2: i1):
    "rf.br"()[^b5] : () -> () loc("op4")
  ^b5(%b5_0: i32):
    "rf.ret"() <{fold = "operands"}> : () -> () loc("op5")
  }) : (i32, i32, i32, i32) -> () loc("op2")
  "rf.ret"(%b1_2) : (i32) -> () loc("op6")
}) : () -> () loc("op0")
