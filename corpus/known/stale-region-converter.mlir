// known on 19, 22: snapshot/regionToConverter-left/never-undone
// No bug, but allowed state. `regionToConverter` may keep the entry of a region
// that the undone attempt gave to `convertRegionTypes`, and no other. MLIR 22
// never reads the table, but 19 does.
rollfuzz.case version 1 {
  rollfuzz.converter
  rollfuzz.pattern attributes {root = "rf.a", converter = 0} {
    rollfuzz.do "convert"
  }
}
"rf.top"() ({
  "rf.a"() ({
  }) : () -> () loc("op1")
}) : () -> () loc("op0")
