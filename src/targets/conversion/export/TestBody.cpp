// The test: a case's recipe as statements, its recorded steps, and what a sound
// driver gives. That comes from the model or the input, never from the driver.

#include "src/targets/conversion/case/Legality.h"
#include "src/targets/conversion/case/Printer.h"
#include "src/targets/conversion/case/Roots.h"
#include "src/targets/conversion/export/TestFile.h"

#include "llvm/ADT/Sequence.h"
#include "llvm/Support/raw_ostream.h"

using namespace llvm;
using namespace rollfuzz;
using namespace rollfuzz::exporter;
using std::string;

namespace {
/// Prints the input, or with `origins` the model. There, one cast for each
/// operand that needs it takes the place of all replacements and casts.
struct IRWriter {
  const PlainIR &ir;
  const std::set<OpKind> &registered;
  const std::map<Id, Origin> *origins;
  raw_ostream &out;
  int castCount = 0;

  static string name(Id value) { return "%" + itostr(value); }
  string typeOf(Id value) const { return typeNames(ir.values[value].type); }

  string use(Id value, int indent) {
    if (!origins)
      return name(value);
    auto [sources, isPartial] = origins->at(value);
    if (sources.size() == 1 && sources[0] >= 0 && !isPartial &&
        typeOf(sources[0]) == typeOf(value))
      return name(sources[0]);
    auto writeCast = [&](const string &result, ArrayRef<string> inputs,
                         ArrayRef<string> from, const string &to) {
      out.indent(indent) << result << " = " << opLiteral(OpKind::Cast) << '('
                         << join(inputs, ", ") << ") : (" << join(from, ", ")
                         << ") -> (" << to << ")\n";
    };
    string result = "%cast" + itostr(castCount++);
    std::vector<string> inputs, types;
    for (Id source : sources) {
      inputs.push_back(source < 0 ? result + "_dropped" : name(source));
      types.push_back(typeOf(source < 0 ? value : source));
      if (source < 0)
        writeCast(inputs.back(), {}, {}, types.back());
    }
    if (sources.empty()) {
      inputs = {result};
      types = {typeOf(value)};
    }
    writeCast(isPartial ? result + ", " + result + "_rest" : result, inputs,
              types, typeOf(value) + (isPartial ? ", i1" : ""));
    return result;
  }

  void writeRegion(Id region, int indent) {
    out << "{\n";
    for (Id id : ir.blocksIn(region)) {
      out.indent(indent) << "^b" << id << '(';
      interleaveComma(idsOf(ir.blocks[id].arguments), out, [&](Id each) {
        out << name(each) << ": " << typeOf(each);
      });
      out << "):\n";
      writeBlock(id, indent + 2);
    }
    out.indent(indent) << '}';
  }

  void writeOp(const PlainOp &op, int indent) {
    std::vector<string> operands;
    for (Id value : ir.list(op.operands))
      operands.push_back(use(value, indent));
    out.indent(indent) << join(map_range(idsOf(op.results), name), ", ")
                       << (op.results.size ? " = " : "") << opLiteral(op.kind)
                       << '(' << join(operands, ", ") << ')';
    if (op.successors.size) {
      interleaveComma(ir.list(op.successors), out << '[',
                      [&](Id block) { out << "^b" << block; });
      out << ']';
    }
    string state = stateEntries(op.kind, op.traits);
    string properties = inherentEntries(op.kind, op.traits);
    if (properties.empty() && op.kind != OpKind::Ret &&
        !registered.count(op.kind))
      std::swap(state, properties);
    if (!properties.empty())
      out << " <{" << properties << "}>";
    if (op.regions.size) {
      interleaveComma(idsOf(op.regions), out << " (",
                      [&](Id region) { writeRegion(region, indent); });
      out << ')';
    }
    if (string rest = joinEntries({state, attributeEntries(op.traits)});
        !rest.empty())
      out << " {" << rest << '}';
    out << " : (" << typeNames(ir.typesOf(ir.list(op.operands))) << ") -> ("
        << typeNames(ir.typesOf(idsOf(op.results))) << ") loc(\"op"
        << op.traits.location << "\")\n";
  }

