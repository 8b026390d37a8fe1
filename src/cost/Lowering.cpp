#include "src/cost/Lowering.h"

using namespace mlir;
using namespace rollfuzz;

static constexpr const char *kSource = R"(%v0 = "ok.def"() : () -> i32)";

/// The converter widens an i32, and splits an i16.
static constexpr Family kFamilies[] = {
    {"long-block", 500, kSource, R"(%v$ = "t.op"(%v<<) : (i32) -> i32)"},
    {"many-users", 500, R"(%v0 = "t.op"() : () -> i32)",
     R"(%v$ = "t.op"(%v0) : (i32) -> i32 "ok.use"(%v0) : (i32) -> ())"},
    {"replacement-chain", 100, kSource,
     R"(%v$ = "t.forward"(%v<<) : (i32) -> i32)",
     R"("ok.use"(%v<<) : (i32) -> ())"},
    {"many-casts", 500, kSource,
     R"(%a$ = "t.op"(%v<<) : (i32) -> i32 %v$ = "ok.use"(%a$) : (i32) -> i32)"},
    {"unused-casts", 500, "",
     R"(%v$:2 = "ok.def"() : () -> (i32, i32)
        "t.last"(%v$#0, %v$#1) : (i32, i32) -> ())"},
    {"split-values", 100, R"(%v0 = "ok.def"() : () -> i16)",
     R"(%a$ = "t.op"(%v<<) : (i16) -> i16 %v$ = "ok.use"(%a$) : (i16) -> i16)"},
    {"failed-attempts", 500, kSource,
     R"(%v$ = "t.retry"(%v<<) : (i32) -> i32)"},
    {"changes-in-place", 500, kSource,
     R"(%v$ = "t.mark"(%v<<) : (i32) -> i32)"},
    {"erased-ops", 500, kSource,
     R"("t.dead"() ({ "t.op"(%v0) : (i32) -> () }) : () -> ())"},
    {"many-blocks", 300, R"("t.op"() ({ ^b0(%v0: i32):)",
     R"("t.op"(%v<<)[^b$] : (i32) -> () ^b$(%v$: i32):)",
     R"("ok.use"(%v<<) : (i32) -> () }) : () -> ())"},
    {"inlined-blocks", 300, kSource,
     R"("t.inline"(%v0) ({ ^b(%a: i32): "t.op"(%a) : (i32) -> () })
        : (i32) -> ())"},
    {"nested-legalize", 300, kSource,
     R"("t.legalize"() ({ "t.op"(%v0) : (i32) -> () }) : () -> ())"},
    {"deep-nest", 30, kSource,
     R"("t.op"(%v<<) ({ ^b(%v$: i32): "ok.use"(%v$) : (i32) -> ())", "",
     "}) : (i32) -> ()"},
    {"graph-region", 500, "", R"(%v$ = "t.op"(%v>>, %v>>) : (i32, i32) -> i32)",
     R"(%v$ = "ok.def"() : () -> i32)"},
};

ArrayRef<Family> rollfuzz::allFamilies() { return kFamilies; }

/// The last has rollback on. A listener makes the driver move ops one by one.
static constexpr const char *kModes[] = {"rollback", "no-rollback", "listener"};

ArrayRef<const char *> rollfuzz::allModes() { return kModes; }

namespace {
/// What it does depends on the name of its root.
class NamedPattern : public ConversionPattern {
public:
  NamedPattern(const TypeConverter &types, StringRef root, int benefit,
               MLIRContext *context)
      : ConversionPattern(types, root, benefit, context) {}

  LogicalResult
  matchAndRewrite(Operation *op, ArrayRef<ValueRange> operands,
                  ConversionPatternRewriter &rewriter) const override {
    StringRef name = op->getName().stripDialect();
    if (name == "forward") {
      rewriter.replaceOp(op, op->getOperands());
    } else if (name == "mark") {
      rewriter.modifyOpInPlace(
          op, [&] { op->setAttr("done", rewriter.getUnitAttr()); });
    } else if (name == "dead") {
      rewriter.eraseOp(op);
    } else if (name == "inline") {
      rewriter.inlineBlockBefore(&op->getRegion(0).front(), op, operands[0]);
      rewriter.eraseOp(op);
    } else if (getBenefit() != 1) {
      return rewriter.getConfig().allowPatternRollback
                 ? lower(op, operands, "t.stuck", rewriter)
                 : failure();
    } else if (name == "legalize" &&
               failed(rewriter.legalize(&op->getRegion(0)))) {
      return failure();
    } else {
      return lower(op, name == "last" ? operands.take_back() : operands,
                   "ok.op", rewriter);
    }
    return success();
  }

private:
  LogicalResult lower(Operation *op, ArrayRef<ValueRange> operands,
                      StringRef name,
                      ConversionPatternRewriter &rewriter) const {
    OperationState state(op->getLoc(), name);
    for (ValueRange pieces : operands)
      state.addOperands(pieces);
    state.addSuccessors(op->getSuccessors());
    if (failed(typeConverter->convertTypes(op->getResultTypes(), state.types)))
      return failure();
    if (op->getNumRegions())
      state.addRegion();
    Operation *made = rewriter.create(state);
    for (auto [from, to] : llvm::zip(op->getRegions(), made->getRegions())) {
      rewriter.inlineRegionBefore(from, to, to.end());
      if (failed(rewriter.convertRegionTypes(&to, *typeConverter)))
        return failure();
    }
    rewriter.replaceOpWithMultiple(
        op, SmallVector<SmallVector<Value>>(op->getNumResults(),
                                            ValueRange(made->getResults())));
    return success();
  }
};
} // namespace

static void addRules(TypeConverter &types, MLIRContext *context) {
  types.addConversion(
      [=](Type type,
          SmallVectorImpl<Type> &results) -> std::optional<LogicalResult> {
        if (type.isF32())
          return std::nullopt;
        if (type.isF64() || type.isF16())
          return success(type.isF16());
        if (type.isInteger(16))
          results.append(2, IntegerType::get(context, 8));
        else
          results.push_back(type.isInteger(32) ? IntegerType::get(context, 64)
                                               : type);
        return success();
      });
  auto cast = [](OpBuilder &builder, TypeRange to, ValueRange inputs,
                 Location loc) -> SmallVector<Value> {
    return builder.create(loc, builder.getStringAttr("ok.cast"), inputs, to)
        ->getResults();
  };
  types.addTargetMaterialization(cast);
  types.addSourceMaterialization(
      [=](OpBuilder &builder, Type to, ValueRange inputs, Location loc) {
        return cast(builder, to, inputs, loc).front();
      });
}

Lowering::Lowering(MLIRContext &context) : target(context) {
  addRules(types, &context);
  target.markUnknownOpDynamicallyLegal([](Operation *op) {
    return op->getName().getDialectNamespace() != "t" || op->hasAttr("done");
  });
  RewritePatternSet set(&context);
  for (const char *root : {"t.op", "t.forward", "t.last", "t.retry", "t.mark",
                           "t.dead", "t.inline", "t.legalize"})
    set.add<NamedPattern>(types, root, /*benefit=*/1, &context);
  set.add<NamedPattern>(types, "t.retry", /*benefit=*/2, &context);
  patterns = std::move(set);
}

LogicalResult Lowering::apply(ModuleOp module, StringRef mode) const {
  RewriterBase::Listener listener;
  ConversionConfig config;
  config.allowPatternRollback = mode != "no-rollback";
  config.listener = mode == "listener" ? &listener : nullptr;
  return applyFullConversion(module, target, patterns, config);
}

Job rollfuzz::prepareJob(MLIRContext &context, StringRef mode) {
  return [lowering = std::make_shared<Lowering>(context),
          mode](ModuleOp module) { return lowering->apply(module, mode); };
}
