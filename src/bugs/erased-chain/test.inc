using ErasedChain = Fixture;

TEST_F(ErasedChain, ErasedReplacementHasAStandIn) {
  parse(R"(%0 = "t.erase"() : () -> i32
           %1 = "t.forward"(%0) : (i32) -> i32
           "ok.use"(%1) : (i32) -> ())");
  on("t.erase", [&](Operation *op, auto, ConversionPatternRewriter &r) {
    r.eraseOp(op);
    return success();
  });
  on("t.forward", [&](Operation *op, auto, ConversionPatternRewriter &r) {
    r.replaceOp(op, op->getOperands());
    return success();
  });
  config.buildMaterializations = false;
  ASSERT_TRUE(succeeded(convert()));
  EXPECT_TRUE(find("ok.use")->getOperand(0));
}
