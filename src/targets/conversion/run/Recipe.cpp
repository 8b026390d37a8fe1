#include "src/targets/conversion/run/Recipe.h"

#include "src/targets/conversion/run/Compat.h"
#include "src/targets/conversion/run/PatternNumber.h"
#include "src/targets/conversion/run/PdlPatterns.h"

using namespace mlir;
using namespace rollfuzz;

namespace {
/// What both kinds of pattern run.
struct Body {
  Runner &runner;
  const PatternRecipe &recipe;
  int number;
};

template <typename Base>
class CasePattern : public Base {
public:
  template <typename... Arguments>
  CasePattern(Body body, Arguments &&...arguments)
      : Base(std::forward<Arguments>(arguments)...), body(body) {
    this->setHasBoundedRewriteRecursion(body.recipe.recursive);
  }

protected:
  Body body;
};

class CaseConversionPattern : public CasePattern<ConversionPattern> {
public:
  using CasePattern::CasePattern;
  using ConversionPattern::matchAndRewrite;
  LogicalResult
  matchAndRewrite(Operation *op, ArrayRef<AdaptorOperand> operands,
                  ConversionPatternRewriter &rewriter) const final {
    SmallVector<ValueRange> ranges(operands.begin(), operands.end());
    return runPattern(body.runner, op, ranges, getTypeConverter(), rewriter);
  }
};

/// It leaves the hook that takes ranges to the driver.
class CaseOneToOnePattern : public CasePattern<ConversionPattern> {
public:
  using CasePattern::CasePattern;
  using ConversionPattern::matchAndRewrite;
#if LLVM_VERSION_MAJOR >= 22
  LogicalResult
  matchAndRewrite(Operation *op, ArrayRef<ValueRange> operands,
                  ConversionPatternRewriter &rewriter) const final {
    emit(events::OneToOneCalled{llvm::all_of(
        operands, [](ValueRange values) { return values.size() == 1; })});
    return ConversionPattern::matchAndRewrite(op, operands, rewriter);
  }
#endif

  LogicalResult
  matchAndRewrite(Operation *op, ArrayRef<Value> operands,
                  ConversionPatternRewriter &rewriter) const final {
    SmallVector<ValueRange> ranges(operands.begin(), operands.end());
    return runPattern(body.runner, op, ranges, getTypeConverter(), rewriter);
  }
};

class CasePlainPattern : public CasePattern<RewritePattern> {
public:
  using CasePattern::CasePattern;
  using RewritePattern::MatchAnyOpTypeTag;

  LogicalResult matchAndRewrite(Operation *op,
                                PatternRewriter &rewriter) const final {
    SmallVector<Value> operands(op->getOperands());
    SmallVector<ValueRange> ranges(operands.begin(), operands.end());
    // The plan makes only those calls that any `PatternRewriter` has.
    return runPattern(body.runner, op, ranges, nullptr,
                      static_cast<ConversionPatternRewriter &>(rewriter));
  }
};
} // namespace

template <typename Class, typename... Arguments>
static std::unique_ptr<RewritePattern>
makeWith(Body body, const TypeConverter *converter, Arguments... arguments) {
  return converter ? std::make_unique<Class>(body, *converter, arguments...)
                   : std::make_unique<Class>(body, arguments...);
}

template <typename Root>
static std::unique_ptr<RewritePattern>
makePattern(Body body, const TypeConverter *converter, Root root) {
  MLIRContext *context = body.runner.run.bound.dialect.getContext();
  int benefit = benefitOf(body.runner.run.input, body.number);
  SmallVector<StringRef, 2> generated;
  for (OpKind declared : body.recipe.declaredOps())
    generated.push_back(nameIn(kOpNames, declared));
  if (body.recipe.plain)
    return std::make_unique<CasePlainPattern>(body, root, benefit, context,
                                              generated);
  if (body.recipe.oneToOne)
    return makeWith<CaseOneToOnePattern>(body, converter, root, benefit,
                                         context, ArrayRef(generated));
  return makeWith<CaseConversionPattern>(body, converter, root, benefit,
                                         context, ArrayRef(generated));
}

Recipe::Recipe(Runner &runner)
    : target(*runner.run.bound.dialect.getContext()) {
  const RunState &run = runner.run;
  runner.converters = converters.data();
  for (auto [index, recipe] : llvm::enumerate(run.input.converters))
    fillConverter(run, recipe, converters[index]);
  fillTarget(run, run.input.converters.empty() ? nullptr : &converters.front(),
             target);

  RewritePatternSet set(run.bound.dialect.getContext());
  for (auto [index, recipe] : llvm::enumerate(run.input.patterns)) {
    const TypeConverter *converter =
        recipe.converter ? &converters[*recipe.converter] : nullptr;
    for (int rehearsal = 0; rehearsal <= recipe.rehearse.has_value();
         ++rehearsal) {
      Body body{runner, recipe, static_cast<int>(2 * index) + rehearsal};
      if (recipe.pdl != Pdl::None)
        addPdlPattern(runner, body.number, converter, set);
      else if (recipe.root)
        set.add(makePattern(body, converter,
                            StringRef(nameIn(kOpNames, *recipe.root))));
      else
        set.add(makePattern(body, converter,
                            CasePlainPattern::MatchAnyOpTypeTag()));
    }
  }
  patterns = std::move(set);
}
