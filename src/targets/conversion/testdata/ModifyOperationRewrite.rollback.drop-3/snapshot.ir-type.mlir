// seen as snapshot/ir-type
rollfuzz.case version 1 attributes {twin = "reuse"} {
  rollfuzz.pattern attributes {root = "rf.c"} {
    rollfuzz.do "modify-to-new-op"
  }
}
"rf.top"() ({
^b1(%b1_0: i1):
  %v1 = "rf.c"(%b1_0) : (i1) -> (i1) loc("op1")
}) : () -> () loc("op0")