  void writeBlock(Id block, int indent) {
    for (Id id : ir.opsIn(block))
      if (const PlainOp &op = ir.ops[id];
          !origins ||
          !(op.erased || op.kind == OpKind::Cast || op.kind == OpKind::Bridge))
        writeOp(op, indent);
  }
};

class TestWriter {
public:
  explicit TestWriter(const Scenario &scenario) : scenario(scenario) {
    script.prune();
    // A registered op has no properties, which some findings are about.
    if (!scenario.shows(
            [](const Signature &each) { return each.what == "ir-properties"; }))
      for (OpKind kind : script.holdBlocks)
        if (kind <= OpKind::E || kind == OpKind::Top)
          registered.insert(kind);
  }

  string write() {
    // An allocator would give every round the same addresses.
    bool hasRounds = !scenario.allowsRollback && !scenario.endsInAbort &&
                     scenario.opSlots.empty() && !scenario.reusesBlocks;
    out << (hasRounds
                ? "using RollbackTest = Rounds;\nINSTANTIATE_TEST_SUITE_P("
                  "Round, RollbackTest, testing::Range(0, 32));\n\nTEST_P"
                : "using RollbackTest = Replay;\n\nTEST_F")
        << "(RollbackTest, LeavesNoTrace) {\n  parse(/*ssa=*/"
        << braced(registered,
                  [](OpKind kind) { return opLiteral(kind).erase(1, 3); })
        << ", ";
    writeIR(input.payload, nullptr);
    out << ");\n";
    if (options.detached)
      out << "  (root = " << script.anyOp(top) << ")->remove();\n";
    writeLines(script.input, 2);
    for (auto [index, recipe] : enumerate(input.converters))
      writeConverter("  types" + utostr(index), recipe);
    writePatterns();
    writeTarget();
    writeConfig();
    writeConversion();
    return text + "}\n";
  }

private:
  void writeIR(const PlainIR &ir, const std::map<Id, Origin> *origins) {
    out << "R\"mlir(\n";
    IRWriter{ir, registered, origins, out}.writeBlock(PlainIR::kOuterBlock, 4);
    out << "  )mlir\"";
  }

  void writeLines(ArrayRef<Line> lines, int indent) {
    for (const Line &line : lines)
      out.indent(indent) << line.text << ";\n";
  }

  void writeConverter(StringRef name, const ConverterRecipe &recipe) {
    bool isSparse = recipe.style == RuleStyle::Sparse;
    out << "  TypeConverter " << name.trim() << ";\n";
    if (!isSparse)
      out << name << ".addConversion([](Type type) { return type; });\n";
    for (auto [index, to] : enumerate(recipe.rules))
      if (auto type = static_cast<TypeKind>(index); recipe.isFlattened(type))
        out << "  flattenTuples(" << name.trim() << ");\n";
      else if (isSparse ? to.has_value() : !recipe.keeps(type))
        out << "  addRule(" << name.trim() << ", " << kTypeWords[index]
            << (to ? ", std::vector<Type>" + typeList(*to) : "") << ");\n";
    if (recipe.style == RuleStyle::ByValue)
      out << name
          << ".addConversion([](Value) { return std::optional<Type>(); });\n";
    if (recipe.keepsOdd)
      out << name << ".addConversion(keepOddValues);\n";
    auto materialize = [&](const char *end, Materializer how, const char *by) {
      if (how != Materializer::Missing && !options.keepCasts)
        out << name << ".add" << end << "Materialization("
            << (how == Materializer::Builds ? by : "refuseValue") << ");\n";
    };
    materialize("Source", recipe.source, "buildValue");
    materialize("Target", recipe.target, "buildValues");
  }

  static string patternName(int pattern) {
    return (pattern % 2 ? "rehearsal" : "pattern") + itostr(pattern / 2);
  }

