using MappedToReuse = Fixture;

TEST_F(MappedToReuse, RolledBackReplacementKeepsNothingAlive) {
  parse(R"(%0 = "t.fail"() : () -> i8
           %1 = "t.unused"() : () -> i8)");
  on("t.fail", [&](Operation *op, auto, ConversionPatternRewriter &r) {
    r.replaceOp(op, find("t.unused"));
    return failure();
  });
  on("t.unused", [&](Operation *op, auto, ConversionPatternRewriter &r) {
    r.replaceOp(op, make(r, "ok.def", {}, i16));
    return success();
  });
  struct : RewriterBase::Listener {
    void notifyOperationReplaced(Operation *, ValueRange values) override {
      casts += values[0] != nullptr;
    }
    int casts = 0;
  } listener;
  config.listener = &listener;
  ASSERT_TRUE(succeeded(convert()));
  // Nothing uses the value, so it needs no cast back to its type.
  EXPECT_EQ(listener.casts, 0);
}
