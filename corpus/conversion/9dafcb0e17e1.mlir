rollfuzz.case version 1 attributes {folding = "never", twin = "reuse", reuse = "by-size"} {
  rollfuzz.converter {i32 = [f32, f32]}
  rollfuzz.converter {i8 = [f32, f32], i32 = [i32, i32]}
  rollfuzz.converter {f32 = [i8]}
  rollfuzz.legality "rf.a" {is = "illegal"}
  rollfuzz.legality "rf.b" {is = "by-state"}
  rollfuzz.legality "rf.c" {is = "legal"}
  rollfuzz.legality "rf.e" {is = "legal"}
  rollfuzz.legality "rf.graph" {is = "legal"}
  rollfuzz.legality "rf.br" {is = "legal"}
  rollfuzz.legality "rf.ret" {is = "legal"}
  rollfuzz.legality "builtin.unrealized_conversion_cast" {is = "illegal"}
  rollfuzz.legality "rf.top" {is = "legal"}
  rollfuzz.pattern attributes {root = "rf.a", converter = 2, generates = "rf.a"} {
    rollfuzz.do "erase-results" {index = 453}
  }
  rollfuzz.pattern attributes {root = "rf.a", benefit = 2, converter = 0, rehearse = 8} {
    rollfuzz.do "create" {op = "rf.e", types = [f32, f32], values = ["operand 0"], index = 14}
    rollfuzz.do "replace-op-uses" {values = ["operand 0"]}
    rollfuzz.do "modify-successor" {index = 1}
    rollfuzz.do "remap" {at = "other 1", values = ["new 0", "operand 0"]}
    rollfuzz.do "move-block" {index = 17}
    rollfuzz.do "convert-region" {types = [i8], values = ["new 2"], index = 22}
    rollfuzz.do "modify-successor" {index = 20}
  }
  rollfuzz.pattern attributes {root = "rf.a", benefit = 3, converter = 1} {
    rollfuzz.do "replace" {values = ["new 6", "new 0", "new 3"]}
  }
  rollfuzz.pattern attributes {root = "rf.b", plain, rehearse = 2} {
    rollfuzz.do "modify-properties"
    rollfuzz.do "create-block" {fold = "unbuildable", types = [f32], index = 508}
  }
  rollfuzz.pattern attributes {root = "rf.b", generates = "rf.e", also_generates = "rf.d", rehearse = 2} {
    rollfuzz.do "create" {op = "rf.e", fold = "constant-1", types = [index], values = ["operand 0"], index = 2}
    rollfuzz.do "replace-with-new" {op = "rf.e", types = [index], values = ["piece 0"]}
  }
  rollfuzz.pattern attributes {root = "rf.a", converter = 1} {
    rollfuzz.do "forward" {index = 19}
  }
  rollfuzz.pattern attributes {root = "rf.b", converter = 1} {
    rollfuzz.do "convert" {op = "rf.e"}
  }
}
"rf.top"() <{state = 3}> ({
^b1(%b1_0: i32, %b1_1: i8, %b1_2: f32, %b1_3: i8):
  %v1 = "rf.b"(%b1_3, %b1_1) : (i8, i8) -> (i32) loc("op1")
  %v2:5 = "rf.a"(%v1, %b1_0) : (i32, i32) -> (f32, f32, i32, i32, i8) loc("op2")
  %v3 = "rf.a"() {note = 1} : () -> (i8) loc("op3")
  %v4:2 = "rf.b"(%v2#0, %v3) <{state = 2}> : (f32, i8) -> (i32, i32) loc("op4")
  %v5 = "rf.b"(%v4#1) <{state = 2}> : (i32) -> (f32) loc("op5")
  %v6 = "rf.a"(%b1_0) <{state = 3}> : (i32) -> (i8) loc("op6")
  "rf.ret"(%v6) : (i8) -> () loc("op7")
}) : () -> () loc("op0")
