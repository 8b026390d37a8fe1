rollfuzz.case version 1 {
  rollfuzz.converter {index = [f32, f32]}
  rollfuzz.converter
  rollfuzz.legality "rf.b" {is = "by-state"}
  rollfuzz.legality "rf.e" {is = "legal"}
  rollfuzz.legality "rf.graph" {is = "legal"}
  rollfuzz.legality "rf.br" {is = "by-state"}
  rollfuzz.legality "rf.ret" {is = "legal"}
  rollfuzz.legality "rf.const" {is = "by-state"}
  rollfuzz.legality "rf.top" {is = "legal"}
  rollfuzz.pattern attributes {root = "rf.d", benefit = 4, converter = 1, rehearse = 1} {
    rollfuzz.do "modify-location" {index = 3}
  }
  rollfuzz.pattern attributes {root = "rf.a", generates = "rf.b"} {
    rollfuzz.do "create" {op = "rf.e", types = [index, f32], values = ["original 0", "new-value 1"], index = 48}
    rollfuzz.do "replace-with-new" {op = "rf.d", values = ["new 5"]}
  }
  rollfuzz.pattern attributes {root = "rf.a", converter = 1} {
  }
  rollfuzz.pattern attributes {root = "rf.b", converter = 0} {
    rollfuzz.do "convert" {op = "rf.e"}
  }
  rollfuzz.pattern attributes {root = "rf.c", converter = 0} {
    rollfuzz.do "convert" {op = "rf.e"}
  }
  rollfuzz.pattern attributes {root = "rf.d", converter = 1} {
    rollfuzz.do "convert" {op = "rf.e"}
  }
}
"rf.top"() <{state = 3}> ({
^b1(%b1_0: index):
  %v1 = "rf.a"(%b1_0, %b1_0) : (index, index) -> (f32) loc("op1")
  "rf.c"(%b1_0) <{state = 2}> : (index) -> () loc("op2")
  %v3 = "rf.d"(%b1_0) : (index) -> (f32) loc("op3")
  %v4:2 = "rf.c"(%b1_0, %v3) : (index, f32) -> (index, f32) loc("op4")
  %v5:2 = "rf.b"(%v4#1, %v3, %v4#1) <{state = 1}> {note = 3} : (f32, f32, f32) -> (i1, index) loc("op5")
  %v6 = "rf.b"(%v3, %v5#1, %v4#1, %v3) {note = 3} : (f32, index, f32, f32) -> (index) loc("op6")
  %v7 = "rf.e"(%v6) {note = 2} : (index) -> (f32) loc("op7")
  "rf.ret"() : () -> () loc("op8")
}) : () -> () loc("op0")
