using AbortNamesErasedOp = Fixture;

TEST_F(AbortNamesErasedOp, NoMore) {
  parse(R"("t.root"() : () -> ())");
  on("t.root", [&](Operation *op, auto, ConversionPatternRewriter &r) {
    make(r, "t.erased");
    r.replaceOp(op, make(r, "t.illegal"));
    return success();
  });
  on("t.erased", [&](Operation *op, auto, ConversionPatternRewriter &r) {
    r.eraseOp(op);
    return success();
  });
  config.allowPatternRollback = false;
  EXPECT_DEATH((void)convert(), "new ops: .t.illegal., modified");
}
