rollfuzz.case version 1 attributes {folding = "never", detached, twin = "heap"} {
  rollfuzz.converter {i1 = [i1, i1, i1], index = [index, i1, i1], target = "fails"}
  rollfuzz.converter {i1 = [index]}
  rollfuzz.legality "rf.a" {is = "illegal"}
  rollfuzz.legality "rf.b" {is = "illegal"}
  rollfuzz.legality "rf.c" {is = "by-state"}
  rollfuzz.legality "rf.d" {is = "legal"}
  rollfuzz.legality "rf.e" {is = "legal"}
  rollfuzz.legality "rf.graph" {is = "legal"}
  rollfuzz.legality "rf.br" {is = "legal"}
  rollfuzz.legality "rf.ret" {is = "legal"}
  rollfuzz.legality "rf.const" {is = "illegal"}
  rollfuzz.legality "builtin.unrealized_conversion_cast" {is = "by-state"}
  rollfuzz.legality "rf.top" {is = "legal"}
  rollfuzz.pattern attributes {converter = 0} {
    rollfuzz.do "split-block" {state = 1}
    rollfuzz.do "replace"
  }
  rollfuzz.pattern attributes {root = "rf.a", converter = 0} {
    rollfuzz.do "convert" {op = "rf.e"}
  }
}
"rf.top"() <{state = 3}> ({
^b1(%b1_0: index, %b1_1: index, %b1_2: i1):
  %v1 = "rf.a"(%b1_0, %b1_0) {note = 1} : (index, index) -> (i1) loc("op1")
  %v2 = "rf.a"(%v1, %v1, %v1) : (i1, i1, i1) -> (index) loc("op2")
  %v3 = "rf.e"(%b1_2, %v2, %b1_2) <{state = 3}> : (i1, index, i1) -> (i1) loc("op3")
  %v4:7 = "rf.a"(%v2, %v3, %v3) : (index, i1, i1) -> (index, i1, index, index, index, i1, index) loc("op4")
  "rf.ret"(%v4#6) : (index) -> () loc("op5")
}) : () -> () loc("op0")
