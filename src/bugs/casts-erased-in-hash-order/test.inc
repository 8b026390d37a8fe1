using CastsErasedInHashOrder = Fixture;

TEST_F(CastsErasedInHashOrder, FailedPatternRemappedPieces) {
  parse(R"(%0:4 = "ok.def"() : () -> (i32, i32, i32, i32)
           "t.use"(%0#0, %0#1, %0#2, %0#3) : (i32, i32, i32, i32) -> ())");
  TypeConverter types;
  // So many pieces that no order of addresses is likely to be harmless.
  types.addConversion([&](Type type, SmallVectorImpl<Type> &results) {
    results.append(type == i32 ? 64 : 1, type == i32 ? i8 : i16);
    return success();
  });
  auto remapPieces = [](Operation *, auto operands, auto &r) {
    for (ValueRange pieces : operands)
      for (Value piece : pieces)
        r.getRemappedValue(piece);
    return failure();
  };
  on("t.use", remapPieces, &types);
  config.allowPatternRollback = false;
  ASSERT_TRUE(succeeded(convert()));
  EXPECT_EQ(find("builtin.unrealized_conversion_cast"), nullptr);
}
