using ClonedArgumentInUse = Fixture;

TEST_F(ClonedArgumentInUse, UseComesBeforeItsBlock) {
  parse(R"("t.root"() ({
             "ok.br"()[^def] : () -> ()
           ^use:
             "ok.ret"(%arg) : (i8) -> ()
           ^def(%arg: i8):
             "ok.br"()[^use] : () -> ()
           }, {}) : () -> ())");
  on("t.root", [&](Operation *op, auto, ConversionPatternRewriter &r) {
    Region &copy = op->getRegion(1);
    r.cloneRegionBefore(op->getRegion(0), copy, copy.end());
    return failure();
  });
  ASSERT_TRUE(succeeded(convert()));
  EXPECT_TRUE(find("t.root")->getRegion(1).empty());
}
