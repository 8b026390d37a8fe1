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
