// known on 22: result/changed/IndexSwitchLowering/scf.index_switch/past-32-bits
// RUN: rollfuzz opt --execute -- --convert-scf-to-cf %s
func.func @f(%key: index, %a: i8, %b: i8) -> i8 {
  %r = scf.index_switch %key -> i8
  case 2 { scf.yield %a : i8 }
  default { scf.yield %b : i8 }
  return %r : i8
}
