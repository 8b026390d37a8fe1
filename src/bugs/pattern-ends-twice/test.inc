using PatternEndsTwice = Fixture;

TEST_F(PatternEndsTwice, NoMore) {
  parse(R"("t.root"() : () -> ())");
  on("t.root", [&](Operation *op, auto, ConversionPatternRewriter &r) {
    r.replaceOp(op, make(r, "t.illegal"));
    return success();
  });
  struct : RewriterBase::Listener {
    void notifyPatternEnd(const Pattern &, LogicalResult) override { ++ends; }
    int ends = 0;
  } listener;
  config.listener = &listener;
  ASSERT_TRUE(succeeded(convert()));
  EXPECT_EQ(listener.ends, 1);
}
