// The recipe as statements. This mirrors
// src/targets/conversion/run/Recipe*.cpp.

#include "src/support/Version.h"
#include "src/targets/conversion/export/Spelling.h"
#include "src/targets/conversion/export/TestFile.h"

using namespace llvm;
using namespace rollfuzz;
using namespace rollfuzz::exporter;

static void writeConverter(raw_ostream &out, const std::string &name,
                           const ConverterRecipe &recipe) {
  bool isSparse = recipe.style == RuleStyle::Sparse;
  out << "  TypeConverter " << name << ";\n";
  if (!isSparse)
    out << "  " << name << ".addConversion([](Type type) { return type; });\n";
  for (size_t index = 0; index < recipe.rules.size(); ++index) {
    auto type = static_cast<TypeKind>(index);
    const std::optional<Types> &to = recipe.convert(type);
    if (isSparse ? !to : recipe.keeps(type))
      continue;
    out << (to ? "  addRule(" : "  addFailingRule(") << name << ", "
        << typeExpression(type, "builder")
        << (to ? ", " + typeList(*to, "builder") : "") << ");\n";
  }
  if (recipe.style == RuleStyle::ByValue)
    out << "  makeContextAware(" << name << ");\n";
  if (recipe.keepsOdd)
    out << "  keepOddValues(" << name << ");\n";
  if (recipe.source != Materializer::Missing)
    out << "  " << name << ".addSourceMaterialization("
        << (recipe.source == Materializer::Builds ? "buildValue"
                                                  : "refuseValue")
        << ");\n";
  if (recipe.target != Materializer::Missing)
    out << "  " << name << ".addTargetMaterialization("
        << (recipe.target == Materializer::Fails ? "refuseValue"
            : kIsModernMlir                      ? "buildValues"
                                                 : "buildValue")
        << ");\n";
  out << '\n';
}

static std::string callbackFor(const Case &input, Legality rule) {
  if (rule == Legality::Legal || rule == Legality::Illegal)
    return std::string("[](Operation *) { return ") +
           (rule == Legality::Legal ? "true" : "false") + "; }";
  return rule == Legality::ByTypes && !input.converters.empty()
             ? "legalByTypes(converter0)"
             : "legalByState";
}

static void writeTarget(raw_ostream &out, const Case &input) {
  const TargetRecipe &recipe = input.target;
  out << "  ConversionTarget target(context);\n";
  for (auto [index, rule] : enumerate(recipe.ops)) {
    auto kind = static_cast<OpKind>(index);
    std::string name = "OperationName(" + opLiteral(kind) + ", &context)";
    if (rule.legality == Legality::Legal)
      out << "  target.addLegalOp(" << name << ");\n";
    else if (rule.legality == Legality::Illegal)
      out << "  target.addIllegalOp(" << name << ");\n";
    else if (rule.legality != Legality::Unknown)
      out << "  target.addDynamicallyLegalOp(" << name << ", "
          << callbackFor(input, rule.legality) << ");\n";
    if (rule.hasVeto())
      out << "  target.addDynamicallyLegalOp(" << name << ", vetoNote);\n";
    if (recipe.recursionOf(kind) != Recursion::Never)
      out << "  target.markOpRecursivelyLegal(" << name << ", "
          << (recipe.recursionOf(kind) == Recursion::Always
                  ? "{}"
                  : "[](Operation *op) { return !op->hasAttr(\"note\"); }")
          << ");\n";
  }
  if (recipe.dialect == Legality::Legal)
    out << "  target.addLegalDialect(\"rf\");\n";
  else if (recipe.dialect == Legality::Illegal)
    out << "  target.addIllegalDialect(\"rf\");\n";
  else if (recipe.dialect != Legality::Unknown)
    out << "  target.addDynamicallyLegalDialect("
        << callbackFor(input, recipe.dialect) << ", \"rf\");\n";
  if (recipe.others != Legality::Unknown)
    out << "  target.markUnknownOpDynamicallyLegal("
        << callbackFor(input, recipe.others) << ");\n";
}

static void writeConfig(raw_ostream &out, const Scenario &scenario) {
  const Options &options = scenario.input.options;
  out << "\n  ConversionConfig config;\n";
  if (options.mode != Mode::Full)
    out << "  DenseSet<Operation *> reported;\n";
  if (options.mode != Mode::Full && !options.noSets)
    out << "  config."
        << (options.mode == Mode::Partial ? "unlegalizedOps" : "legalizableOps")
        << " = &reported;\n";
  if (options.listener)
    out << "  RewriterBase::Listener listener;\n"
           "  config.listener = &listener;\n";
  if (!kIsModernMlir)
    return;
  if (options.folding != Folding::Before)
    out << "  config.foldingMode = DialectConversionFoldingMode::"
        << (options.folding == Folding::After ? "AfterPatterns" : "Never")
        << ";\n";
  if (options.keepCasts)
    out << "  config.buildMaterializations = false;\n";
  if (options.labelCasts)
    out << "  config.attachDebugMaterializationKind = true;\n";
  if (!scenario.allowsRollback)
    out << "  config.allowPatternRollback = false;\n";
}

std::string exporter::writeSetUp(const Scenario &scenario, bool hasIllegalOp) {
  std::string text;
  raw_string_ostream out(text);
  for (auto [index, recipe] : enumerate(scenario.input.converters))
    writeConverter(out, "converter" + utostr(index), recipe);
  writeTarget(out, scenario.input);
  if (hasIllegalOp)
    out << "  target.addIllegalOp(OperationName(\"rf.illegal\", &context));\n";
  writeConfig(out, scenario);
  if (StringRef(text).contains("builder."))
    text.insert(0, "  Builder builder(&context);\n");
  return wrapCode(text);
}
