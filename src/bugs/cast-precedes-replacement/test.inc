using CastPrecedesReplacement = Fixture;

TEST_F(CastPrecedesReplacement, UsersOfTheCastSeeTheReplacement) {
  TypeConverter types;
  types.addConversion([&](Type) { return i16; });
  config.buildMaterializations = false;
  for (auto [replacesOp, allowsRollback] :
       {std::pair(false, true), {true, true}, {true, false}}) {
    parse(R"(%0 = "ok.old"() : () -> i8
             "t.use"(%0) : (i8) -> ())");
    Body use = [&, replacesOp = replacesOp](Operation *op, auto operands,
                                            ConversionPatternRewriter &r) {
      Value replacement = make(r, "ok.new", {}, i8)->getResult(0);
      r.replaceOp(op, make(r, "ok.use", operands[0]));
      if (replacesOp)
        r.replaceOp(find("ok.old"), replacement);
      else
        r.replaceAllUsesWith(find("ok.old")->getResult(0), replacement);
      return success();
    };
    patterns.clear();
    on("t.use", use, &types);
    config.allowPatternRollback = allowsRollback;
    ASSERT_TRUE(succeeded(convert()));
    Operation *cast = find("ok.use")->getOperand(0).getDefiningOp();
    EXPECT_EQ(cast->getOperand(0), find("ok.new")->getResult(0));
    EXPECT_TRUE(find("ok.new")->isBeforeInBlock(cast));
  }
}