  void writePattern(int pattern, bool checksUndo) {
    const PatternRecipe &recipe = input.patterns[pattern / 2];
    bool converts = input.converterOf(recipe) != nullptr;
    auto own = make_filter_range(script.steps, [&](const exporter::Step &step) {
      return step.pattern == pattern;
    });
    std::vector<string> fields;
    if (recipe.plain)
      fields.emplace_back("isPlain = true");
    if (recipe.recursive)
      fields.emplace_back("isRecursive = true");
    if (!recipe.declaredOps().empty())
      fields.push_back("generates = " +
                       braced(recipe.declaredOps(), opLiteral));
    // With a converter, a pattern that makes no call can have casts to undo.
    if (checksUndo && (converts || any_of(own, [](const exporter::Step &step) {
                         return !step.kept;
                       })))
      fields.emplace_back("checksUndo = true");
    out << (fields.empty() && own.empty()
                ? "  "
                : "  auto &" + patternName(pattern) + " = ")
        << "pattern(" << (recipe.root ? opLiteral(*recipe.root) : "\"\"")
        << (converts ? ", &types" + itostr(*recipe.converter) : "") << ");\n";
    for (const string &field : fields)
      out << "  " << patternName(pattern) << '.' << field << ";\n";
  }

  /// With rollback off, a pattern may not fail halfway.
  bool exitsAfter(const exporter::Step &step) const {
    return step.isCutShort && !scenario.allowsRollback && !scenario.endsInAbort;
  }

  void writePatterns() {
    bool checksUndo =
        !scenario.recording.ended && scenario.shows([](const Signature &each) {
          return each.oracle == Oracle::Snapshot && each.isUnrestoredIR();
        });
    if (scenario.foldsFreely)
      script.folded.clear();
    if (scenario.foldsFreely || !script.folded.empty())
      out << "  allowFolds("
          << braced(script.folded, [](const string &op) { return "&" + op; })
          << ");\n";
    if (checksUndo && options.folding == Folding::Before)
      for (OpKind kind : script.foldedToConstants)
        out << "  checkUndoOfFold(" << opLiteral(kind) << ");\n";
    // Earlier patterns win ties, and a rehearsal goes before its pattern.
    auto order = to_vector(seq<int>(input.patterns.size()));
    sort(order, [&](int left, int right) {
      return std::pair(input.patterns[right].benefit, left) <
             std::pair(input.patterns[left].benefit, right);
    });
    for (int index : order) {
      if (input.patterns[index].rehearse)
        writePattern(2 * index + 1, checksUndo);
      writePattern(2 * index, checksUndo);
    }
    for (const exporter::Step &step : script.steps) {
      out << "  step(" << patternName(step.pattern) << ", " << step.root
          << ", [&](Operation *op, Operands operands, Rewriter &r) {\n";
      writeLines(step.lines, 4);
      if (exitsAfter(step))
        out << "    _exit(0); // The driver has got past its crash.\n";
      out << "    return " << (step.succeeds ? "success" : "failure")
          << "();\n  });\n";
    }
  }

  string callbackFor(Legality rule) const {
    if (rule == Legality::Legal || rule == Legality::Illegal)
      return string("[](Operation *) { return ") +
             (rule == Legality::Legal ? "true" : "false") + "; }";
    return rule == Legality::ByTypes && !input.converters.empty()
               ? "byTypes(types0)"
               : "byState";
  }

