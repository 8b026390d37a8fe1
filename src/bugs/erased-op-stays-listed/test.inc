using ErasedOpStaysListed = Fixture;

TEST_F(ErasedOpStaysListed, NewOpAtItsAddressWaitsItsTurn) {
  parse(R"("t.root"() : () -> ())");
  bool isReused = false;
  on("t.root", [&](Operation *op, auto, ConversionPatternRewriter &r) {
    Operation *erased = make(r, "t.erased");
    make(r, "t.first");
    r.eraseOp(erased);
    Operation *second = make(r, "t.second");
    for (int tries = 0; second != erased && tries < 100000; ++tries) {
      r.eraseOp(second);
      second = make(r, "t.second");
    }
    isReused = second == erased;
    r.eraseOp(op);
    return success();
  });
  std::string order;
  for (StringRef name : {"t.first", "t.second"})
    on(name, [&, name](Operation *op, auto, ConversionPatternRewriter &r) {
      order += name;
      r.eraseOp(op);
      return success();
    });
  config.allowPatternRollback = false;
  ASSERT_TRUE(succeeded(convert()));
  if (!isReused)
    GTEST_SKIP() << "this allocator holds freed memory back";
  EXPECT_EQ(order, "t.firstt.second");
}
