// Makes each rewriter call that is about ops and values.
// plant: ReplaceOperationRewrite.commit.drop-2
rollfuzz.case version 1 {
  rollfuzz.converter {}
  rollfuzz.fallback {dialect = "legal"}
  rollfuzz.legality "rf.a" {is = "by-state"}
  rollfuzz.legality "rf.b" {is = "illegal"}
  rollfuzz.pattern attributes {root = "rf.a", converter = 0, rehearse = 8} {
    rollfuzz.do "create" {op = "rf.e", types = [i32]}
    rollfuzz.do "create" {op = "rf.d", types = [i32, i32]}
    rollfuzz.do "move-before" {on = "new 0", at = "new 1"}
    rollfuzz.do "move-after" {on = "new 0", at = "new 1"}
    rollfuzz.do "clone" {on = "new 0"}
    rollfuzz.do "modify-attribute" {on = "new 0", index = 1, cancel}
    rollfuzz.do "modify-operands" {on = "new 0", values = ["operand 0"]}
    rollfuzz.do "erase-results" {on = "new 0", index = 1}
    rollfuzz.do "remap" {values = ["original 0"]}
    rollfuzz.do "remap" {values = ["original 0", "original 1"]}
    rollfuzz.do "replace-op-uses" {values = ["operand 0"]}
    rollfuzz.do "legalize-op" {on = "new 0"}
    rollfuzz.do "modify-properties" {state = 0}
  }
  rollfuzz.pattern attributes {root = "rf.b", converter = 0} {
    rollfuzz.do "create" {op = "rf.e", types = [i8, i8]}
    rollfuzz.do "create-with-builder-block" {op = "rf.e"}
    rollfuzz.do "reinsert"
    rollfuzz.do "replace-uses" {values = ["argument 0", "argument 1"]}
    rollfuzz.do "erase" {on = "inner 0"}
    rollfuzz.do "legalize-region"
    rollfuzz.do "replace-multiple" {values = ["new 1"]}
  }
}
"rf.top"() ({
^b1(%x: i32, %y: i32):
  %a = "rf.a"(%x, %y) <{state = 1}> : (i32, i32) -> i32
  %b = "rf.b"() ({
  ^b2(%p: i32, %q: i32):
    "rf.c"() : () -> ()
    "rf.c"(%p) : (i32) -> ()
  }) : () -> i32
  "rf.c"(%a, %b) : (i32, i32) -> ()
}) : () -> ()
