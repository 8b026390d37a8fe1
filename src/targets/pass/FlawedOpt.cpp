// An opt tool for tests. Its pass `flawed` converts each op `flaw.NAME` by a
// pattern with that flaw; a few have none. Tests look for the lines that are
// marked as faults.

#include "rollfuzz/OptMain.h"

#include "mlir/IR/BuiltinOps.h"
#include "mlir/Interfaces/FoldInterfaces.h"
#include "mlir/Pass/Pass.h"
#include "mlir/Transforms/DialectConversion.h"

using namespace mlir;

using Rewriter = ConversionPatternRewriter;

static Operation *make(OpBuilder &builder, Operation *like, StringRef name) {
  return builder.create(like->getLoc(), builder.getStringAttr(name),
                        like->getOperands(), like->getResultTypes());
}

/// What a sound pattern does. `number` shows in the output.
static bool convert(Operation *op, Rewriter &rewriter, int number = 0) {
  Operation *made = make(rewriter, op, "fine.op");
  made->setAttr("number", rewriter.getI32IntegerAttr(number));
  rewriter.replaceOp(op, made);
  return true;
}

static Operation *lastOpBeside(Operation *op) {
  return &op->getBlock()->back();
}

static void countBehindRewriter(Operation *op, int by) {
  Operation *parent = op->getParentOp();
  auto count = parent->getAttrOfType<IntegerAttr>("fine.count");
  int sum = by + (count ? count.getInt() : 0);
  IntegerAttr next = Builder(op).getI32IntegerAttr(sum);
  parent->setAttr("fine.count", next); // FAULT: counts
}

static int calls = 0;

[[gnu::noinline]] static void crashEarly() { abort(); }
[[gnu::noinline]] static void crashLate() { abort(); }

namespace {
/// A builder that keeps its news to itself.
struct DeafBuilder : OpBuilder, OpBuilder::Listener {
  explicit DeafBuilder(Operation *op) : OpBuilder(op, this) {}
};

struct Flaw {
  StringLiteral name;
  bool (*rewrite)(Operation *, Rewriter &);
};
} // namespace

