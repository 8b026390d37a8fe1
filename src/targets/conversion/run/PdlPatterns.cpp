#include "src/targets/conversion/run/PdlPatterns.h"

#include "src/targets/conversion/run/PatternNumber.h"

#include "mlir/AsmParser/AsmParser.h"
#include "mlir/Dialect/PDL/IR/PDL.h"
#include "mlir/IR/AsmState.h"
#include "mlir/Transforms/DialectConversion.h"
#include "llvm/Support/FormatVariadic.h"
#include "llvm/Support/SourceMgr.h"

using namespace mlir;
using namespace rollfuzz;

/// The number, the benefit, the root, a plural's ending, and the PDL types of
/// the operands and of the result types.
static constexpr const char *kPattern = R"(pdl.pattern : benefit({1}) {{
  %operands = operand{3}
  %types = type{3}
  %op = operation {2}(%operands : {4}) -> (%types : {5})
  apply_native_constraint "admit{0}"(%op : !pdl.operation)
  rewrite %op {{
    %values = apply_native_rewrite "convertValue{3}"(%operands : {4}) : {4}
    %converted = apply_native_rewrite "convertType{3}"(%types : {5}) : {5}
    apply_native_rewrite "act{0}"(%op, %values, %converted
                                  : !pdl.operation, {4}, {5})
  }
})";

static OwningOpRef<ModuleOp> parsePattern(const RunState &run, int number) {
  const PatternRecipe &recipe = run.input.patterns[number / 2];
  MLIRContext *context = run.bound.dialect.getContext();
  context->loadDialect<pdl::PDLDialect>();
  bool hasRanges = recipe.pdl == Pdl::Ranges;
  std::string text = llvm::formatv(
      kPattern, number, benefitOf(run.input, number),
      recipe.root ? std::string("\"") + nameIn(kOpNames, *recipe.root) + '"'
                  : "",
      hasRanges ? "s" : "", hasRanges ? "!pdl.range<value>" : "!pdl.value",
      hasRanges ? "!pdl.range<type>" : "!pdl.type");
  llvm::SourceMgr source;
  source.AddNewSourceBuffer(llvm::MemoryBuffer::getMemBuffer(text), {});
  OwningOpRef<ModuleOp> module = ModuleOp::create(UnknownLoc::get(context));
  if (failed(parseAsmSourceFile(source, module->getBody(),
                                ParserConfig(context, false))))
    llvm::report_fatal_error("rollfuzz cannot parse its own PDL");
  return module;
}

/// The driver's functions insist on one value for each operand.
static bool admits(const RunState &run, const PatternRecipe &recipe,
                   Operation *op) {
  const PlainIR &model = run.model;
  Id id = run.bound.idOf(op);
  if (id == kNone || (recipe.root && recipe.root != model.ops[id].kind) ||
      (recipe.pdl == Pdl::Singles &&
       (op->getNumOperands() != 1 || op->getNumResults() != 1)))
    return false;
  const ConverterRecipe *converter = run.input.converterOf(recipe);
  return llvm::equal(
      model.list(model.ops[id].operands), op->getOperands(),
      [&](Id operand, Value real) {
        Ids leaves;
        appendLeaves(model, operand, leaves);
        PlainValue key = run.bound.dialect.describe(real);
        return (converter
                    ? converter->convert(key).value_or(Types{key.type}).size()
                    : leaves.size()) == 1;
      });
}

void rollfuzz::addPdlPattern(Runner &runner, int number,
                             const TypeConverter *converter,
                             RewritePatternSet &patterns) {
  const RunState &run = runner.run;
  const PatternRecipe &recipe = run.input.patterns[number / 2];
  PDLPatternModule pattern(parsePattern(run, number),
                           PDLConversionConfig(converter));
  pattern.registerConstraintFunction(
      "admit" + std::to_string(number),
      [&run, &recipe, number](PatternRewriter &, Operation *op) {
        if (!admits(run, recipe, op))
          return failure();
        emit(events::PdlMatches{number});
        return success();
      });
  PDLRewriteFunction act =
      [&runner, &recipe, converter](PatternRewriter &rewriter, PDLResultList &,
                                    ArrayRef<PDLValue> given) {
        auto *op = given[0].cast<Operation *>();
        SmallVector<Value> values;
        SmallVector<Type> types;
        if (recipe.pdl == Pdl::Ranges) {
          values = given[1].cast<ValueRange>();
          types = llvm::to_vector(given[2].cast<TypeRange>());
        } else {
          values = {given[1].cast<Value>()};
          types = {given[2].cast<Type>()};
        }
        emit(events::TypesHanded{op, types});
        SmallVector<ValueRange> operands(values.begin(), values.end());
        return runPattern(runner, op, operands, converter,
                          static_cast<ConversionPatternRewriter &>(rewriter));
      };
  pattern.registerRewriteFunction("act" + std::to_string(number),
                                  std::move(act));
  patterns.add(std::move(pattern));
  registerConversionPDLFunctions(patterns);
}
