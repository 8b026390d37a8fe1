rollfuzz.case version 1 attributes {folding = "never", twin = "no-rollback"} {
  rollfuzz.converter {i32 = [i32, f32, i32]}
  rollfuzz.fallback {dialect = "by-state"}
  rollfuzz.legality "rf.c" {is = "by-types", recursive = "always"}
  rollfuzz.legality "rf.d" {is = "legal"}
  rollfuzz.legality "rf.e" {is = "legal"}
  rollfuzz.legality "rf.graph" {is = "legal"}
  rollfuzz.legality "rf.br" {is = "legal"}
  rollfuzz.legality "rf.ret" {is = "legal"}
  rollfuzz.legality "rf.const" {is = "illegal"}
  rollfuzz.legality "builtin.unrealized_conversion_cast" {is = "by-state"}
  rollfuzz.legality "rf.top" {is = "legal"}
  rollfuzz.pattern attributes {root = "rf.a", converter = 0} {
    rollfuzz.do "modify-to-new-op" {op = "rf.e", types = [i64, i32]}
    rollfuzz.do "erase-block" {index = 12}
  }
  rollfuzz.pattern attributes {root = "rf.b", benefit = 2, converter = 0, generates = "rf.c", rehearse = 1} {
    rollfuzz.do "erase"
    rollfuzz.do "erase"
  }
  rollfuzz.pattern attributes {root = "rf.a", converter = 0, rehearse = 1} {
    rollfuzz.do "modify-properties"
    rollfuzz.do "convert-cloning-into-state" {op = "rf.const"}
  }
  rollfuzz.pattern attributes {root = "rf.a", converter = 0} {
    rollfuzz.do "replace-multiple" {values = ["piece 0", "original 0"]}
  }
  rollfuzz.pattern attributes {root = "rf.a", converter = 0} {
    rollfuzz.do "replace-with-new" {op = "rf.e", types = [i32], values = ["operand 0"]}
  }
  rollfuzz.pattern attributes {root = "rf.a", converter = 0} {
    rollfuzz.do "replace-with-new" {op = "rf.graph", state = 1, types = [i32, i8], values = ["new 0"]}
  }
  rollfuzz.pattern attributes {root = "rf.a", converter = 0} {
    rollfuzz.do "modify-to-new-op" {op = "rf.e", fold = "in-place", types = [i32]}
  }
  rollfuzz.pattern attributes {root = "rf.b", converter = 0} {
    rollfuzz.do "convert" {op = "rf.e"}
  }
}
"rf.top"() ({
^b1(%b1_0: i32):
  %v1 = "rf.b"(%b1_0) <{state = 2}> : (i32) -> (i32) loc("op1")
  "rf.e"(%v1) <{fold = "operands"}> {note = 2} : (i32) -> () loc("op2")
  %v3:2 = "rf.a"(%b1_0) : (i32) -> (i32, i32) loc("op3")
  %v4:2 = "rf.graph"(%b1_0) ({
  ^b2(%b2_0: i32, %b2_1: i32):
    "rf.ret"(%v3#0) <{state = 2}> : (i32) -> () loc("op5")
  }) : (i32) -> (i32, i32) loc("op4")
  "rf.a"(%b1_0, %b1_0, %b1_0, %b1_0) <{state = 2}> : (i32, i32, i32, i32) -> () loc("op6")
  "rf.b"(%b1_0, %v4#0, %v4#0, %v4#0, %v4#0) ({
  ^b3(%b3_0: i32):
    %v8 = "rf.b"(%b3_0) : (i32) -> (i32) loc("op8")
  }) : (i32, i32, i32, i32, i32) -> () loc("op7")
}) : () -> () loc("op0")
