using CastOrder = Fixture;

TEST_F(CastOrder, IsThatOfCreation) {
  parse(R"(%0 = "ok.def"() : () -> i8
           "t.use"(%0) : (i8) -> ())");
  TypeConverter types;
  types.addConversion([&](Type) { return i16; });
  SmallVector<Value> asked, built;
  types.addTargetMaterialization(
      [&](OpBuilder &b, Type type, ValueRange inputs, Location) -> Value {
        built.push_back(inputs[0]);
        return make(b, "ok.bridge", inputs, type)->getResult(0);
      });
  Body use = [&](Operation *op, auto, ConversionPatternRewriter &r) {
    while (asked.size() < 32) {
      asked.push_back(make(r, "ok.def", {}, i8)->getResult(0));
      make(r, "ok.use", r.getRemappedValue(asked.back()));
    }
    r.eraseOp(op);
    return success();
  };
  on("t.use", use, &types);
  ASSERT_TRUE(succeeded(convert()));
  EXPECT_EQ(built, asked);
}
