using HiddenCastOfSeveral = Fixture;

TEST_F(HiddenCastOfSeveral, IsFoundAfterOneOfThemIsCast) {
  parse(R"(%0:2 = "t.split"() : () -> (i32, i32)
           %1 = "t.forward"(%0#0) : (i32) -> i32
           "ok.first"(%0#1) : (i32) -> ()
           "ok.second"(%1) : (i32) -> ())");
  on("t.split", [&](Operation *op, auto, ConversionPatternRewriter &r) {
    ValueRange halves = make(r, "ok.def", {}, {i16, i16})->getResults();
    r.replaceOpWithMultiple(op, {halves, halves.take_back()});
    return success();
  });
  on("t.forward", [&](Operation *op, auto, ConversionPatternRewriter &r) {
    r.replaceOp(op, op->getOperands());
    return success();
  });
  config.buildMaterializations = false;
  ASSERT_TRUE(succeeded(convert()));
  EXPECT_TRUE(find("ok.second")->getOperand(0));
}
