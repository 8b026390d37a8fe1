// The callbacks of a case's type converters.

#include "src/targets/conversion/run/CastRequest.h"
#include "src/targets/conversion/run/Compat.h"
#include "src/targets/conversion/run/Recipe.h"

using namespace mlir;
using namespace rollfuzz;

static Operation *opAfter(const OpBuilder &builder) {
  Block::iterator point = builder.getInsertionPoint();
  return point == builder.getInsertionBlock()->end() ? nullptr : &*point;
}

template <bool IsTarget>
static auto materializerFor(const RunState &run,
                            const ConverterRecipe &recipe) {
  return
      [&run, &recipe](OpBuilder &builder, TypeRange types, ValueRange inputs,
                      Location location, Type original) -> SmallVector<Value> {
        // Only the converter oracle asks with no place to build.
        bool isAsked = !builder.getInsertionBlock();
        if (!isAsked)
          emit(events::CastRequested{{opAfter(builder), types, inputs, location,
                                      IsTarget, &recipe, original}});
        if ((IsTarget ? recipe.target : recipe.source) == Materializer::Fails ||
            (kIsModernMlir && isAsked && original != inputs.front().getType()))
          return {};
        // The name is looked up, as a real callback would, in the builder's
        // context.
        OperationState state(location,
                             OperationName(nameIn(kOpNames, OpKind::Bridge),
                                           builder.getContext()),
                             inputs, types);
        Operation *bridge = Operation::create(state);
        run.bound.bindForeign(bridge, "a bridge");
        if (!isAsked)
          emit(events::BridgeMade{bridge});
        return builder.insert(bridge)->getResults();
      };
}

/// It builds nothing. With `IsShadowed`, it should not even be asked.
template <bool IsShadowed>
static auto decliner() {
  return [](OpBuilder &, TypeRange, ValueRange, Location, Type) {
    if (IsShadowed)
      emit(events::ShadowedCallbackAsked{});
    return SmallVector<Value>();
  };
}

/// Callbacks are asked from the last to the first, until one builds.
template <bool IsTarget>
static void addMaterializers(const RunState &run, const ConverterRecipe &recipe,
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
    add(decliner</*IsShadowed=*/true>());
  if (materializer != Materializer::Missing)
    add(materializerFor<IsTarget>(run, recipe));
  if (isLayered)
    add(decliner</*IsShadowed=*/false>());
}

static std::optional<LogicalResult> applyRule(const RunState &run,
                                              const ConverterRecipe &recipe,
                                              const TypeConverter &converter,
                                              Type type,
                                              SmallVectorImpl<Type> &results) {
  const PayloadDialect &dialect = run.bound.dialect;
  TypeKind kind = *dialect.kindOf(type);
  std::optional<Types> to = recipe.convert(kind);
  if (recipe.style == RuleStyle::Sparse ? !to : recipe.keeps(kind))
    return std::nullopt;
  emit(events::RuleAnswers{recipe, kind, !recipe.hasRuleForValues(), !to});
  if (recipe.isFlattened(kind)) {
    size_t earlier = results.size();
    if (succeeded(
            converter.convertTypes(cast<TupleType>(type).getTypes(), results)))
      return success();
    results.truncate(earlier);
    return failure();
  }
  if (to)
    for (TypeKind each : *to)
      results.push_back(dialect.typeOf(each));
  return success(to.has_value());
}

static void addRulesForValues(const RunState &run,
                              const ConverterRecipe &recipe,
                              TypeConverter &converter) {
#if LLVM_VERSION_MAJOR >= 22
  if (recipe.style == RuleStyle::ByValue)
    converter.addConversion([&run, &recipe, &converter](
                                Value value, SmallVectorImpl<Type> &results) {
      return applyRule(run, recipe, converter, value.getType(), results);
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
    emit(events::RuleAnswers{recipe, kind, /*mayBeCached=*/true,
                             /*fails=*/false});
    return type;
  });
#endif
}

/// A type that changes is converted to an attribute that lists its new types.
/// One that fails aborts, and one that is kept is left to an earlier rule.
static void addAttributeRules(const ConverterRecipe &recipe,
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

void rollfuzz::fillConverter(const RunState &run, const ConverterRecipe &recipe,
                             TypeConverter &converter) {
  if (recipe.style != RuleStyle::Sparse)
    converter.addConversion([](Type type) { return type; });
  converter.addConversion(
      [&run, &recipe, &converter](Type type, SmallVectorImpl<Type> &results) {
        return applyRule(run, recipe, converter, type, results);
      });
  addRulesForValues(run, recipe, converter);
  if (llvm::any_of(run.input.patterns,
                   [](const PatternRecipe &pattern) { return pattern.asks; }))
    addAttributeRules(recipe, run.bound.dialect, converter);
  addMaterializers</*IsTarget=*/false>(run, recipe, converter);
  addMaterializers</*IsTarget=*/true>(run, recipe, converter);
}
