// RUN: rollfuzz opt --execute -- --canonicalize %s
func.func @f(%a: index) -> index {
  %n = arith.index_cast %a : index to i32
  %r = arith.index_cast %n : i32 to index
  return %r : index
}
