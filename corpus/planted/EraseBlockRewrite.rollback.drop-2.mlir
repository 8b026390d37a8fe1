// shows sanity/assertion/rewrite-was-neither-rolled-back-nor-committed-cleaned-up
rollfuzz.case version 1 attributes {twin = "heap"} {
  rollfuzz.converter {index = [i8]}
  rollfuzz.pattern attributes {root = "rf.top", converter = 0} {
    rollfuzz.do "convert"
  }
}
"rf.top"() ({
^b1(%b1_0: index):
}) : () -> () loc("op0")
