// known on 22: pattern/invalid-output/left-by-convert-scf-to-emitc/body-of-should-contain-only-operations-with-no-side-effects
// RUN: rollfuzz opt -- '--pass-pipeline=builtin.module(convert-scf-to-emitc)' %s
module {
  func.func @f(%arg0: i1, %arg1: index, %arg2: memref<4xi8>, %arg3: index) {
    cf.br ^bb1
  ^bb1:  // 3 preds: ^bb0, ^bb1, ^bb1
    %0 = memref.generic_atomic_rmw %arg2[%arg1] : memref<4xi8> {
    ^bb0(%arg4: i8):
      %1 = scf.index_switch %arg3 -> index
      case 1 {
        scf.yield %arg1 : index
      }
      default {
        scf.yield %arg1 : index
      }
      memref.atomic_yield %arg4 : i8
    }
    cf.cond_br %arg0, ^bb1, ^bb1
  }
}
