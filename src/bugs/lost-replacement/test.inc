using LostReplacement = Fixture;

TEST_F(LostReplacement, SurvivesTheRollbackOfACast) {
  parse(R"(%0 = "ok.def"() : () -> i8
           %1 = "t.forward"(%0) : (i8) -> i8
           "t.use"(%1) : (i8) -> ())");
  TypeConverter to16, to32;
  to16.addConversion([&](Type) { return i16; });
  to32.addConversion([&](Type) { return i32; });
  Body forward = [&](Operation *op, auto operands,
                     ConversionPatternRewriter &r) {
    r.replaceOp(op, operands[0]);
    return success();
  };
  on("t.forward", forward, &to16);
  // The driver casts this pattern's operand, and then rolls that back.
  on("t.use", [](auto &&...) { return failure(); }, &to32);
  config.buildMaterializations = false;
  ASSERT_TRUE(succeeded(convert()));
  EXPECT_EQ(find("t.use")->getOperand(0), find("ok.def")->getResult(0));
}
