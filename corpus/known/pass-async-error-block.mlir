// known on 22: pattern/behind-rewriter/AwaitTokenOpLowering/adds-op
// known on 22: pattern/behind-rewriter/AwaitValueOpLowering/adds-op
// known on 22: pattern/behind-rewriter/AwaitAllOpLowering/adds-op
// known on 22: pattern/behind-rewriter/AssertOpLowering/adds-op
// RUN: rollfuzz opt --force -- --async-to-async-runtime %s
// `setupSetErrorBlock` adds a block and its ops with a plain builder.
func.func @f(%t: !async.token, %v: !async.value<i8>, %g: !async.group, %ok: i1) {
  %a = async.execute {
    async.await %t : !async.token
    async.yield
  }
  %b = async.execute {
    %x = async.await %v : !async.value<i8>
    async.yield
  }
  %c = async.execute {
    async.await_all %g
    async.yield
  }
  %d = async.execute {
    cf.assert %ok, "no"
    async.yield
  }
  return
}
