using SilentReplacement = Fixture;

TEST_F(SilentReplacement, UserIsReportedAsModified) {
  parse(R"(%0 = "ok.new"() : () -> i8
           %1 = "t.old"() : () -> i8
           "ok.use"(%1) : (i8) -> ())");
  on("t.old", [&](Operation *op, auto, ConversionPatternRewriter &r) {
    r.replaceAllUsesWith(op->getResult(0), find("ok.new")->getResult(0));
    r.eraseOp(op);
    return success();
  });
  struct : RewriterBase::Listener {
    void notifyOperationModified(Operation *op) override { modified = op; }
    Operation *modified = nullptr;
  } listener;
  config.listener = &listener;
  config.allowPatternRollback = false;
  ASSERT_TRUE(succeeded(convert()));
  EXPECT_EQ(listener.modified, find("ok.use"));
}
