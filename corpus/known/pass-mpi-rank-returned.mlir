// known on 22: pattern/invalid-output/FoldRank/type-of-return-operand-doesnt-match-function-result-type-in
// RUN: rollfuzz opt -- --canonicalize %s
// The cause is that of pass-mpi-rank-type, but here no fold mends the user.
module attributes {mpi.dlti = #dlti.map<"MPI:comm_world_rank" = 1 : i64>} {
  func.func @f() -> i32 {
    %0 = mpi.comm_world : !mpi.comm
    %rank = mpi.comm_rank(%0) : i32
    return %rank : i32
  }
}
