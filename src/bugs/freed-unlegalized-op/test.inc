using FreedUnlegalizedOp = Fixture;

TEST_F(FreedUnlegalizedOp, LeavesTheSet) {
  parse(R"("ok.outer"() ({ "t.inner"() : () -> () }) : () -> ()
           "t.root"() : () -> ())");
  on("t.root", [&](Operation *op, auto, ConversionPatternRewriter &r) {
    r.eraseOp(find("ok.outer"));
    r.eraseOp(op);
    return success();
  });
  Operation *inner = find("t.inner");
  DenseSet<Operation *> unlegalized;
  config.unlegalizedOps = &unlegalized;
  ASSERT_TRUE(succeeded(convert()));
  EXPECT_FALSE(unlegalized.contains(inner));
}