  /// The case's rules; this mirrors the target that a run builds.
  void writeTarget() {
    static constexpr std::array kAdders{"", "Legal", "Illegal",
                                        "DynamicallyLegal", "DynamicallyLegal"};
    const TargetRecipe &recipe = input.target;
    for (auto [index, rule] : enumerate(recipe.ops)) {
      auto kind = static_cast<OpKind>(index);
      string name = "(name(" + opLiteral(kind) + ")";
      if (recipe.layered && (rule.legality == Legality::Legal ||
                             rule.legality == Legality::Illegal))
        out << "  target.addDynamicallyLegalOp" << name << ", "
            << callbackFor(rule.legality == Legality::Legal ? Legality::Illegal
                                                            : Legality::Legal)
            << "); // Overruled.\n";
      if (rule.legality != Legality::Unknown)
        out << "  target.add" << nameIn(kAdders, rule.legality) << "Op" << name
            << (rule.legality >= Legality::ByState
                    ? ", " + callbackFor(rule.legality)
                    : "")
            << ");\n";
      // The checks that follow ask the target, so they would share its mistake.
      if (recipe.layered && rule.legality == Legality::Illegal)
        out << "  for (Operation *op : findAll(" << opLiteral(kind)
            << "))\n    EXPECT_TRUE(target.isIllegal(op));\n";
      if (rule.hasVeto())
        out << "  target.addDynamicallyLegalOp" << name << ", vetoNote);\n";
      if (rule.heedsParent())
        out << "  target.addDynamicallyLegalOp" << name << ", vetoParent);\n";
      if (recipe.recursionOf(kind) != Recursion::Never)
        out << "  target.markOpRecursivelyLegal" << name << ", "
            << (recipe.recursionOf(kind) == Recursion::Always
                    ? "{}"
                    : "[](Operation *op) { return !op->hasAttr(\"note\"); }")
            << ");\n";
    }
    if (recipe.dialect != Legality::Unknown)
      out << "  target.add" << nameIn(kAdders, recipe.dialect) << "Dialect("
          << (recipe.dialect >= Legality::ByState
                  ? callbackFor(recipe.dialect) + ", "
                  : "")
          << "\"rf\", \"func\", \"ub\");\n";
    if (recipe.others != Legality::Unknown)
      out << "  target.markUnknownOpDynamicallyLegal("
          << callbackFor(recipe.others) << ");\n";
    if (StringRef(text).contains("\"rf.illegal\""))
      out << "  target.addIllegalOp(name(\"rf.illegal\"));\n";
  }

  void writeConfig() {
    auto set = [&](bool holds, const char *assignment) {
      if (holds)
        out << "  config." << assignment << ";\n";
    };
    if (options.listener)
      out << "  RewriterBase::Listener listener;\n";
    set(options.listener, "listener = &listener");
    set(!options.noSets && options.mode == Mode::Partial,
        "unlegalizedOps = &reported");
    set(!options.noSets && options.mode == Mode::Analysis,
        "legalizableOps = &reported");
    set(options.folding == Folding::After,
        "foldingMode = DialectConversionFoldingMode::AfterPatterns");
    set(options.folding == Folding::Never,
        "foldingMode = DialectConversionFoldingMode::Never");
    set(options.keepCasts, "buildMaterializations = false");
    set(options.labelCasts, "attachDebugMaterializationKind = true");
    set(!scenario.allowsRollback, "allowPatternRollback = false");
  }

  void writeConversion() {
    static constexpr std::array kDrivers{"Partial", "Full", "Analysis"};
    size_t start = text.size();
    bool exits = any_of(script.steps, [&](const exporter::Step &step) {
      return exitsAfter(step);
    });
    if (!scenario.endsInAbort && !exits) {
      writeExpectations();
      writeConclusion();
    }
    string checks = text.substr(start);
    text.resize(start);
    auto reads = [&](StringRef name) {
      return StringRef(checks).contains(name);
    };
    if (reads("before)"))
      out << "  std::string before = print(root);\n";
    if (reads("errors >"))
      out << "  int errors = 0;\n  ScopedDiagnosticHandler handler(&context, "
             "[&](Diagnostic &) { ++errors; });\n";
    if (!scenario.opSlots.empty())
      out << "  OpAllocator opAllocator(&context, /*plan=*/"
          << braced(scenario.opSlots, itostr) << ");\n";
    if (scenario.reusesBlocks)
      out << "  BlockAllocator blockAllocator;\n";
    Ids roots = Roots(input).ops;
    auto named = [](Id op) { return "ops[" + itostr(op) + "]"; };
    string call = string("apply") + nameIn(kDrivers, options.mode) +
                  "Conversion(" +
                  (roots.size() == 1 ? named(roots[0]) : braced(roots, named)) +
                  ", target, start(), config)";
    if (scenario.endsInAbort)
      out << "  EXPECT_DEATH((void)" << call << ", \"LLVM ERROR\");\n";
    else if (exits)
      out << "  EXPECT_EXIT(((void)" << call
          << ", _exit(0)),\n              testing::ExitedWithCode(0), \"\");\n";
    else
      out << (reads("(result)") ? "  LogicalResult result = " : "  (void)")
          << call << ";\n"
          << checks;
  }

