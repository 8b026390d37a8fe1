// known on 22: pattern/behind-rewriter/CloneRegionBeforeOp/changes-attributes
// RUN: rollfuzz opt -- --allow-unregistered-dialect --test-strict-pattern-driver=strictness=AnyOp %s
// A pattern of upstream's tests marks its op with `setAttr`.
func.func @f() {
  return
^later:
  "test.clone_region_before"() ({
    "test.return"() : () -> ()
  }) : () -> ()
  return
}
