// The first pattern leads to a 2:1 cast and is undone. The second leads to the
// same cast, and to an unrelated op that can take the first cast's address.
rollfuzz.case version 1 attributes {twin = "reuse"} {
  rollfuzz.converter {i32 = [i64]}
  rollfuzz.legality "rf.d" {is = "legal"}
  rollfuzz.pattern attributes {root = "rf.a"} {
    rollfuzz.do "create" {op = "rf.b", types = [i32]}
    rollfuzz.do "create" {op = "rf.c", values = ["new 0"]}
    rollfuzz.do "replace-with-new" {op = "rf.e"}
  }
  rollfuzz.pattern attributes {root = "rf.a"} {
    rollfuzz.do "create" {op = "rf.b", state = 1, types = [i32]}
    rollfuzz.do "create" {op = "rf.c", values = ["new 0"]}
    rollfuzz.do "replace-with-new" {op = "rf.d"}
  }
  rollfuzz.pattern attributes {root = "rf.b", when = 0} {
    rollfuzz.do "replace-with-new" {op = "rf.d", types = [i8, i8]}
  }
  rollfuzz.pattern attributes {root = "rf.b", when = 1} {
    rollfuzz.do "replace-with-new" {op = "rf.d", types = [i8, i8]}
    rollfuzz.do "create" {op = "rf.d", types = [i64]}
  }
  rollfuzz.pattern attributes {root = "rf.c", converter = 0} {
    rollfuzz.do "convert" {op = "rf.d"}
  }
}
"rf.top"() ({
  "rf.a"() : () -> () loc("op1")
}) : () -> () loc("op0")