  void expectAnswers(size_t number, const ConverterRecipe &recipe) {
    for (auto [index, type] : enumerate(kTypeWords))
      out << "  EXPECT_TRUE("
          << (recipe.convert(static_cast<TypeKind>(index)) ? "succeeded"
                                                           : "failed")
          << "(types" << number << ".convertType(" << type << ", answers)));\n";
  }

  void expectLegality(const PlainIR &model) {
    Ids exempt;
    for (Id op : model.liveOps())
      if (model.ops[op].sheltered || isVetoedByParent(input, model, op) ||
          (options.noSets && options.mode == Mode::Partial &&
           standingOf(input, model, op) == Standing::Unknown))
        exempt.push_back(model.ops[op].traits.location);
    // With rollback off, a failure leaves the ops that it did not get to.
    out << (scenario.allowsRollback ? "" : "  if (succeeded(result))\n  ")
        << "  expectLegalized(/*exempt=*/" << braced(exempt, locationOf)
        << ");\n";
  }

  void writeExpectations() {
    const std::optional<PlainIR> &model = scenario.recording.output;
    bool leftIllegal = scenario.shows(Oracle::Outcome, "op-not-legalized");
    bool gaveUp = scenario.finding.trigger ==
                  nameIn(kTriggerExplanations, Trigger::ConversionFailed);
    if (model && scenario.allowsRollback && (leftIllegal || gaveUp))
      out << "  // A sound driver may refuse the conversion.\n"
             "  if (failed(result) && print(root) == before)\n    return;\n";
    // In the first two cases a sound driver takes another way than this run, so
    // the model does not say what it gives.
    if (scenario.finding.signature.is(Oracle::Converter, "types")) {
      out << "  SmallVector<Type> answers;\n";
      for (auto [number, recipe] : enumerate(input.converters))
        expectAnswers(number, recipe);
    } else if (model && leftIllegal) {
      expectLegality(*model);
    } else if (model) {
      out << "  expectIR(";
      writeIR(*model, &scenario.recording.origins);
      // In a graph region, the patterns' own casts may form a cycle.
      out << (count(*model, OpKind::Cast) ? ", /*allowsCycles=*/true" : "")
          << ");\n";
    } else if (scenario.recording.ended) {
      out << (options.mode == Mode::Analysis
                  ? "  ASSERT_EQ(print(root), before);\n"
                  : "  if (failed(result)) {\n"
                    "    ASSERT_EQ(print(root), before);\n  }\n");
    }
  }

  static size_t count(const PlainIR &ir, OpKind kind) {
    return count_if(ir.liveOps(),
                    [&](Id op) { return ir.ops[op].kind == kind; });
  }

  /// What a comparison that looks through casts does not show.
  void writeConclusion() {
    const std::optional<PlainIR> &model = scenario.recording.output;
    if (scenario.shows(Oracle::Outcome, "status"))
      out << "  EXPECT_EQ(failed(result), errors > 0);\n";
    if (scenario.shows(Oracle::Outcome, "marker-left"))
      out << "  for (Operation *op : findAll(" << opLiteral(OpKind::Cast)
          << "))\n    EXPECT_LE(op->getAttrs().size() - op->hasAttr(\"note\"), "
          << int{options.labelCasts} << "u);\n";
    OpKind unwanted = options.keepCasts ? OpKind::Bridge : OpKind::Cast;
    if (model && scenario.shows(Oracle::Outcome, "materialization"))
      out << "  EXPECT_TRUE(failed(result) || findAll(" << opLiteral(unwanted)
          << ").size() <= " << count(*model, unwanted) << ");\n";
    if (scenario.shows(Oracle::Snapshot, "owned-region"))
      out << "  EXPECT_TRUE(ownedRegions.back().hasOneBlock());\n";
    out << "  expectValid();\n";
    if (options.reconcile)
      out << "  expectReconciled();\n";
  }

  const Scenario &scenario;
  const Case &input = scenario.input;
  const Options &options = input.options;
  Id top = input.payload.blocks[PlainIR::kOuterBlock].firstOp;
  Script script = scenario.recording.script;
  std::set<OpKind> registered;
  string text;
  raw_string_ostream out{text};
};
} // namespace

string exporter::writeTest(const Scenario &scenario) {
  return TestWriter(scenario).write();
}
