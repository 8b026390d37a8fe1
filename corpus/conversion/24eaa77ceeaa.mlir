rollfuzz.case version 1 attributes {mode = "full", listener, keep_casts, reconcile, twin = "no-rollback"} {
  rollfuzz.converter {target = "fails"}
  rollfuzz.converter {i1 = [i8, i1, i8], i8 = [i8, i8], source = "fails"}
  rollfuzz.converter {i1 = []}
  rollfuzz.legality "rf.a" {is = "by-types"}
  rollfuzz.legality "rf.b" {is = "illegal"}
  rollfuzz.legality "rf.d" {is = "legal"}
  rollfuzz.legality "rf.e" {is = "legal"}
  rollfuzz.legality "rf.br" {is = "illegal"}
  rollfuzz.legality "rf.ret" {is = "by-state"}
  rollfuzz.legality "rf.const" {is = "by-state"}
  rollfuzz.legality "builtin.unrealized_conversion_cast" {is = "legal"}
  rollfuzz.pattern attributes {converter = 0} {
    rollfuzz.do "create" {op = "rf.b", fold = "in-place", types = [i8], values = ["new 3"], index = 3}
    rollfuzz.do "convert" {op = "rf.e", index = 8}
    rollfuzz.do "create" {op = "rf.c", types = [f32, f32], values = ["new 1"]}
    rollfuzz.do "replace-with-new" {op = "rf.d", types = [i32, f32], values = ["new-value 2"]}
    rollfuzz.do "convert-signature" {index = 238}
  }
  rollfuzz.pattern attributes {converter = 0, one_to_one, asks} {
    rollfuzz.do "convert-signature" {index = 238}
    rollfuzz.do "convert-signature" {index = 238}
    rollfuzz.do "convert" {op = "rf.e", index = 8}
    rollfuzz.do "create" {op = "rf.c", types = [f32, f32], values = ["new 1"]}
    rollfuzz.do "legalize-op"
    rollfuzz.do "replace-with-new" {op = "rf.d", types = [i32, f32], values = ["new-value 2"]}
    rollfuzz.do "create" {op = "rf.b", fold = "in-place", types = [i8], values = ["new 3"], index = 3}
  }
  rollfuzz.pattern attributes {root = "rf.top", benefit = 2, converter = 1, recursive} {
    rollfuzz.do "create" {op = "rf.e", types = [i32, i32], values = ["new 0", "new 0"], index = 4}
    rollfuzz.do "clone"
    rollfuzz.do "clone"
    rollfuzz.do "convert" {op = "rf.b", state = 3}
    rollfuzz.do "erase" {on = "new 0"}
    rollfuzz.do "convert" {op = "rf.b", state = 3}
    rollfuzz.do "merge-blocks" {on = "other 12", values = ["original 1", "original 2"], index = 1}
  }
}
"rf.top"() <{state = 2}> ({
^b1(%b1_0: i1, %b1_1: i8):
  %v1:6 = "rf.c"(%b1_1) : (i8) -> (i1, i1, i1, i8, i8, i8) loc("op1")
  %v2:2 = "rf.a"(%v1#4, %v1#1) <{fold = "operands"}> : (i8, i1) -> (f32, i8) loc("op2")
  %v3 = "rf.b"(%v2#1, %v2#0, %v1#0) {note = 1} : (i8, f32, i1) -> (i8) loc("op3")
  %v4:2 = "rf.c"(%v2#0, %v3, %v2#1, %v3) : (f32, i8, i8, i8) -> (i1, f32) loc("op4")
  %v5:6 = "rf.b"(%v4#0, %v1#4, %v4#0) : (i1, i8, i1) -> (f32, i64, i64, f32, f32, f32) loc("op5")
  %v6 = "rf.a"(%v4#0, %b1_0, %v4#0) <{state = 2}> : (i1, i1, i1) -> (i1) loc("op6")
  %v7 = "rf.a"(%v6) : (i1) -> (i1) loc("op7")
  %v8 = "rf.c"(%v1#4) {note = 3} : (i8) -> (i1) loc("op8")
  %v9 = "rf.a"(%v6) {note = 3} : (i1) -> (f32) loc("op9")
  %v10 = "rf.b"(%v9, %v8) ({
  ^b2(%b2_0: i1):
  }) : (f32, i1) -> (i1) loc("op10")
  "rf.br"(%v4#0)[^b3] : (i1) -> () loc("op11")
^b3(%b3_0: i1):
  %v12 = "rf.c"(%b1_0, %b3_0) <{fold = "unbuildable"}> : (i1, i1) -> (i1) loc("op12")
  %v13 = "rf.c"(%v1#4, %b3_0, %b3_0) : (i8, i1, i1) -> (i1) loc("op13")
  %v14:2 = "rf.b"(%v9) : (f32) -> (i8, i8) loc("op14")
  %v15:2 = "rf.graph"(%b1_0, %v14#0) <{state = 1}> ({
    "rf.ret"() : () -> () loc("op16")
  }) : (i1, i8) -> (f32, f32) loc("op15")
  "rf.br"()[^b5, ^b7] : () -> () loc("op17")
^b5(%b5_0: i8, %b5_1: i1, %b5_2: i1, %b5_3: i1):
  "rf.br"()[^b5, ^b6] <{state = 2}> : () -> () loc("op18")
^b6(%b6_0: i1):
  "rf.ret"(%v15#1) : (f32) -> () loc("op19")
^b7(%b7_0: f32, %b7_1: f32, %b7_2: i1):
  "rf.ret"() : () -> () loc("op20")
}) : () -> () loc("op0")
