using CastInErasedBlock = Fixture;

TEST_F(CastInErasedBlock, IsNotPlacedByDominance) {
  parse(R"("ok.outer"() ({
             %0 = "t.split"() : () -> i32
             %1 = "t.forward"(%0) : (i32) -> i32
           }) : () -> ())");
  on("t.split", [&](Operation *op, auto, ConversionPatternRewriter &r) {
    Value low = make(r, "ok.low", {}, i16)->getResult(0);
    Value high = make(r, "ok.high", {}, i16)->getResult(0);
    r.replaceOpWithMultiple(op, {{low, high}});
    return success();
  });
  on("t.forward", [&](Operation *op, auto, ConversionPatternRewriter &r) {
    r.replaceOp(op, op->getOperands());
    r.eraseBlock(op->getBlock());
    return success();
  });
  ASSERT_TRUE(succeeded(convert()));
  EXPECT_TRUE(find("ok.outer")->getRegion(0).empty());
}
