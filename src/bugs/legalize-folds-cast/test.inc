using LegalizeFoldsCast = Fixture;

TEST_F(LegalizeFoldsCast, OfTheDriverIsLeftAlone) {
  parse(R"("ok.outer"() ({
             %0 = "ok.def"() : () -> i8
             "t.use"(%0) : (i8) -> ()
           }) : () -> ())");
  TypeConverter swap;
  swap.addConversion([&](Type type) { return type == i8 ? i16 : i8; });
  Body use = [&](Operation *op, auto operands, ConversionPatternRewriter &r) {
    r.replaceOp(op, make(r, "ok.use", r.getRemappedValue(operands[0][0])));
    return r.legalize(find("ok.outer"));
  };
  on("t.use", use, &swap);
  ASSERT_TRUE(succeeded(convert()));
  EXPECT_EQ(find("ok.use")->getOperand(0), find("ok.def")->getResult(0));
}
