using OrphanedBlock = Fixture;

TEST_F(OrphanedBlock, MovesBack) {
  parse(R"("t.outer"() ({ "ok.inner"() : () -> () }) : () -> ())");
  on("t.outer", [&](Operation *op, auto, ConversionPatternRewriter &r) {
    OperationState state(op->getLoc(), "t.illegal");
    Region *region = state.addRegion();
    r.inlineRegionBefore(op->getRegion(0), *region, region->end());
    r.replaceOp(op, r.create(state));
    return success();
  });
  ASSERT_TRUE(succeeded(convert()));
  EXPECT_EQ(find("ok.inner")->getParentOp(), find("t.outer"));
}
