#include "src/targets/conversion/run/Recipe.h"

#include "src/driver/known/UncachedFailure.h"
#include "src/targets/conversion/case/Printer.h"
#include "src/targets/conversion/oracle/Converter.h"
#include "src/targets/conversion/oracle/Outcome.h"
#include "src/targets/conversion/run/Compat.h"

using namespace mlir;
using namespace rollfuzz;

static BuildValues materializerFor(RunState &run, Materializer materializer) {
  return [&run, materializer](OpBuilder &builder, TypeRange types,
                              ValueRange inputs,
                              Location location) -> SmallVector<Value> {
    if (materializer == Materializer::Fails)
      return {};
    OperationState state(location, run.bound.dialect.nameOf(OpKind::Bridge),
                         inputs, types);
    Operation *bridge = builder.create(state);
    run.bound.bindForeign(bridge, "a bridge");
    return bridge->getResults();
  };
}

static std::optional<LogicalResult> applyRule(RunState &run,
                                              const ConverterRecipe &recipe,
                                              Type type,
                                              SmallVectorImpl<Type> &results) {
  const PayloadDialect &dialect = run.bound.dialect;
  TypeKind kind = *dialect.kindOf(type);
  const std::optional<Types> &to = recipe.convert(kind);
  if (recipe.style == RuleStyle::Sparse ? !to : recipe.keeps(kind))
    return std::nullopt;
  if (to)
    results.append(dialect.typesOf(*to));
  else if (recipe.style == RuleStyle::ByValue)
    known::foreseeUncachedFailure(run.knownBugs, typeNames(kind));
  return success(to.has_value());
}

static void fillConverter(RunState &run, const ConverterRecipe &recipe,
                          TypeConverter &converter) {
  if (recipe.style != RuleStyle::Sparse)
    converter.addConversion([](Type type) { return type; });
  converter.addConversion(
      [&run, &recipe](Type type, SmallVectorImpl<Type> &results) {
        return applyRule(run, recipe, type, results);
      });
  if constexpr (kIsModernMlir)
    if (recipe.style == RuleStyle::ByValue)
      converter.addConversion(
          [&run, &recipe](Value value, SmallVectorImpl<Type> &results) {
            return applyRule(run, recipe, value.getType(), results);
          });
  if (llvm::any_of(run.input.patterns,
                   [](const PatternRecipe &pattern) { return pattern.asks; }))
    addAttributeRules(recipe, run.bound.dialect, converter);
  if (recipe.source != Materializer::Missing)
    converter.addSourceMaterialization(
        buildOneValue(materializerFor(run, recipe.source)));
  if (recipe.target != Materializer::Missing)
    addTargetMaterialization(converter, materializerFor(run, recipe.target));
}

static ConversionTarget::DynamicLegalityCallbackFn
callbackFor(RunState &run, Legality rule, const TypeConverter *converter) {
  return [&run, rule, converter](Operation *op) -> std::optional<bool> {
    if (rule == Legality::ByTypes && converter && !converter->isLegal(op))
      return false;
    return judgeLegality(run.input, rule, run.bound.dialect.traitsOf(op).state,
                         /*types=*/{});
  };
}

static void fillTarget(RunState &run, const TypeConverter *converter,
                       ConversionTarget &target) {
  const TargetRecipe &recipe = run.input.target;
  PayloadDialect &dialect = run.bound.dialect;
  for (auto [index, rule] : llvm::enumerate(recipe.ops)) {
    auto kind = static_cast<OpKind>(index);
    OperationName name = dialect.nameOf(kind);
    if (rule.legality == Legality::Legal)
      target.addLegalOp(name);
    else if (rule.legality == Legality::Illegal)
      target.addIllegalOp(name);
    else if (rule.legality != Legality::Unknown)
      target.addDynamicallyLegalOp(name,
                                   callbackFor(run, rule.legality, converter));
    if (rule.hasVeto())
      target.addDynamicallyLegalOp(name, [&dialect](Operation *op) {
        return dialect.traitsOf(op).note ? std::optional(false) : std::nullopt;
      });
    if (recipe.recursionOf(kind) == Recursion::Always)
      target.markOpRecursivelyLegal(name, {});
    else if (recipe.recursionOf(kind) == Recursion::WithoutNote)
      target.markOpRecursivelyLegal(name, [&dialect](Operation *op) {
        return dialect.traitsOf(op).note == 0;
      });
  }
  StringRef space = PayloadDialect::getDialectNamespace();
  if (recipe.dialect == Legality::Legal)
    target.addLegalDialect(space);
  else if (recipe.dialect == Legality::Illegal)
    target.addIllegalDialect(space);
  else if (recipe.dialect != Legality::Unknown)
    target.addDynamicallyLegalDialect(
        callbackFor(run, recipe.dialect, converter), space);
  if (recipe.others != Legality::Unknown)
    target.markUnknownOpDynamicallyLegal(
        callbackFor(run, recipe.others, converter));
}

