// RUN: rollfuzz opt --force --reuse by-size:35872 -- '--pass-pipeline=builtin.module(convert-scf-to-cf)' %s
module {
  func.func @f(%arg0: vector<4xi32>, %arg1: index, %arg2: index, %arg3: i8, %arg4: f32, %arg5: index) -> vector<4xi32> {
    %0 = arith.cmpi uge, %arg3, %arg3 : i8
    %1 = arith.negf %arg4 : f32
    %2 = arith.index_castui %arg5 : index to i8
    scf.for %arg6 = %arg1 to %arg2 step %arg1 {
    }
    %3 = scf.index_switch %arg1 -> i8 
    case 1 {
      scf.yield %2 : i8
    }
    default {
      scf.yield %arg3 : i8
    }
    scf.parallel (%arg6) = (%arg1) to (%arg1) step (%arg2) {
      %4 = arith.cmpf uno, %1, %1 : f32
      scf.reduce 
    }
    return %arg0 : vector<4xi32>
  }
}
