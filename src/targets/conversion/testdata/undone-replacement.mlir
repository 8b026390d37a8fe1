// An op is replaced by a new one, and that is undone. Nothing looks at the
// mapping afterwards.
rollfuzz.case version 1 {
  rollfuzz.pattern attributes {root = "rf.a"} {
    rollfuzz.do "replace-with-new" {op = "rf.b", types = [i32]}
    rollfuzz.do "fail"
  }
}
"rf.top"() ({
  %a = "rf.a"() : () -> i32
}) : () -> ()
