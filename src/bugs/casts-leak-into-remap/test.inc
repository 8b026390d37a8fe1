using CastsLeakIntoRemap = Fixture;

TEST_F(CastsLeakIntoRemap, PatternWithoutConverterGetsNoCasts) {
  parse(R"(%0 = "ok.def"() : () -> i32
           "t.split"(%0) : (i32) -> ()
           "t.use"(%0) : (i32) -> ())");
  TypeConverter types;
  types.addConversion([&](Type type, SmallVectorImpl<Type> &results) {
    results.append(type == i32 ? 2 : 1, type == i32 ? i16 : i8);
    return success();
  });
  Body split = [&](Operation *op, auto operands, ConversionPatternRewriter &r) {
    make(r, "ok.use", r.getRemappedValue(operands[0][1]));
    r.eraseOp(op);
    return success();
  };
  on("t.split", split, &types);
  SmallVector<Value> handed;
  on("t.use", [&](Operation *, auto operands, ConversionPatternRewriter &) {
    handed = operands[0];
    return failure();
  });
  config.buildMaterializations = false;
  ASSERT_TRUE(succeeded(convert()));
  EXPECT_EQ(handed, SmallVector<Value>{find("ok.def")->getResult(0)});
}
