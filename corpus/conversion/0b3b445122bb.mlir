rollfuzz.case version 1 attributes {mode = "analysis", detached, keep_casts, roots = 6672, twin = "reuse", reuse = "by-size"} {
  rollfuzz.converter {i1 = [f32], i32 = [], f32 = [f32, f32]}
  rollfuzz.legality "rf.d" {is = "legal"}
  rollfuzz.legality "rf.func" {is = "by-types", veto_note}
  rollfuzz.pattern attributes {root = "rf.a", converter = 0} {
    rollfuzz.do "replace-with-new" {op = "rf.b", values = ["scope 0"]}
  }
  rollfuzz.pattern attributes {root = "rf.b"} {
    rollfuzz.do "replace-uses" {values = ["argument 0", "argument 1"]}
    rollfuzz.do "convert"
  }
  rollfuzz.pattern attributes {root = "rf.b", converter = 0, rehearse = 3} {
    rollfuzz.do "convert" {op = "rf.d"}
    rollfuzz.do "clone" {on = "new 0", at = "other 8"}
  }
}
"rf.top"() ({
^b1(%b1_0: i1, %b1_1: f32):
  "rf.a"(%b1_1) : (f32) -> () loc("op1")
  "rf.b"() : () -> () loc("op2")
}) : () -> () loc("op0")
