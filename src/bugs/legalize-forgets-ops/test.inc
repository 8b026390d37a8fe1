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
