rollfuzz.case version 1 attributes {detached, twin = "no-rollback"} {
  rollfuzz.converter {i8 = [i64], i64 = [i8]}
  rollfuzz.converter {i8 = [f32]}
  rollfuzz.converter {i8 = [f32], f32 = [i8, f32, f32]}
  rollfuzz.legality "rf.c" {is = "legal"}
  rollfuzz.legality "rf.e" {is = "legal"}
  rollfuzz.legality "rf.graph" {is = "by-types"}
  rollfuzz.legality "rf.br" {is = "by-state"}
  rollfuzz.legality "rf.ret" {is = "legal"}
  rollfuzz.legality "rf.const" {is = "by-state"}
  rollfuzz.legality "rf.top" {is = "legal"}
  rollfuzz.pattern attributes {root = "rf.br", converter = 1} {
    rollfuzz.do "convert" {op = "rf.graph"}
  }
  rollfuzz.pattern attributes {root = "rf.br", plain} {
    rollfuzz.do "merge-blocks" {values = ["new 1"], index = 1}
    rollfuzz.do "move-block" {on = "inner 3", index = 22}
    rollfuzz.do "convert" {index = 487}
    rollfuzz.do "replace" {values = ["new 1"]}
    rollfuzz.do "inline-region" {index = 6}
    rollfuzz.do "modify-properties"
  }
  rollfuzz.pattern attributes {root = "rf.br", benefit = 4, converter = 1, generates = "rf.b", rehearse = 3} {
    rollfuzz.do "create-with-builder-block" {op = "rf.d", fold = "constant-1", values = ["new 0"]}
    rollfuzz.do "legalize-region"
    rollfuzz.do "legalize-op"
    rollfuzz.do "modify-attribute" {state = 2}
  }
  rollfuzz.pattern attributes {root = "rf.a", converter = 0} {
    rollfuzz.do "convert-cloning-into-state" {fold = "in-place", index = 3}
  }
  rollfuzz.pattern attributes {root = "rf.a", when = 2, converter = 1} {
    rollfuzz.do "create-block" {types = [i1], index = 11}
    rollfuzz.do "forward" {index = 4}
    rollfuzz.do "convert" {op = "rf.e", index = 20}
  }
  rollfuzz.pattern attributes {root = "rf.a", converter = 1} {
    rollfuzz.do "convert" {op = "rf.e"}
  }
  rollfuzz.pattern attributes {root = "rf.br", converter = 0} {
    rollfuzz.do "convert" {op = "rf.e"}
  }
  rollfuzz.pattern attributes {root = "rf.ret", converter = 1} {
    rollfuzz.do "convert" {op = "rf.e"}
  }
}
"rf.top"() <{state = 1}> ({
^b1(%b1_0: i1):
  %v1:2 = "rf.a"(%b1_0, %b1_0, %b1_0, %b1_0) : (i1, i1, i1, i1) -> (i8, i32) loc("op1")
  %v2 = "rf.c"(%b1_0, %v1#0) : (i1, i8) -> (i1) loc("op2")
  "rf.br"()[^b2] <{state = 2}> : () -> () loc("op3")
^b2(%b2_0: i1):
  "rf.br"()[^b2, ^b3] <{state = 3}> : () -> () loc("op4")
^b3:
  %v5 = "rf.a"(%v1#0, %b1_0) : (i8, i1) -> (i1) loc("op5")
  "rf.ret"(%b2_0) : (i1) -> () loc("op6")
}) : () -> () loc("op0")
