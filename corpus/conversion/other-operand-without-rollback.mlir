// With rollback off, the second pattern is handed the value from before the cast,
// so its result is illegal there alone. That is no finding.
rollfuzz.case version 1 attributes {twin = "no-rollback"} {
  rollfuzz.converter {i8 = [f32]}
  rollfuzz.legality "rf.d" {is = "by-types"}
  rollfuzz.pattern attributes {root = "rf.b", converter = 0} { rollfuzz.do "convert" {op = "rf.b"} }
  rollfuzz.pattern attributes {root = "rf.b"} { rollfuzz.do "convert" {op = "rf.d"} }
}
"rf.top"() ({ ^b1(%b1_0: i8): "rf.b"(%b1_0) : (i8) -> () }) : () -> ()
