#include "mlir/Dialect/PDL/IR/PDL.h"

using PdlRangeMoves = Fixture;

TEST_F(PdlRangeMoves, RewriteSeesRestoredOperands) {
  parse(R"(%0 = "ok.def"() : () -> i8
           "t.root"(%0) : (i8) -> ())");
  on("t.root", [&](Operation *op, auto, ConversionPatternRewriter &r) {
    r.modifyOpInPlace(op, [&] { op->insertOperands(0, op->getOperand(0)); });
    return failure();
  });
  context.loadDialect<pdl::PDLDialect>();
  const char *source = R"(pdl.pattern : benefit(0) {
    %operands = operands
    %op = operation "t.root"(%operands : !pdl.range<value>)
    rewrite %op with "check"(%operands : !pdl.range<value>)
  })";
  PDLPatternModule pattern(parseSourceString<ModuleOp>(source, &context));
  Value seen;
  pattern.registerRewriteFunction(
      "check", [&](PatternRewriter &r, Operation *op, ValueRange operands) {
        seen = operands.front();
        r.eraseOp(op);
      });
  patterns.add(std::move(pattern));
  ASSERT_TRUE(succeeded(convert()));
  EXPECT_EQ(seen, find("ok.def")->getResult(0));
}
