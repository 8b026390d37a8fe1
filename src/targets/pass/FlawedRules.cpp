// More passes for the tests' opt tool. Each rewrites the ops `rule.NAME` by a
// pattern with that flaw, under a driver that undoes nothing.

#include "mlir/IR/BuiltinOps.h"
#include "mlir/Pass/Pass.h"
#include "mlir/Transforms/DialectConversion.h"
#include "mlir/Transforms/GreedyPatternRewriteDriver.h"
#include "mlir/Transforms/WalkPatternRewriteDriver.h"

using namespace mlir;

static Operation *make(OpBuilder &builder, Operation *like, StringRef name) {
  return builder.create(like->getLoc(), builder.getStringAttr(name),
                        like->getOperands(), like->getResultTypes());
}

static bool replace(Operation *op, PatternRewriter &rewriter,
                    StringRef name = "fine.op") {
  rewriter.replaceOp(op, make(rewriter, op, name));
  return true;
}

static bool isNamed(Operation *op, StringRef name) {
  return op->getName().getStringRef() == name;
}

namespace {
struct Flaw {
  StringLiteral name;
  bool (*rewrite)(Operation *, PatternRewriter &);
};
} // namespace

static constexpr Flaw kFlaws[] = {
    {"none", [](Operation *op, PatternRewriter &r) { return replace(op, r); }},
    {"none-but-modifies",
     [](Operation *op, PatternRewriter &r) {
       Operation *other = op->getOperand(0).getDefiningOp();
       r.modifyOpInPlace(other, [&] { other->setAttr("a", r.getUnitAttr()); });
       r.moveOpBefore(other, op);
       return replace(op, r);
     }},
    {"none-but-declines",
     [](Operation *op, PatternRewriter &r) {
       r.eraseOp(make(r, op, "fine.temporary"));
       return false;
     }},
    {"swaps-and-fails",
     [](Operation *op, PatternRewriter &) {
       Value first = op->getOperand(0), second = op->getOperand(1);
       if (isNamed(first.getDefiningOp(), "fine.a"))
         op->setOperands({second, first}); // FAULT: swaps
       return false;
     }},
    {"builds-and-fails",
     [](Operation *op, PatternRewriter &r) {
       if (!isNamed(op->getPrevNode(), "fine.extra"))
         make(r, op, "fine.extra"); // FAULT: builds
       return false;
     }},
    {"does-nothing", [](Operation *, PatternRewriter &) { return true; }},
    {"sets-quietly",
     [](Operation *op, PatternRewriter &r) {
       op->getOperand(0).getDefiningOp()->setAttr("a", r.getUnitAttr());
       return replace(op, r);
     }},
    {"builds-quietly",
     [](Operation *op, PatternRewriter &r) {
       OpBuilder plain(op);
       make(plain, op, "fine.extra");
       return replace(op, r);
     }},
    {"moves-quietly",
     [](Operation *op, PatternRewriter &r) {
       op->getOperand(0).getDefiningOp()->moveBefore(op);
       return replace(op, r);
     }},
    {"erases-quietly",
     [](Operation *op, PatternRewriter &r) {
       op->getBlock()->front().erase();
       return replace(op, r);
     }},
    {"erases-another",
     [](Operation *op, PatternRewriter &r) {
       r.eraseOp(&op->getBlock()->front());
       return replace(op, r);
     }},
    {"reads-erased",
     [](Operation *op, PatternRewriter &r) {
       replace(op, r);
       return !op->hasAttr("absent"); // FAULT: reads
     }},
    {"is-invalid-for-a-while",
     [](Operation *op, PatternRewriter &r) {
       // It needs a result, and is soon erased for having no use.
       r.create(op->getLoc(),
                r.getStringAttr("builtin.unrealized_conversion_cast"), {});
       return replace(op, r);
     }},
    {"ping", [](Operation *op,
                PatternRewriter &r) { return replace(op, r, "rule.pong"); }},
    {"pong", [](Operation *op,
                PatternRewriter &r) { return replace(op, r, "rule.ping"); }},
    {"counts-down",
     [](Operation *op, PatternRewriter &r) {
       auto left = op->getAttrOfType<IntegerAttr>("left");
       int64_t next = left ? left.getInt() - 1 : 20'000;
       r.modifyOpInPlace(op,
                         [&] { op->setAttr("left", r.getIndexAttr(next)); });
       return next > 0 || replace(op, r);
     }},
};

