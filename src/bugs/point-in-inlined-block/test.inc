using PointInInlinedBlock = Fixture;

TEST_F(PointInInlinedBlock, FollowsTheInlinedOps) {
  parse(R"("t.root"() ({ "ok.inner"() : () -> () }) : () -> ())");
  on("t.root", [&](Operation *op, auto, ConversionPatternRewriter &r) {
    Block *body = &op->getRegion(0).front();
    r.setInsertionPointToEnd(body);
    r.inlineBlockBefore(body, op);
    EXPECT_EQ(r.getInsertionBlock(), op->getBlock());
    EXPECT_TRUE(r.getInsertionPoint() == op->getIterator());
    r.eraseOp(op);
    return success();
  });
  EXPECT_TRUE(succeeded(convert()));
}
