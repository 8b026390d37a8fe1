struct UnitOp : Op<UnitOp, OpTrait::ConstantLike, OpTrait::OneResult,
                   OpTrait::ZeroOperands> {
  using Op::Op;
  static StringRef getOperationName() { return "fold.unit"; }
  static ArrayRef<StringRef> getAttributeNames() { return {}; }
  OpFoldResult fold(ArrayRef<Attribute>) { return UnitAttr::get(getContext()); }
};
struct PairOp : Op<PairOp> {
  using Op::Op;
  static StringRef getOperationName() { return "fold.pair"; }
  static ArrayRef<StringRef> getAttributeNames() { return {}; }
  LogicalResult fold(ArrayRef<Attribute>, SmallVectorImpl<OpFoldResult> &to) {
    to.append(2, UnitAttr::get(getContext()));
    return success();
  }
};
struct Folds : Dialect {
  Folds(MLIRContext *ctx) : Dialect("fold", ctx, TypeID::get<Folds>()) {
    addOperations<UnitOp, PairOp>();
  }
  static StringRef getDialectNamespace() { return "fold"; }
  Operation *materializeConstant(OpBuilder &b, Attribute, Type type,
                                 Location loc) override {
    return b.create(loc, b.getStringAttr("fold.unit"), {}, type);
  }
};
using FoldLeavesConstants = Fixture;

TEST_F(FoldLeavesConstants, EachIsLegalizedByItself) {
  context.loadDialect<Folds>();
  parse(R"(%0:2 = "fold.pair"() : () -> (i8, i8))");
  on("fold.unit", [&](Operation *op, auto, ConversionPatternRewriter &r) {
    r.replaceOp(op, make(r, "ok.def", {}, i8));
    return success();
  });
  config.foldingMode = DialectConversionFoldingMode::AfterPatterns;
  ASSERT_TRUE(succeeded(convert()));
  EXPECT_EQ(find("fold.pair"), nullptr);
}
