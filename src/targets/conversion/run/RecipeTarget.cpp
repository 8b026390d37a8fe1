// The rules and callbacks of a case's conversion target.

#include "src/targets/conversion/case/FunctionAttributes.h"
#include "src/targets/conversion/case/Legality.h"
#include "src/targets/conversion/run/Recipe.h"

using namespace mlir;
using namespace rollfuzz;

using Callback = ConversionTarget::DynamicLegalityCallbackFn;

static bool hasLegalTypes(const TypeConverter &converter, Operation *op) {
  if (auto type = op->getAttrOfType<TypeAttr>(kTypeAttribute))
    return converter.isSignatureLegal(cast<FunctionType>(type.getValue()));
  return converter.isLegal(op);
}

/// Gives `add` the callbacks for a rule. If they are layered, the first is
/// wrong for an op in state 1, and the second answers only for that.
static void addCallbacks(const RunState &run, Legality rule,
                         const TypeConverter *converter,
                         function_ref<void(const Callback &)> add) {
  const PayloadDialect &dialect = run.bound.dialect;
  Callback whole = [&dialect, rule](Operation *op) {
    return judgeState(rule, dialect.traitsOf(op).state);
  };
  if (rule == Legality::ByTypes && converter)
    whole = [&dialect, converter](Operation *op) -> std::optional<bool> {
      if (!hasLegalTypes(*converter, op))
        return false;
      return judgeState(Legality::ByTypes, dialect.traitsOf(op).state);
    };
  if (!run.input.target.layered)
    return add(whole);
  add([&dialect, whole](Operation *op) {
    return dialect.traitsOf(op).state == 1 ? !*whole(op) : whole(op);
  });
  add([&dialect, whole](Operation *op) {
    return dialect.traitsOf(op).state == 1 ? whole(op) : std::nullopt;
  });
}

/// If rules are layered, a fixed one follows a callback that says the opposite.
static void addOverruled(const TargetRecipe &recipe, Legality rule,
                         function_ref<void(const Callback &)> add) {
  if (recipe.layered && (rule == Legality::Legal || rule == Legality::Illegal))
    add([rule](Operation *) { return rule == Legality::Illegal; });
}

static void addRecursion(const RunState &run, OpKind kind,
                         ConversionTarget &target) {
  const PayloadDialect &dialect = run.bound.dialect;
  Recursion recursion = run.input.target.recursionOf(kind);
  auto mark = [&](const Callback &callback) {
    target.markOpRecursivelyLegal(dialect.nameOf(kind), callback);
  };
  auto noteOf = [&dialect](Operation *op) { return dialect.traitsOf(op).note; };
  bool isLayered = run.input.target.layered;
  if (recursion == Recursion::Never)
    return;
  // The call that follows overrules this one, at least where the note is 1.
  if (isLayered)
    mark([noteOf](Operation *op) {
      return noteOf(op) ? std::optional(noteOf(op) == 1) : std::nullopt;
    });
  if (recursion == Recursion::Always)
    mark({});
  else if (isLayered)
    mark([noteOf](Operation *op) {
      return noteOf(op) == 1 ? std::optional(false) : std::nullopt;
    });
  else
    mark([noteOf](Operation *op) { return noteOf(op) == 0; });
}

void rollfuzz::fillTarget(const RunState &run, const TypeConverter *converter,
                          ConversionTarget &target) {
  const TargetRecipe &recipe = run.input.target;
  PayloadDialect &dialect = run.bound.dialect;
  for (auto [index, rule] : llvm::enumerate(recipe.ops)) {
    auto kind = static_cast<OpKind>(index);
    OperationName name = dialect.nameOf(kind);
    auto add = [&](const Callback &callback) {
      target.addDynamicallyLegalOp(name, callback);
    };
    addOverruled(recipe, rule.legality, add);
    if (rule.legality == Legality::Legal)
      target.addLegalOp(name);
    else if (rule.legality == Legality::Illegal)
      target.addIllegalOp(name);
    else if (rule.legality != Legality::Unknown)
      addCallbacks(run, rule.legality, converter, add);
    if (rule.hasVeto())
      add([&dialect](Operation *op) {
        return dialect.traitsOf(op).note ? std::optional(false) : std::nullopt;
      });
    if (rule.heedsParent())
      add([&dialect](Operation *op) {
        Operation *parent = op->getParentOp();
        std::optional<OpKind> outer =
            parent ? dialect.kindOf(parent) : std::nullopt;
        return outer && isLowered(*outer) ? std::optional(false) : std::nullopt;
      });
    addRecursion(run, kind, target);
  }
  // Each of these takes a list of dialects.
  StringRef unused = "unused", space = PayloadDialect::getDialectNamespace();
  auto addForDialect = [&](const Callback &callback) {
    target.addDynamicallyLegalDialect(callback, unused, space);
  };
  addOverruled(recipe, recipe.dialect, addForDialect);
  if (recipe.dialect == Legality::Legal)
    target.addLegalDialect(unused, space);
  else if (recipe.dialect == Legality::Illegal)
    target.addIllegalDialect(unused, space);
  else if (recipe.dialect != Legality::Unknown)
    addCallbacks(run, recipe.dialect, converter, addForDialect);
  if (recipe.others != Legality::Unknown)
    addCallbacks(run, recipe.others, converter, [&](const Callback &callback) {
      target.markUnknownOpDynamicallyLegal(callback);
    });
}
