// The converter oracle: in the middle of a conversion, whatever it has cached
// by then, a type converter answers each kind of question as its rules say. It
// caches the answers that no rule for values comes before.
//
// It cannot see what the driver does with the answers.

#include "src/targets/conversion/actions/Bindings.h"
#include "src/targets/conversion/case/Printer.h"
#include "src/targets/conversion/run/Compat.h"
#include "src/targets/conversion/run/Events.h"

using namespace mlir;
using namespace rollfuzz;
using namespace rollfuzz::events;

namespace {
struct Interview {
  const TypeConverter &converter;
  const ConverterRecipe &recipe;
  const PayloadDialect &dialect;
  FindingLog &log;

  /// A type has no position, so a rule for values has no say in it.
  PlainValue describe(Type type) const { return {*dialect.kindOf(type)}; }
  PlainValue describe(Value value) const { return dialect.describe(value); }

  /// What the rules make of a list of types or values, end to end.
  template <typename List>
  std::optional<Types> converted(List list) const {
    Types all;
    for (auto each : list) {
      std::optional<Types> types = recipe.convert(describe(each));
      if (!types)
        return std::nullopt;
      all.append(*types);
    }
    return all;
  }
  std::optional<Types> converted(Type type) const {
    return converted(TypeRange(type));
  }

  template <typename List>
  bool keeps(List list) const {
    return llvm::all_of(
        list, [&](auto each) { return recipe.keeps(describe(each)); });
  }
  bool keeps(Type type) const { return keeps(TypeRange(type)); }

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
    std::optional<Types> wanted = converted(list);
    SmallVector<Type> results;
    bool converts = succeeded(converter.convertTypes(list, results));
    expect(converts ? wanted == dialect.kindsOf(results) : !wanted, "types",
           "convertTypes", types);
    expect(converter.isLegal(list) == keeps(list), "legality", "isLegal",
           types);

    // The first input is left to the caller, as for a function's `this`.
    TypeConverter::SignatureConversion signature(types.size() + 1);
    converts = succeeded(converter.convertSignatureArgs(list, signature, 1));
    expect(converts
               ? wanted == dialect.kindsOf(signature.getConvertedTypes()) &&
                     mapsInOrder(list, signature)
               : !wanted,
           "signature", "convertSignatureArgs", types);
  }

  template <typename List>
  bool mapsInOrder(List list,
                   const TypeConverter::SignatureConversion &signature) const {
    size_t next = 0;
    for (auto [index, each] : llvm::enumerate(list)) {
      size_t count = recipe.convert(describe(each))->size();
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
    Value built = materializeTarget(converter, nowhere, type, input);
    Operation *op = built ? built.getDefiningOp() : nullptr;
    bool isBridge = op && dialect.kindOf(op) == OpKind::Bridge &&
                    built.getType() == type && op->getOperand(0) == input &&
                    op->getLoc() == input.getLoc();
    if (isBridge)
      op->erase();
    expect(recipe.target == Materializer::Builds ? isBridge : !built,
           "materialization", "materializeTargetConversion", input.getType());
  }
};
} // namespace

/// Asks about the operands, results and regions of `op`, and leaves it as it
/// is.
static void askAbout(const TypeConverter &converter,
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
    SmallVector<Value> arguments;
    for (Block &block : region)
      llvm::append_range(arguments, block.getArguments());
    interview.expect(converter.isLegal(&region) == interview.keeps(arguments),
                     "legality", "isLegal", ValueRange(arguments));
  }
  for (Value operand : op->getOperands())
    if (Type type = converter.convertType(operand.getType()))
      interview.askForMaterialization(operand, type);
}

namespace {
struct ConverterOracle : OnRun<BodyBegins, RuleAnswers> {
  void on(const BodyBegins &body) override {
    const PatternRecipe &pattern = *run.attempts.back().recipe;
    if (!pattern.asks || !body.converter)
      return;
    run.log.enter("converter");
    askAbout(*body.converter, run.input.converters[*pattern.converter],
             run.bound.dialect, body.op, run.log);
  }

  void on(const RuleAnswers &rule) override {
    if (!kIsModernMlir || !rule.mayBeCached)
      return;
    bool &wasAsked = answered[&rule.converter - run.input.converters.data()]
                             [static_cast<size_t>(rule.type)];
    if (std::exchange(wasAsked, true))
      run.log.suspect({Oracle::Converter, "not-cached"}, [&](Finding &finding) {
        finding.summary = "a converter asks its rule for " +
                          typeNames(rule.type) +
                          " again, although no rule for values comes before it";
      });
  }

  std::array<std::array<bool, kTypeNames.size()>, kMaxConverters> answered{};
};
} // namespace

static InEachRun<ConverterOracle> converterOracle(isJudged);
