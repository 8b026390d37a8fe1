using ErasedCastStaysIgnored = Fixture;

TEST_F(ErasedCastStaysIgnored, NewOpAtItsAddressIsLegalized) {
  parse(R"("ok.outer"() ({ %0 = "ok.def"() : () -> i8 }) : () -> ()
           %1 = "ok.source"() : () -> i8
           "t.first"() : () -> ()
           "t.second"(%1) : (i8) -> ())");
  target.addLegalOp(find("ok.outer")->getName());
  target.markOpRecursivelyLegal(find("ok.outer")->getName(), {});
  TypeConverter widen;
  widen.addConversion([&](Type) { return i16; });
  Operation *erased = nullptr;
  bool isReused = false, isConverted = false;
  Body first = [&](Operation *op, auto, ConversionPatternRewriter &r) {
    erased = r.getRemappedValue(find("ok.def")->getResult(0)).getDefiningOp();
    r.eraseOp(op);
    return r.legalize(find("ok.outer"));
  };
  on("t.first", first, &widen);
  StringRef name = UnrealizedConversionCastOp::getOperationName();
  on("t.second", [&](Operation *op, auto, ConversionPatternRewriter &r) {
    for (int tries = 0; !isReused && tries < 100000; ++tries) {
      Operation *made = make(r, name, op->getOperands(), i16);
      isReused = made == erased;
      if (!isReused)
        r.eraseOp(made);
    }
    r.eraseOp(op);
    return success();
  });
  on(name, [&](Operation *op, auto, ConversionPatternRewriter &r) {
    isConverted = true;
    r.eraseOp(op);
    return success();
  });
  config.allowPatternRollback = false;
  ASSERT_TRUE(succeeded(convert()));
  if (!isReused)
    GTEST_SKIP() << "this allocator holds freed memory back";
  EXPECT_TRUE(isConverted);
}
