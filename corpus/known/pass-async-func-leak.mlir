// known on 22: pattern/leaked-block/in-func.func/AsyncFuncOpLowering
// known on 22: pattern/behind-rewriter/AsyncFuncOpLowering/adds-op
// RUN: rollfuzz opt --force -- --async-func-to-async-runtime %s
async.func @f() -> !async.token {
  return
}
