// A fold whose constant is illegal.
// plant: CreateOperationRewrite.rollback.drop-3
rollfuzz.case version 1 {
  rollfuzz.legality "rf.const" {is = "illegal"}
}
"rf.top"() ({
  %a = "rf.a"() <{fold = "constant-1"}> : () -> i32
}) : () -> ()
