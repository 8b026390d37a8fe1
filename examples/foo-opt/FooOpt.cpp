// An opt tool with one pass, whose pattern has a mistake that only a rollback
// shows.

#include "rollfuzz/OptMain.h"

#include "mlir/Dialect/Arith/IR/Arith.h"
#include "mlir/IR/BuiltinOps.h"
#include "mlir/Pass/Pass.h"
#include "mlir/Transforms/DialectConversion.h"

using namespace mlir;

namespace {
struct ExpandNegation : OpConversionPattern<arith::NegFOp> {
  using OpConversionPattern::OpConversionPattern;

  LogicalResult
  matchAndRewrite(arith::NegFOp op, OpAdaptor adaptor,
                  ConversionPatternRewriter &rewriter) const override {
    // The mistake: this belongs inside `rewriter.modifyOpInPlace`.
    op->getParentOp()->setAttr("foo.expanded", rewriter.getUnitAttr());
    Value zero = rewriter.createOrFold<arith::ConstantOp>(
        op.getLoc(), rewriter.getFloatAttr(op.getType(), -0.0));
    rewriter.replaceOpWithNewOp<arith::SubFOp>(op, zero, adaptor.getOperand());
    return success();
  }
};

struct ExpandPass : PassWrapper<ExpandPass, OperationPass<ModuleOp>> {
  MLIR_DEFINE_EXPLICIT_INTERNAL_INLINE_TYPE_ID(ExpandPass)

  StringRef getArgument() const override { return "foo-expand"; }

  void runOnOperation() override {
    ConversionTarget target(getContext());
    target.addLegalDialect<arith::ArithDialect>();
    target.addDynamicallyLegalOp<arith::NegFOp>(
        [](arith::NegFOp op) { return !op.getType().isF32(); });
    RewritePatternSet patterns(&getContext());
    patterns.add<ExpandNegation>(&getContext());
    if (failed(applyPartialConversion(getOperation(), target,
                                      std::move(patterns))))
      signalPassFailure();
  }
};
} // namespace

int main(int argc, char **argv) {
  PassRegistration<ExpandPass>();
  DialectRegistry registry;
  registry.insert<arith::ArithDialect>();
  return rollfuzz::optMain(argc, argv, "Foo's optimizer\n", registry);
}
