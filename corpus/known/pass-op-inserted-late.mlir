// known on 22: sanity/crash/block-returns-to-undone-op
// RUN: rollfuzz opt --force -- --tosa-convert-integer-type-to-signless %s
func.func @f(%p: tensor<i1>, %v: tensor<2xui8>) {
  %r = "tosa.cond_if"(%p, %v) ({
  ^then(%t: tensor<2xui8>):
    "tosa.yield"(%t) : (tensor<2xui8>) -> ()
  }, {
  ^else(%e: tensor<2xui8>):
    "tosa.yield"(%e) : (tensor<2xui8>) -> ()
  }) : (tensor<i1>, tensor<2xui8>) -> tensor<2xui8>
  return
}
