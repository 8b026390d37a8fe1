// known on 22: sanity/crash/block-returns-to-dead-region
rollfuzz.case version 1 attributes {twin = "no-rollback"} {
  rollfuzz.converter {index = [index, index]}
  rollfuzz.pattern attributes {root = "rf.graph", converter = 0} {
    rollfuzz.do "convert-moving-into-state"
  }
}
"rf.top"() ({
  "rf.graph"() ({
  ^b2(%b2_0: index):
  }) : () -> () loc("op1")
}) : () -> () loc("op0")
