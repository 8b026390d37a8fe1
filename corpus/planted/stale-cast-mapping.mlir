// shows dangling/mapping
//
// Pattern 0 makes a definition and a use. The definition is replaced 1:2, and the
// use's pattern has another converter, so the driver maps that pair to a cast.
// Then rf.c cannot be legalized, and all of it is undone. Pattern 1 does the same,
// but its rf.c becomes an unrelated op. If the pair's entry stayed, and the new
// ops take the old addresses, the use reads the unrelated op.
rollfuzz.case version 1 attributes {twin = "reuse", reuse = "one-class"} {
  rollfuzz.converter {i32 = [i64]}
  rollfuzz.legality "rf.e" {is = "legal"}
  rollfuzz.pattern attributes {root = "rf.a"} {
    rollfuzz.do "create" {op = "rf.b", types = [i32]}
    rollfuzz.do "create" {op = "rf.d", values = ["new 0"]}
    rollfuzz.do "create" {op = "rf.c"}
    rollfuzz.do "erase"
  }
  rollfuzz.pattern attributes {root = "rf.a"} {
    rollfuzz.do "create" {op = "rf.b", types = [i32]}
    rollfuzz.do "create" {op = "rf.c", state = 1}
    rollfuzz.do "create" {op = "rf.d", values = ["new 0"]}
    rollfuzz.do "erase"
  }
  rollfuzz.pattern attributes {root = "rf.b"} {
    rollfuzz.do "replace-with-new" {op = "rf.e", types = [i8, i8]}
  }
  rollfuzz.pattern attributes {root = "rf.c", when = 1} {
    rollfuzz.do "replace-with-new" {op = "rf.e", types = [i64]}
  }
  rollfuzz.pattern attributes {root = "rf.d", converter = 0} {
    rollfuzz.do "convert" {op = "rf.e"}
  }
}
"rf.top"() ({
  "rf.a"() : () -> () loc("op1")
}) : () -> () loc("op0")
