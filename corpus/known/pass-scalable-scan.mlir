// known on 22: pattern/fails-after-change/ScanToArithOps
// RUN: rollfuzz opt -- --test-vector-scan-lowering %s
// The pattern makes a constant before it declines a scalable dimension.
func.func @f(%v: vector<[4]xi8>, %start: vector<i8>) -> vector<i8> {
  %all, %last = vector.scan <mul>, %v, %start {inclusive = false, reduction_dim = 0} : vector<[4]xi8>, vector<i8>
  return %last : vector<i8>
}