namespace {
/// What both kinds of pattern run.
struct Body {
  RunState &run;
  const PatternRecipe &recipe;
  size_t actionCount;
};

class CaseConversionPattern : public ConversionPattern {
public:
  template <typename... Arguments>
  CaseConversionPattern(Body body, Arguments &&...arguments)
      : ConversionPattern(std::forward<Arguments>(arguments)...), body(body) {
    setHasBoundedRewriteRecursion(body.recipe.recursive);
  }

  using ConversionPattern::matchAndRewrite;
  LogicalResult
  matchAndRewrite(Operation *op, ArrayRef<AdaptorOperand> operands,
                  ConversionPatternRewriter &rewriter) const final {
    SmallVector<ValueRange> ranges(operands.begin(), operands.end());
    return runPattern(body.run, body.recipe, body.actionCount, op, ranges,
                      getTypeConverter(), rewriter);
  }

private:
  Body body;
};

class CasePlainPattern : public RewritePattern {
public:
  using RewritePattern::MatchAnyOpTypeTag;

  template <typename... Arguments>
  CasePlainPattern(Body body, Arguments &&...arguments)
      : RewritePattern(std::forward<Arguments>(arguments)...), body(body) {
    setHasBoundedRewriteRecursion(body.recipe.recursive);
  }

  LogicalResult matchAndRewrite(Operation *op,
                                PatternRewriter &rewriter) const final {
    SmallVector<Value> operands(op->getOperands());
    SmallVector<ValueRange> ranges(operands.begin(), operands.end());
    // The plan makes only those calls that any `PatternRewriter` has.
    return runPattern(body.run, body.recipe, body.actionCount, op, ranges,
                      nullptr,
                      static_cast<ConversionPatternRewriter &>(rewriter));
  }

private:
  Body body;
};
} // namespace

template <typename Root>
static std::unique_ptr<RewritePattern>
makePattern(Body body, const TypeConverter *converter, Root root, int benefit) {
  MLIRContext *context = body.run.bound.dialect.getContext();
  const PatternRecipe &recipe = body.recipe;
  // The cost model walks a map keyed by address, so a cycle here would make the
  // order of patterns differ from process to process.
  SmallVector<StringRef, 1> generated;
  if (recipe.generates && recipe.root < recipe.generates)
    generated.push_back(nameIn(kOpNames, *recipe.generates));
  if (recipe.plain)
    return std::make_unique<CasePlainPattern>(body, root, benefit, context,
                                              generated);
  if (!converter)
    return std::make_unique<CaseConversionPattern>(body, root, benefit, context,
                                                   generated);
  return std::make_unique<CaseConversionPattern>(body, *converter, root,
                                                 benefit, context, generated);
}

Recipe::Recipe(RunState &run, CaseTracker &tracker)
    : target(*run.bound.dialect.getContext()) {
  for (const ConverterRecipe &recipe : run.input.converters)
    fillConverter(run, recipe, converters.emplace_back());
  fillTarget(run, converters.empty() ? nullptr : &converters.front(), target);

  RewritePatternSet set(run.bound.dialect.getContext());
  for (auto [index, recipe] : llvm::enumerate(run.input.patterns)) {
    const TypeConverter *converter =
        recipe.converter ? &converters[*recipe.converter] : nullptr;
    for (int rehearsal = 0; rehearsal <= recipe.rehearse.has_value();
         ++rehearsal) {
      Body body{run, recipe, rehearsal ? *recipe.rehearse : kMaxActions + 1};
      // No two are equal: earlier patterns win ties, and rehearsals go first.
      int benefit =
          2 * ((recipe.benefit + 1) * kMaxPatterns - index) + rehearsal;
      std::unique_ptr<RewritePattern> pattern =
          recipe.root
              ? makePattern(body, converter,
                            StringRef(nameIn(kOpNames, *recipe.root)), benefit)
              : makePattern(body, converter,
                            CasePlainPattern::MatchAnyOpTypeTag(), benefit);
      tracker.addPattern(*pattern, 2 * index + rehearsal);
      set.add(std::move(pattern));
    }
  }
  patterns = std::move(set);
}
