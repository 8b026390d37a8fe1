using ReinsertedOp = Fixture;

TEST_F(ReinsertedOp, IsErasedOnce) {
  parse(R"("t.root"() : () -> ())");
  on("t.root", [&](Operation *, auto, ConversionPatternRewriter &r) {
    Operation *made = make(r, "ok.new");
    made->remove();
    r.insert(made);
    return failure();
  });
  ASSERT_TRUE(succeeded(convert()));
  EXPECT_EQ(find("ok.new"), nullptr);
}

TEST_F(ReinsertedOp, ByALaterPattern) {
  parse(R"("t.first"() : () -> ())");
  on("t.first", [&](Operation *op, auto, ConversionPatternRewriter &r) {
    r.replaceOp(op, make(r, "t.second"));
    return success();
  });
  on("t.second", [&](Operation *op, auto, ConversionPatternRewriter &r) {
    r.setInsertionPointAfter(op);
    op->remove();
    r.insert(op);
    return failure();
  });
  ASSERT_TRUE(succeeded(convert()));
  EXPECT_EQ(find("t.second"), nullptr);
}
