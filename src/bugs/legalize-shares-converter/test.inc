using LegalizeSharesConverter = Fixture;

TEST_F(LegalizeSharesConverter, PlainPatternHasNone) {
  parse(R"("t.root"() : () -> ()
           %0 = "t.def"() : () -> i8
           "ok.use"(%0) : (i8) -> ())");
  bool wasAsked = false;
  TypeConverter types;
  types.addSourceMaterialization([&](OpBuilder &, Type, ValueRange, Location) {
    wasAsked = true;
    return Value();
  });
  on(
      "t.root",
      [&](Operation *op, auto, ConversionPatternRewriter &r) {
        r.eraseOp(op);
        return r.legalize(find("t.def"));
      },
      &types);
  struct Widen : RewritePattern {
    Widen(MLIRContext *ctx) : RewritePattern("t.def", /*benefit=*/1, ctx) {}
    LogicalResult matchAndRewrite(Operation *op,
                                  PatternRewriter &r) const override {
      r.replaceOp(op, r.create(op->getLoc(), r.getStringAttr("ok.def"), {},
                               r.getI16Type()));
      return success();
    }
  };
  patterns.add<Widen>(&context);
  ScopedDiagnosticHandler quiet(&context, [](Diagnostic &) {});
  // As without `legalize`, no converter is there to cast the new value back.
  EXPECT_TRUE(failed(convert()));
  EXPECT_FALSE(wasAsked);
}
