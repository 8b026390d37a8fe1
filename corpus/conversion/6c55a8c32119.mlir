rollfuzz.case version 1 attributes {folding = "never"} {
  rollfuzz.converter
  rollfuzz.fallback {dialect = "by-state"}
  rollfuzz.legality "rf.c" {is = "by-types", recursive = "always"}
  rollfuzz.legality "rf.d" {is = "by-types"}
  rollfuzz.legality "rf.e" {is = "legal"}
  rollfuzz.legality "rf.graph" {is = "legal"}
  rollfuzz.legality "rf.br" {is = "legal"}
  rollfuzz.legality "rf.ret" {is = "legal"}
  rollfuzz.legality "rf.const" {is = "illegal"}
  rollfuzz.legality "builtin.unrealized_conversion_cast" {is = "by-state"}
  rollfuzz.legality "rf.top" {is = "legal"}
  rollfuzz.pattern attributes {root = "rf.a", converter = 0} {
    rollfuzz.do "modify-to-new-op" {op = "rf.e", types = [i64, i32]}
  }
  rollfuzz.pattern attributes {root = "rf.a", benefit = 2, converter = 0, generates = "rf.c", rehearse = 1} {
    rollfuzz.do "erase"
  }
  rollfuzz.pattern attributes {root = "rf.a", converter = 0, rehearse = 1} {
    rollfuzz.do "modify-properties"
  }
  rollfuzz.pattern attributes {root = "rf.a", converter = 0, rehearse = 0} {
    rollfuzz.do "modify-to-new-op" {op = "rf.e", types = [f32, i1]}
  }
  rollfuzz.pattern attributes {root = "rf.a", converter = 0, rehearse = 0} {
    rollfuzz.do "modify-to-new-op" {op = "rf.e", types = [f32, i1]}
  }
  rollfuzz.pattern attributes {root = "rf.a", converter = 0} {
    rollfuzz.do "replace-multiple" {values = ["piece 0", "original 0"]}
  }
  rollfuzz.pattern attributes {root = "rf.a", converter = 0} {
    rollfuzz.do "replace-with-new" {op = "rf.e", types = [i32], values = ["operand 0"]}
  }
  rollfuzz.pattern attributes {root = "rf.a", converter = 0} {
    rollfuzz.do "replace-with-new" {op = "rf.graph", types = [i32, i8], values = ["new 0"]}
  }
  rollfuzz.pattern attributes {root = "rf.a", converter = 0} {
    rollfuzz.do "replace-with-new" {op = "rf.d", types = [i32], values = ["new 5"]}
  }
  rollfuzz.pattern attributes {root = "rf.b", converter = 0} {
    rollfuzz.do "convert" {op = "rf.e"}
  }
}
"rf.top"() <{state = 1}> ({
^b1(%b1_0: i32):
  %v1 = "rf.graph"(%b1_0) ({
    %v2 = "rf.b"(%b1_0) : (i32) -> (i1) loc("op2")
    "rf.ret"() <{state = 1}> : () -> () loc("op3")
  }) : (i32) -> (i1) loc("op1")
  "rf.ret"() : () -> () loc("op4")
}) : () -> () loc("op0")