static constexpr Flaw kFlaws[] = {
    {"none", [](Operation *op, Rewriter &r) { return convert(op, r); }},
    {"none-but-modifies",
     [](Operation *op, Rewriter &r) {
       Operation *other = lastOpBeside(op);
       r.modifyOpInPlace(other, [&] { other->setAttr("a", r.getUnitAttr()); });
       r.moveOpBefore(other, op);
       return convert(op, r);
     }},
    {"none-but-declines",
     [](Operation *op, Rewriter &r) {
       r.eraseOp(make(r, op, "fine.temporary"));
       r.startOpModification(op);
       r.cancelOpModification(op);
       return false;
     }},
    {"none-but-slow",
     [](Operation *op, Rewriter &r) {
       // The first limit is 4 seconds.
       while (clock() < 5 * CLOCKS_PER_SEC)
         for (volatile int turns = 0; turns < 1'000'000;)
           turns = turns + 1;
       return convert(op, r);
     }},
    {"crashes",
     [](Operation *op, Rewriter &r) {
       op->hasAttr("early") ? crashEarly() : crashLate();
       return false;
     }},
    {"sets-attribute",
     [](Operation *op, Rewriter &r) {
       op->getParentOp()->setAttr("fine.seen", r.getUnitAttr()); // FAULT: sets
       return convert(op, r);
     }},
    {"counts-far-away",
     [](Operation *op, Rewriter &r) {
       lastOpBeside(op)->setAttr("calls", r.getI32IntegerAttr(++calls));
       return convert(op, r);
     }},
    {"retypes",
     [](Operation *op, Rewriter &r) {
       r.modifyOpInPlace(op, [&] { op->getResult(0).setType(r.getF32Type()); });
       return false;
     }},
    {"moves",
     [](Operation *op, Rewriter &r) {
       lastOpBeside(op)->moveBefore(op);
       return convert(op, r);
     }},
    {"builds",
     [](Operation *op, Rewriter &r) {
       OpBuilder plain(op);
       make(plain, op, "fine.extra"); // FAULT: builds
       return convert(op, r);
     }},
    {"leaks",
     [](Operation *op, Rewriter &r) {
       OpBuilder nowhere(op->getContext());
       make(nowhere, op, "fine.lost");
       return convert(op, r);
     }},
    {"counts",
     [](Operation *op, Rewriter &r) { return convert(op, r, ++calls); }},
    {"counts-and-fails",
     [](Operation *op, Rewriter &r) {
       make(r, op, "fine.op");
       return ++calls < 0;
     }},
    {"crashes-on-retry",
     [](Operation *op, Rewriter &r) {
       static Operation *last = nullptr;
       if (std::exchange(last, op) == op)
         abort();
       return convert(op, r);
     }},
    {"compares-addresses",
     [](Operation *op, Rewriter &r) {
       static Operation *last = nullptr;
       Operation *made = make(r, op, "fine.helper");
       return convert(op, r, std::exchange(last, made) == made);
     }},
    {"erases-inside-erased",
     [](Operation *op, Rewriter &r) {
       Operation *inner = &op->getRegion(0).front().front();
       convert(op, r);
       r.eraseOp(inner);
       return true;
     }},
    {"modifies-erased",
     [](Operation *op, Rewriter &r) {
       convert(op, r);
       r.modifyOpInPlace(op, [] {});
       return true;
     }},
    {"reads-erased",
     [](Operation *op, Rewriter &r) {
       convert(op, r);
       return !op->hasAttr("absent");
     }},
    {"looks-at-old-ir",
     [](Operation *op, Rewriter &r) {
       return convert(op, r, op->getBlock()->getOperations().size());
     }},
    {"inserts-twice",
     [](Operation *op, Rewriter &r) {
       Operation *made = make(r, op, "fine.op");
       made->remove();
       r.insert(made);
       return false;
     }},
    {"loses-operand",
     [](Operation *op, Rewriter &r) {
       lastOpBeside(op)->setOperands(op->getResults());
       op->dropAllUses();
       return convert(op, r);
     }},
    {"gives-up-on-retry",
     [](Operation *op, Rewriter &r) {
       if (++calls > 1)
         llvm::report_fatal_error("tried twice");
       return convert(op, r);
     }},
    {"reads-erased-too",
     [](Operation *op, Rewriter &r) {
       convert(op, r);
       return op->getName().getStringRef() != "absent";
     }},
    {"rewires",
     [](Operation *op, Rewriter &r) {
       op->getOpOperand(0).drop(); // FAULT: rewires
       return false;
     }},
    {"adds-one",
     [](Operation *op, Rewriter &r) {
       countBehindRewriter(op, 1);
       return convert(op, r);
     }},
    {"adds-two",
     [](Operation *op, Rewriter &r) {
       countBehindRewriter(op, 2);
       return convert(op, r);
     }},
    {"deaf",
     [](Operation *op, Rewriter &r) {
       DeafBuilder deaf(op);
       make(deaf, op, "fine.extra");
       return convert(op, r);
     }},
    {"deaf-too",
     [](Operation *op, Rewriter &r) {
       DeafBuilder deaf(op);
       deaf.create(op->getLoc(), deaf.getStringAttr("fine.other"), {});
       return convert(op, r);
     }},
    {"makes-null-type",
     [](Operation *op, Rewriter &r) {
       make(r, op, "flaw.none-but-reads-type")->getResult(0).setType(nullptr);
       return convert(op, r);
     }},
    {"none-but-reads-type",
     [](Operation *op, Rewriter &r) {
       return convert(op, r, op->getResult(0).getType().isIndex());
     }},
    {"makes-null-operand",
     [](Operation *op, Rewriter &r) {
       Operation *made = make(r, op, "flaw.none");
       made->setOperands(op->getResults());
       made->getOpOperand(0).drop();
       return convert(op, r);
     }},
    {"makes-impossible-type",
     [](Operation *op, Rewriter &r) {
       make(r, op, "fine.op")
           ->getResult(0)
           .setType(RankedTensorType::get({-7}, r.getI32Type()));
       return convert(op, r);
     }},
    {"converts-block-twice",
     [](Operation *op, Rewriter &r) {
       Block *block = &op->getRegion(0).front();
       TypeConverter::SignatureConversion longer(0), same(0);
       longer.addInputs(r.getI32Type());
       r.applySignatureConversion(block, longer);
       r.applySignatureConversion(block, same); // FAULT: twice
       return convert(op, r);
     }},
    {"none-but-converts-new-block",
     [](Operation *op, Rewriter &r) {
       TypeConverter::SignatureConversion longer(0), same(1);
       longer.addInputs(r.getI32Type());
       same.addInputs(0, r.getI32Type());
       r.applySignatureConversion(
           r.applySignatureConversion(&op->getRegion(0).front(), longer), same);
       return convert(op, r);
     }},
    {"makes-invalid",
     [](Operation *op, Rewriter &r) {
       make(r, op, "builtin.module"); // FAULT: invalid
       return convert(op, r);
     }},
    {"makes-invalid-last",
     [](Operation *op, Rewriter &r) {
       convert(op, r);
       r.setInsertionPointToEnd(op->getBlock());
       make(r, op, "builtin.module");
       return true;
     }},
    {"hands-over-junk",
     [](Operation *op, Rewriter &r) {
       Value junk = Value::getFromOpaquePointer(&r);
       r.replaceOp(op, junk); // FAULT: junk
       return true;
     }},
    {"prints-address",
     [](Operation *op, Rewriter &r) {
       auto memory = std::make_unique<char>();
       return convert(op, r, reinterpret_cast<intptr_t>(memory.get()) % 99991);
     }},
    {"wrecks-stack",
     [](Operation *, Rewriter &) __attribute__((no_sanitize("address"))) {
       for (auto *next =
                static_cast<volatile char *>(__builtin_frame_address(0));
            ; ++next)
         *next = 1;
       return false;
     }},
    {"makes-illegal",
     [](Operation *op, Rewriter &r) {
       r.replaceOp(op, make(r, op, "illegal.op"));
       return true;
     }},
};

