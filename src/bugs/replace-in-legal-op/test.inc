using ReplaceInLegalOp = Fixture;

TEST_F(ReplaceInLegalOp, IsAllowed) {
  parse(R"("ok.outer"() ({ "t.inner"() : () -> () }) : () -> ()
           "t.root"() : () -> ())");
  OperationName outer("ok.outer", &context);
  target.addLegalOp(outer);
  target.markOpRecursivelyLegal(outer, {});
  on("t.root", [&](Operation *op, auto, ConversionPatternRewriter &r) {
    r.eraseOp(find("t.inner"));
    r.eraseOp(op);
    return success();
  });
  ASSERT_TRUE(succeeded(convert()));
  EXPECT_EQ(find("t.inner"), nullptr);
}

TEST_F(ReplaceInLegalOp, ErasingInsideAnErasedOpStillPasses) {
  parse(R"("t.loop"() ({ "t.yield"() : () -> () }) : () -> ())");
  on("t.loop", [&](Operation *op, auto, ConversionPatternRewriter &r) {
    r.eraseOp(op);
    r.eraseOp(find("t.yield"));
    return success();
  });
  EXPECT_TRUE(succeeded(convert()));
}
