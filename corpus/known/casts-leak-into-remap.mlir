// known on 22: sanity/assertion/1-n-conversion-not-supported/without-converter
rollfuzz.case version 1 attributes {twin = "no-rollback"} {
  rollfuzz.converter {f32 = [f32, f32]}
  rollfuzz.pattern attributes {root = "rf.e"} {
    rollfuzz.do "remap" {values = ["argument 0"]}
  }
  rollfuzz.pattern attributes {root = "rf.a", converter = 0} {
    rollfuzz.do "convert" {op = "rf.e"}
  }
  rollfuzz.pattern attributes {root = "rf.e", converter = 0} {
    rollfuzz.do "convert" {op = "rf.e"}
  }
}
"rf.top"() ({
^b1(%b1_0: f32):
  "rf.a"(%b1_0) : (f32) -> () loc("op1")
}) : () -> () loc("op0")
