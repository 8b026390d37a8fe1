#include "mlir/IR/BuiltinOps.h"
#include "mlir/Parser/Parser.h"
#include "mlir/Transforms/DialectConversion.h"
#include "gtest/gtest.h"

using namespace mlir;

namespace {
using Body = std::function<LogicalResult(Operation *, ArrayRef<ValueRange>,
                                         ConversionPatternRewriter &)>;
struct BodyPattern : ConversionPattern {
  BodyPattern(MLIRContext *ctx, StringRef root, Body body, TypeConverter *types)
      : ConversionPattern(root, /*benefit=*/1, ctx), body(std::move(body)) {
    typeConverter = types;
  }
  LogicalResult matchAndRewrite(Operation *op, ArrayRef<ValueRange> operands,
                                ConversionPatternRewriter &r) const override {
    return body(op, operands, r);
  }
  Body body;
};

/// Ops named `ok.*` are legal. Others stay if no pattern converts them.
struct Fixture : testing::Test {
  void parse(StringRef source) {
    context.allowUnregisteredDialects();
    target.addLegalDialect("ok");
    module = parseSourceString<ModuleOp>(source, &context);
  }
  void on(StringRef root, const Body &body, TypeConverter *types = nullptr) {
    patterns.add<BodyPattern>(&context, root, body, types);
  }
  LogicalResult convert() {
    return applyPartialConversion(*module, target, std::move(patterns), config);
  }
  Operation *make(OpBuilder &b, StringRef name, ValueRange operands = {},
                  TypeRange types = {}) {
    return b.create(b.getUnknownLoc(), b.getStringAttr(name), operands, types);
  }
  Operation *find(StringRef name) {
    Operation *found = nullptr;
    module->walk([&](Operation *op) {
      found = op->getName().getStringRef() == name ? op : found;
    });
    return found;
  }
  MLIRContext context{MLIRContext::Threading::DISABLED};
  Type i8 = IntegerType::get(&context, 8), i16 = IntegerType::get(&context, 16),
       i32 = IntegerType::get(&context, 32);
  OwningOpRef<ModuleOp> module;
  ConversionTarget target{context};
  RewritePatternSet patterns{&context};
  ConversionConfig config;
};
} // namespace