namespace {
struct FlawedPattern : ConversionPattern {
  FlawedPattern(const Flaw &flaw, MLIRContext *context)
      : ConversionPattern(("flaw." + flaw.name).str(), 1, context), flaw(flaw) {
    setDebugName(flaw.name);
  }

  LogicalResult matchAndRewrite(Operation *op, ArrayRef<Value>,
                                Rewriter &rewriter) const override {
    return success(flaw.rewrite(op, rewriter));
  }

  const Flaw &flaw;
};

} // namespace

static LogicalResult convertAll(ModuleOp module) {
  ConversionTarget target(*module.getContext());
  target.addLegalDialect("fine");
  target.addLegalOp<ModuleOp>();
  target.addIllegalDialect("stuck");
  target.addDynamicallyLegalDialect(
      [](Operation *op) {
        return op->getAttr("absent").getDialect().getNamespace().empty();
      },
      "asks");
  RewritePatternSet patterns(module.getContext());
  for (const Flaw &flaw : kFlaws)
    patterns.add<FlawedPattern>(flaw, module.getContext());
  return applyPartialConversion(module, target, std::move(patterns));
}

namespace {
struct FlawedPass : PassWrapper<FlawedPass, OperationPass<ModuleOp>> {
  MLIR_DEFINE_EXPLICIT_INTERNAL_INLINE_TYPE_ID(FlawedPass)

  StringRef getArgument() const override { return "flawed"; }

  void runOnOperation() override {
    if (failed(convertAll(getOperation())))
      signalPassFailure();
  }
};

/// It ignores a failure, and afterwards crashes if the module asks it to.
struct CarelessPass : PassWrapper<CarelessPass, OperationPass<ModuleOp>> {
  MLIR_DEFINE_EXPLICIT_INTERNAL_INLINE_TYPE_ID(CarelessPass)

  StringRef getArgument() const override { return "careless"; }

  void runOnOperation() override {
    (void)convertAll(getOperation());
    if (getOperation()->hasAttr("flaw.crashes-after"))
      abort();
  }
};

/// Its folder never returns.
struct SpinsDialect : Dialect {
  MLIR_DEFINE_EXPLICIT_INTERNAL_INLINE_TYPE_ID(SpinsDialect)

  struct Folder : DialectFoldInterface {
    using DialectFoldInterface::DialectFoldInterface;
    LogicalResult fold(Operation *, ArrayRef<Attribute>,
                       SmallVectorImpl<OpFoldResult> &) const override {
      for (volatile bool spins = true; spins;)
        ;
      return failure();
    }
  };

  explicit SpinsDialect(MLIRContext *context)
      : Dialect(getDialectNamespace(), context, TypeID::get<SpinsDialect>()) {
    allowUnknownOperations();
    addInterfaces<Folder>();
  }
  static StringRef getDialectNamespace() { return "spins"; }
};
} // namespace

void registerRulesPass();

int main(int argc, char **argv) {
  PassRegistration<FlawedPass>();
  PassRegistration<CarelessPass>();
  registerRulesPass();
  DialectRegistry registry;
  registry.insert<SpinsDialect>();
  return rollfuzz::optMain(argc, argv, "flawed-opt\n", registry);
}
