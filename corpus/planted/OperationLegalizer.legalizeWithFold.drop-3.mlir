// shows reference/output-block
rollfuzz.case version 1 attributes {twin = "heap"} {
  rollfuzz.legality "rf.const" {is = "legal"}
}
"rf.top"() ({
  %v1 = "rf.c"() <{fold = "constant-0"}> : () -> (i1) loc("op1")
}) : () -> () loc("op0")
