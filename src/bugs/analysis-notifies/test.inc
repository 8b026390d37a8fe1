using AnalysisNotifies = Fixture;

TEST_F(AnalysisNotifies, OnlyOfPatterns) {
  parse(R"("t.root"() : () -> ())");
  on("t.root", [&](Operation *op, auto, ConversionPatternRewriter &r) {
    r.eraseOp(op);
    return success();
  });
  struct : RewriterBase::Listener {
    void notifyPatternBegin(const Pattern &, Operation *) override { ++begun; }
    void notifyOperationErased(Operation *) override { ++erased; }
    int begun = 0, erased = 0;
  } listener;
  config.listener = &listener;
  ASSERT_TRUE(succeeded(
      applyAnalysisConversion(*module, target, std::move(patterns), config)));
  EXPECT_EQ(listener.begun, 1);
  EXPECT_EQ(listener.erased, 0);
}
