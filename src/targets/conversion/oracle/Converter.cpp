#include "src/targets/conversion/oracle/Converter.h"

#include "src/support/Version.h"
#include "src/targets/conversion/case/Printer.h"

#include "mlir/Transforms/DialectConversion.h"

using namespace mlir;
using namespace rollfuzz;

/// A type that changes is converted to an attribute that lists its new types.
/// One that fails aborts, and one that is kept is left to an earlier rule.
void rollfuzz::addAttributeRules(const ConverterRecipe &recipe,
                                 const PayloadDialect &dialect,
                                 TypeConverter &converter) {
  using Result = TypeConverter::AttributeConversionResult;
  if (recipe.style != RuleStyle::Sparse)
    converter.addTypeAttributeConversion(
        [](Type, Attribute attribute) { return Result::result(attribute); });
  converter.addTypeAttributeConversion([&](Type type, Attribute) {
    TypeKind kind = *dialect.kindOf(type);
    if (recipe.keeps(kind))
      return Result::na();
    if (!recipe.convert(kind))
      return Result::abort();
    return Result::result(
        Builder(type.getContext())
            .getTypeArrayAttr(dialect.typesOf(*recipe.convert(kind))));
  });
}

namespace {
struct Interview {
  const TypeConverter &converter;
  const ConverterRecipe &recipe;
  const PayloadDialect &dialect;
  FindingLog &log;

  /// What the rules make of `types`, end to end.
  std::optional<Types> converted(TypeRange types) const {
    Types all;
    for (TypeKind kind : dialect.kindsOf(types)) {
      if (!recipe.convert(kind))
        return std::nullopt;
      all.append(*recipe.convert(kind));
    }
    return all;
  }

  bool keeps(TypeRange types) const {
    return llvm::all_of(dialect.kindsOf(types),
                        [&](TypeKind kind) { return recipe.keeps(kind); });
  }

  void expect(bool holds, const char *topic, const char *method,
              TypeRange types) const {
    if (holds)
      return;
    log.report({Oracle::Converter, topic}, Severity::Latent,
               [&](Finding &finding) {
                 finding.summary = std::string("`") + method +
                                   "` contradicts the converter's rules for (" +
                                   typeNames(dialect.kindsOf(types)) + ")";
               });
  }

  /// `list` holds types, or values of them.
  template <typename List>
  void askAboutList(List list) const {
    TypeRange types(list);
    std::optional<Types> wanted = converted(types);
    SmallVector<Type> results;
    bool converts = succeeded(converter.convertTypes(list, results));
    expect(converts ? wanted == dialect.kindsOf(results) : !wanted, "types",
           "convertTypes", types);
    expect(converter.isLegal(list) == keeps(types), "legality", "isLegal",
           types);

    // The first input is left to the caller, as for a function's `this`.
    TypeConverter::SignatureConversion signature(types.size() + 1);
    converts = succeeded(converter.convertSignatureArgs(list, signature, 1));
    expect(converts
               ? wanted == dialect.kindsOf(signature.getConvertedTypes()) &&
                     mapsInOrder(types, signature)
               : !wanted,
           "signature", "convertSignatureArgs", types);
  }

  bool mapsInOrder(TypeRange types,
                   const TypeConverter::SignatureConversion &signature) const {
    size_t next = 0;
    for (auto [index, type] : llvm::enumerate(types)) {
      size_t count = converted(type)->size();
      auto mapping = signature.getInputMapping(index + 1);
      if (mapping ? mapping->inputNo != next || mapping->size != count
                  : count > 0)
        return false;
      next += count;
    }
    return !signature.getInputMapping(0);
  }

  void askAboutValues(ValueRange values) const {
    askAboutList(TypeRange(values));
    if constexpr (kIsModernMlir)
      askAboutList(values);
    for (Type type : values.getTypes())
      askAboutAttribute(type);
  }

  void askAboutAttribute(Type type) const {
    Builder builder(type.getContext());
    Attribute given = builder.getUnitAttr();
    std::optional<Attribute> wanted;
    if (!keeps(type) && converted(type))
      wanted = builder.getTypeArrayAttr(dialect.typesOf(*converted(type)));
    else if (keeps(type) && recipe.style != RuleStyle::Sparse)
      wanted = given;
    expect(converter.convertTypeAttribute(type, given) == wanted, "attribute",
           "convertTypeAttribute", type);
  }

  void askForMaterialization(Value input, Type type) const {
    OpBuilder nowhere(type.getContext());
    Value built = converter.materializeTargetConversion(nowhere, input.getLoc(),
                                                        type, input);
    Operation *op = built ? built.getDefiningOp() : nullptr;
    bool isBridge = op && dialect.kindOf(op) == OpKind::Bridge &&
                    built.getType() == type && op->getOperand(0) == input;
    if (isBridge)
      op->erase();
    expect(recipe.target == Materializer::Builds ? isBridge : !built,
           "materialization", "materializeTargetConversion", input.getType());
  }
};
} // namespace

void rollfuzz::checkConverter(const TypeConverter &converter,
                              const ConverterRecipe &recipe,
                              const PayloadDialect &dialect, Operation *op,
                              FindingLog &log) {
  Interview interview{converter, recipe, dialect, log};
  interview.askAboutValues(op->getOperands());
  interview.askAboutValues(op->getResults());

  // The context keeps every type for ever, so these are kept few.
  auto function = FunctionType::get(op->getContext(),
                                    TypeRange(op->getOperands()).take_front(2),
                                    TypeRange(op->getResults()).take_front(2));
  SmallVector<Type> types(function.getInputs());
  llvm::append_range(types, function.getResults());
  interview.expect(converter.isSignatureLegal(function) ==
                       interview.keeps(types),
                   "legality", "isSignatureLegal", types);
  for (Region &region : op->getRegions()) {
    types.clear();
    for (Block &block : region)
      llvm::append_range(types, block.getArgumentTypes());
    interview.expect(converter.isLegal(&region) == interview.keeps(types),
                     "legality", "isLegal", types);
  }
  for (Value operand : op->getOperands())
    if (Type type = converter.convertType(operand.getType()))
      interview.askForMaterialization(operand, type);
}
