// shows alternatives/payload-changed
// FLAGS: --transform-interpreter
module attributes {transform.with_named_sequence} {
  func.func @f17(%c: i1, %n: i32, %x16: i32) -> i32 {
    %x21 = scf.if %c -> (i32) {
      scf.yield %x16 : i32
    } else {
      scf.yield %x16 : i32
    }
    %x22 = arith.subi %x16, %x16 : i32
    return %x16 : i32
  }
  transform.named_sequence @__transform_main(%root: !transform.any_op {transform.readonly}) {
    %o34 = transform.structured.match ops{["arith.addi", "arith.subi", "arith.index_cast", "llvm.add"]} in %root : (!transform.any_op) -> !transform.any_op
    transform.foreach %o34, %o34 with_zip_shortest : !transform.any_op, !transform.any_op {
    ^bb0(%s35: !transform.any_op, %s36: !transform.any_op):
      %f37 = transform.get_parent_op %s35 {allow_empty_results, deduplicate, op_name = "func.func"} : (!transform.any_op) -> !transform.any_op
      transform.alternatives %f37 : !transform.any_op {
      ^bb0(%f40: !transform.any_op):
        %o41 = transform.foreach %f40 : !transform.any_op -> !transform.any_op {
        ^bb0(%s42: !transform.any_op):
          %o43 = transform.structured.match ops{["arith.muli", "arith.constant", "arith.index_cast", "scf.if", "scf.for", "llvm.add", "llvm.mul"]} in %s42 : (!transform.any_op) -> !transform.any_op
          transform.yield %o43 : !transform.any_op
        }
        %v44 = transform.get_operand %o41[all] : (!transform.any_op) -> !transform.any_value
        %o45 = transform.get_defining_op %v44 : (!transform.any_value) -> !transform.any_op
        transform.yield
      }, {
      ^bb0(%f47: !transform.any_op):
        %o49 = transform.alternatives %f47 : !transform.any_op -> !transform.any_op {
        ^bb0(%f50: !transform.any_op):
          transform.annotate %f50 "mark1" : !transform.any_op
          %o51 = transform.get_producer_of_operand %f50[0] : (!transform.any_op) -> !transform.any_op
          transform.yield %f50 : !transform.any_op
        }
        transform.yield
      }, {
      ^bb0(%f55: !transform.any_op):
        transform.yield
      }
      transform.yield
    }
    transform.yield
  }
}
