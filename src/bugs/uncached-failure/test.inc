using UncachedFailure = Fixture;

TEST_F(UncachedFailure, IsAFailure) {
  parse(R"(%0 = "ok.def"() : () -> i8)");
  TypeConverter types;
  types.addConversion([](Value, SmallVectorImpl<Type> &) { return failure(); });
  SmallVector<Type> results;
  EXPECT_TRUE(failed(types.convertType(find("ok.def")->getResult(0), results)));
}
