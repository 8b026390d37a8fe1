// Makes each rewriter call that is about blocks and regions.
// plant: ReplaceOperationRewrite.commit.drop-2
rollfuzz.case version 1 {
  rollfuzz.converter {i32 = [i64]}
  rollfuzz.fallback {dialect = "legal"}
  rollfuzz.legality "rf.a" {is = "illegal"}
  rollfuzz.legality "rf.b" {is = "illegal"}
  rollfuzz.legality "rf.c" {is = "illegal"}
  rollfuzz.pattern attributes {root = "rf.a", converter = 0, rehearse = 9} {
    rollfuzz.do "create" {op = "rf.e", index = 1}
    rollfuzz.do "clone-region" {at = "new 0"}
    rollfuzz.do "split-block" {at = "inner 1"}
    rollfuzz.do "merge-blocks"
    rollfuzz.do "create-block" {types = [i8]}
    rollfuzz.do "create-block-with-builder-op"
    rollfuzz.do "modify-successor" {on = "inner 0"}
    rollfuzz.do "move-block" {index = 4, at = "new 3"}
    rollfuzz.do "erase-block" {index = 2}
    rollfuzz.do "convert" {op = "rf.e"}
  }
  rollfuzz.pattern attributes {root = "rf.b", converter = 0} {
    rollfuzz.do "convert-signature" {types = [i64]}
    rollfuzz.do "convert-moving-into-state" {op = "rf.e", index = 1}
  }
  rollfuzz.pattern attributes {root = "rf.c"} {
    rollfuzz.do "inline-block"
    rollfuzz.do "convert-cloning-into-state" {op = "rf.e", index = 1}
  }
}
"rf.top"() ({
  "rf.a"() ({
  ^b1(%x: i32):
    "rf.d"(%x) : (i32) -> ()
    "rf.d"() : () -> ()
    "rf.ret"() : () -> ()
  }) : () -> ()
  %b = "rf.b"() ({
  ^b2(%y: i32):
    "rf.d"(%y) : (i32) -> ()
  }) : () -> i8
  "rf.d"(%b) : (i8) -> ()
  "rf.c"() ({
    "rf.d"() : () -> ()
  }, {
    "rf.d"() : () -> ()
  }) : () -> ()
}) : () -> ()
