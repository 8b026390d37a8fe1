using DeadRegion = Fixture;

TEST_F(DeadRegion, ARegionOfThePassGetsItsBlockBack) {
  parse(R"("t.site"() ({}) : () -> ())");
  Region own;
  own.emplaceBlock();
  on("t.site", [&](Operation *op, auto, ConversionPatternRewriter &r) {
    r.inlineRegionBefore(own, op->getRegion(0), op->getRegion(0).end());
    return failure();
  });
  ASSERT_TRUE(succeeded(convert()));
  EXPECT_TRUE(own.hasOneBlock());
}
