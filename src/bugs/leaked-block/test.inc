using LeakedBlock = Fixture;

TEST_F(LeakedBlock, IsFreedWithItsOp) {
  parse(R"(%0 = "t.def"() : () -> i8)");
  on("t.def", [&](Operation *op, auto, ConversionPatternRewriter &r) {
    OperationState state(op->getLoc(), "t.illegal");
    OpBuilder builder(&context);
    builder.createBlock(state.addRegion());
    make(builder, "ok.use", op->getResults());
    r.create(state);
    return failure();
  });
  ASSERT_TRUE(succeeded(convert()));
  // A block that leaks goes on using the value.
  EXPECT_TRUE(find("t.def")->use_empty());
}

TEST_F(LeakedBlock, OutlivesTheWorklist) {
  parse(R"("t.loop"() ({ "t.body"() : () -> () }) : () -> ())");
  on("t.loop", [&](Operation *op, auto, ConversionPatternRewriter &r) {
    OperationState state(op->getLoc(), "t.illegal");
    state.addRegion()->takeBody(op->getRegion(0));
    r.replaceOp(op, r.create(state));
    return success();
  });
  EXPECT_TRUE(succeeded(convert()));
}