namespace {
struct FlawedPattern : RewritePattern {
  FlawedPattern(const Flaw &flaw, MLIRContext *context)
      : RewritePattern(("rule." + flaw.name).str(), 1, context), flaw(flaw) {
    setDebugName(flaw.name);
  }

  LogicalResult matchAndRewrite(Operation *op,
                                PatternRewriter &rewriter) const override {
    return success(flaw.rewrite(op, rewriter));
  }

  const Flaw &flaw;
};

/// Converts `typed.NAME` to an op whose results are `i64`, as a rule.
struct TypedPattern : ConversionPattern {
  TypedPattern(StringLiteral name, const TypeConverter &converter,
               MLIRContext *context)
      : ConversionPattern(converter, ("typed." + name).str(), 1, context) {
    setDebugName(name);
  }

  LogicalResult
  matchAndRewrite(Operation *op, ArrayRef<Value> operands,
                  ConversionPatternRewriter &rewriter) const override {
    StringRef name = getDebugName();
    if (name == "declines")
      return rewriter.notifyMatchFailure(op, "not today"); // FAULT: declines
    ValueRange taken = operands;
    if (name == "ignores-adaptor")
      taken = op->getOperands();
    SmallVector<Type> types(
        op->getNumResults(),
        rewriter.getIntegerType(name == "narrows" ? 16 : 64));
    StringRef made = name == "needs-another" ? "typed.declines" : "fine.op";
    rewriter.replaceOp(op, rewriter.create(op->getLoc(),
                                           rewriter.getStringAttr(made), taken,
                                           types));
    return success();
  }
};

struct RulesPass : PassWrapper<RulesPass, OperationPass<ModuleOp>> {
  MLIR_DEFINE_EXPLICIT_INTERNAL_INLINE_TYPE_ID(RulesPass)

  RulesPass() = default;
  RulesPass(const RulesPass &other) : PassWrapper(other) {}

  StringRef getArgument() const override { return "rules"; }

  LogicalResult convert(RewritePatternSet patterns) {
    MLIRContext *context = &getContext();
    TypeConverter converter;
    converter.addConversion([=](Type type) -> Type {
      return type.isInteger(8) ? nullptr : IntegerType::get(context, 64);
    });
    for (StringLiteral name : std::initializer_list<StringLiteral>{
             "sound", "declines", "needs-another", "ignores-adaptor",
             "narrows"})
      patterns.add<TypedPattern>(name, converter, context);
    ConversionTarget target(*context);
    target.addLegalDialect("fine");
    target.addIllegalDialect("typed");
    ConversionConfig config;
    config.allowPatternRollback = driver == "rollback";
    return applyPartialConversion(getOperation(), target, std::move(patterns),
                                  config);
  }

  void runOnOperation() override {
    RewritePatternSet patterns(&getContext());
    for (const Flaw &flaw : kFlaws)
      patterns.add<FlawedPattern>(flaw, &getContext());
    if (getOperation()->hasAttr("rule.starts-invalid"))
      OpBuilder::atBlockBegin(getOperation().getBody())
          .create(getOperation().getLoc(),
                  StringAttr::get(&getContext(),
                                  "builtin.unrealized_conversion_cast"),
                  {});
    if (driver == "greedy")
      (void)applyPatternsGreedily(getOperation(), std::move(patterns));
    else if (driver == "walk")
      walkAndApplyPatterns(getOperation(), std::move(patterns));
    else if (failed(convert(std::move(patterns))))
      signalPassFailure();
  }

  /// `greedy`, `walk`, `rollback` or `no-rollback`.
  Option<std::string> driver{*this, "driver"};
};
} // namespace

void registerRulesPass() { PassRegistration<RulesPass>(); }
