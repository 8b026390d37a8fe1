// known on 22: pattern/invalid-meanwhile/FoldRank/operand-type-and-result-type-are-cast-incompatible
// RUN: rollfuzz opt -- --canonicalize %s
// The rank, an i32, is replaced by a constant of type index.
module attributes {mpi.dlti = #dlti.map<"MPI:comm_world_rank" = 1>} {
  func.func @f() -> index {
    %world = mpi.comm_world : !mpi.comm
    %rank = mpi.comm_rank(%world) : i32
    %wide = arith.index_cast %rank : i32 to index
    return %wide : index
  }
}
