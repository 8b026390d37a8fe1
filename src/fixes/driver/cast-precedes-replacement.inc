using CastPrecedesReplacement = Fixture;

TEST_F(CastPrecedesReplacement, UsersOfTheCastSeeTheReplacement) {
  parse(R"(%0 = "ok.old"() : () -> i8
           "t.use"(%0) : (i8) -> ())");
  TypeConverter types;
  types.addConversion([&](Type) { return i16; });
  Body use = [&](Operation *op, auto operands, ConversionPatternRewriter &r) {
    Value replacement = make(r, "ok.new", {}, i8)->getResult(0);
    r.replaceOp(op, make(r, "ok.use", operands[0]));
    r.replaceAllUsesWith(find("ok.old")->getResult(0), replacement);
    return success();
  };
  on("t.use", use, &types);
  config.buildMaterializations = false;
  ASSERT_TRUE(succeeded(convert()));
  Operation *cast = find("ok.use")->getOperand(0).getDefiningOp();
  EXPECT_EQ(cast->getOperand(0), find("ok.new")->getResult(0));
}
