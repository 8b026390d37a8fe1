// The callbacks of a case's type converters.

#include "src/driver/known/UncachedFailure.h"
#include "src/targets/conversion/case/Printer.h"
#include "src/targets/conversion/oracle/Converter.h"
#include "src/targets/conversion/run/Compat.h"
#include "src/targets/conversion/run/Recipe.h"

#include "llvm/Support/FormatVariadic.h"
#include "llvm/Support/SaveAndRestore.h"

using namespace mlir;
using namespace rollfuzz;

static Operation *opAfter(const OpBuilder &builder) {
  Block::iterator point = builder.getInsertionPoint();
  return point == builder.getInsertionBlock()->end() ? nullptr : &*point;
}

template <bool IsTarget>
static auto materializerFor(RunState &run, const ConverterRecipe &recipe) {
  return [&run, &recipe](OpBuilder &builder, TypeRange types, ValueRange inputs,
                         Location location,
                         Type original) -> SmallVector<Value> {
    // Only the converter oracle asks with no place to build.
    bool isAsked = !builder.getInsertionBlock();
    if (!isAsked)
      run.transcript.add(Observable::Materializations, [&]() -> std::string {
        return llvm::formatv(
            "{0} of ({1}) to ({2}) at {3}", IsTarget ? "target" : "source",
            run.transcript.describe(inputs),
            llvm::make_range(types.begin(), types.end()), location);
      });
    if (run.predicts() && !isAsked)
      run.materializations.check({opAfter(builder), types, inputs, location,
                                  IsTarget, &recipe, original});
    if ((IsTarget ? recipe.target : recipe.source) == Materializer::Fails ||
        (kIsModernMlir && isAsked && original != inputs.front().getType()))
      return {};
    // The name is looked up, as a real callback would, in the builder's
    // context.
    OperationState state(
        location,
        OperationName(nameIn(kOpNames, OpKind::Bridge), builder.getContext()),
        inputs, types);
    Operation *bridge = Operation::create(state);
    run.bound.bindForeign(bridge, "a bridge");
    llvm::SaveAndRestore building(run.isBuildingBridge, true);
    run.bridgeCount += !isAsked;
    return builder.insert(bridge)->getResults();
  };
}

/// It builds nothing. With `IsShadowed`, it should not even be asked.
template <bool IsShadowed>
static auto declinerFor(RunState &run) {
  return [&run](OpBuilder &, TypeRange, ValueRange, Location, Type) {
    if (IsShadowed && run.predicts())
      run.materializations.reportShadowedCallback();
    return SmallVector<Value>();
  };
}

/// Callbacks are asked from the last to the first, until one builds.
template <bool IsTarget>
static void addMaterializers(RunState &run, const ConverterRecipe &recipe,
                             TypeConverter &converter) {
  auto add = [&](auto build) {
    if constexpr (IsTarget)
      addTargetMaterialization(converter, build);
    else
      converter.addSourceMaterialization(buildOneValue(build));
  };
  Materializer materializer = IsTarget ? recipe.target : recipe.source;
  bool isLayered = kIsModernMlir && recipe.style != RuleStyle::Layered;
  if (isLayered && materializer == Materializer::Builds)
    add(declinerFor</*IsShadowed=*/true>(run));
  if (materializer != Materializer::Missing)
    add(materializerFor<IsTarget>(run, recipe));
  if (isLayered)
    add(declinerFor</*IsShadowed=*/false>(run));
}

static void checkCached(RunState &run, const ConverterRecipe &recipe,
                        TypeKind kind) {
  uint8_t &answered = run.answeredTypes[&recipe - run.input.converters.data()];
  uint8_t bit = 1 << static_cast<int>(kind);
  if (std::exchange(answered, answered | bit) & bit)
    run.log.suspect({Oracle::Converter, "not-cached"}, [&](Finding &finding) {
      finding.summary = "a converter asks its rule for " + typeNames(kind) +
                        " again, although no rule for values comes before it";
    });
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
  if (run.predicts() && !recipe.hasRuleForValues())
    checkCached(run, recipe, kind);
  if (to)
    for (TypeKind each : *to)
      results.push_back(dialect.typeOf(each));
  else if (recipe.hasRuleForValues())
    known::foreseeUncachedFailure(run.knownBugs, typeNames(kind));
  return success(to.has_value());
}

static void addRulesForValues(RunState &run, const ConverterRecipe &recipe,
                              TypeConverter &converter) {
#if LLVM_VERSION_MAJOR >= 22
  if (recipe.style == RuleStyle::ByValue)
    converter.addConversion(
        [&run, &recipe](Value value, SmallVectorImpl<Type> &results) {
          return applyRule(run, recipe, value.getType(), results);
        });
  if (!recipe.keepsOdd)
    return;
  const PayloadDialect &dialect = run.bound.dialect;
  converter.addConversion([&dialect](Value value) -> std::optional<Type> {
    if (dialect.describe(value).isOdd)
      return value.getType();
    return std::nullopt;
  });
  // This one comes before the rules for values, so its answers are cached.
  converter.addConversion([&run, &recipe](Type type) -> std::optional<Type> {
    TypeKind kind = *run.bound.dialect.kindOf(type);
    if (!recipe.keeps(kind))
      return std::nullopt;
    if (run.predicts())
      checkCached(run, recipe, kind);
    return type;
  });
#endif
}

void rollfuzz::fillConverter(RunState &run, const ConverterRecipe &recipe,
                             TypeConverter &converter) {
  if (recipe.style != RuleStyle::Sparse)
    converter.addConversion([](Type type) { return type; });
  converter.addConversion(
      [&run, &recipe](Type type, SmallVectorImpl<Type> &results) {
        return applyRule(run, recipe, type, results);
      });
  addRulesForValues(run, recipe, converter);
  if (llvm::any_of(run.input.patterns,
                   [](const PatternRecipe &pattern) { return pattern.asks; }))
    addAttributeRules(recipe, run.bound.dialect, converter);
  addMaterializers</*IsTarget=*/false>(run, recipe, converter);
  addMaterializers</*IsTarget=*/true>(run, recipe, converter);
}
