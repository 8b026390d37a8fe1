using LegalizeForgetsOps = Fixture;

TEST_F(LegalizeForgetsOps, MadeBeforeTheCall) {
  parse(R"("t.root"() : () -> ()
           "t.other"() : () -> ())");
  on("t.root", [&](Operation *op, auto, ConversionPatternRewriter &r) {
    r.replaceOp(op, make(r, "t.illegal"));
    return r.legalize(find("t.other"));
  });
  ASSERT_TRUE(succeeded(convert()));
  // The pattern's result cannot be legalized, so it must be rolled back.
  EXPECT_EQ(find("t.illegal"), nullptr);
}

TEST_F(LegalizeForgetsOps, AFailedCallerStillLosesItsCasts) {
  parse(R"(%0 = "ok.def"() : () -> i8
           "t.use"(%0) : (i8) -> ()
           "t.look"() : () -> ())");
  TypeConverter to16;
  to16.addConversion([&](Type) { return i16; });
  Body fail = [&](Operation *, auto, ConversionPatternRewriter &r) {
    (void)r.legalize(find("ok.def"));
    return failure();
  };
  on("t.use", fail, &to16);
  on("t.look", [&](auto &&...) {
    EXPECT_TRUE(find("ok.def")->hasOneUse());
    return failure();
  });
  config.allowPatternRollback = false;
  EXPECT_TRUE(succeeded(convert()));
}
