#include "src/targets/conversion/export/TestFile.h"

#include "src/driver/known/DeadRegion.h"

#include "src/support/Fault.h"
#include "src/support/Version.h"
#include "src/targets/conversion/case/Printer.h"
#include "src/targets/conversion/case/Roots.h"
#include "src/targets/conversion/export/Helpers.h"
#include "src/targets/conversion/export/Spelling.h"

using namespace llvm;
using namespace rollfuzz;
using namespace rollfuzz::exporter;
using std::string;

static constexpr StringLiteral kIncludes = R"(
#include "mlir/AsmParser/AsmParser.h"
#include "mlir/IR/BuiltinOps.h"
#include "mlir/IR/RegionKindInterface.h"
#include "mlir/IR/Verifier.h"
#include "mlir/Interfaces/FunctionInterfaces.h"
#include "mlir/Transforms/DialectConversion.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/SourceMgr.h"
#include "gtest/gtest.h"

#include <set>
#include <unistd.h>

using namespace mlir;

namespace rollback_test {

)";

static constexpr StringLiteral kParsing =
    R"(  MLIRContext context(MLIRContext::Threading::DISABLED);
  context.printOpOnDiagnostic(false);
  context.loadDialect<TestDialect>();
  llvm::SourceMgr sources;
  sources.AddNewSourceBuffer(llvm::MemoryBuffer::getMemBuffer(input), SMLoc());
  Block parsed;
  ASSERT_TRUE(succeeded(parseAsmSourceFile(sources, &parsed, &context)));
  Operation *top = &parsed.front();
  top->remove();
)";

static constexpr StringLiteral kTestOpening =
    "TEST(DialectConversionRollback, LeavesNoTrace) {\n";

static constexpr StringLiteral kRoundsOpening =
    R"(/// With rollback off, the order in which the driver erases casts depends on
/// their addresses. Each round keeps its IR alive, so the next gets others.
static void checkInRounds(int rounds) {
)";

namespace {
struct OpClass {
  const char *opName, *className, *traits, *members = "";
};
} // namespace

static constexpr OpClass kOpClasses[] = {
    {"rf.top", "TopOp",
     ", OpTrait::NoTerminator, OpTrait::IsIsolatedFromAbove"},
    {"rf.a", "AOp", ", OpTrait::NoTerminator"},
    {"rf.b", "BOp", ", OpTrait::NoTerminator"},
    {"rf.c", "COp", ", OpTrait::NoTerminator"},
    {"rf.d", "DOp", ", OpTrait::NoTerminator"},
    {"rf.e", "EOp", ", OpTrait::NoTerminator"},
    {"rf.graph", "GraphOp",
     ", OpTrait::NoTerminator, RegionKindInterface::Trait",
     "  static RegionKind getRegionKind(unsigned) { return RegionKind::Graph; "
     "}\n"},
    {"rf.br", "BranchOp", ", OpTrait::IsTerminator"},
    {"rf.ret", "ReturnOp", ", OpTrait::IsTerminator"},
    {"rf.const", "ConstantOp",
     ", OpTrait::ZeroOperands, OpTrait::OneResult, OpTrait::ConstantLike",
     "  LogicalResult fold(ArrayRef<Attribute>, SmallVectorImpl<OpFoldResult> "
     "&results) {\n"
     "    int64_t state = propertiesOf(*this).state;\n"
     "    results.push_back(Builder(getContext()).getI64IntegerAttr(state));\n"
     "    return success();\n  }\n"},
    {"rf.func", "FunctionOp",
     ", OpTrait::NoTerminator, OpTrait::IsIsolatedFromAbove, "
     "SymbolOpInterface::Trait, ArgAndResultAttrsOpInterface::Trait, "
     "CallableOpInterface::Trait, FunctionOpInterface::Trait",
     R"(  /// A symbol would need a table around it.
  static OperationName::VerifyInvariantsFn getVerifyInvariantsFn() {
    return [](Operation *) { return success(); };
  }
  FunctionType getFunctionType() {
    auto type = (*this)->getAttrOfType<TypeAttr>("function_type");
    return cast<FunctionType>(type.getValue());
  }
  void setFunctionTypeAttr(TypeAttr type) {
    (*this)->setAttr("function_type", type);
  }
  ArrayRef<Type> getArgumentTypes() { return getFunctionType().getInputs(); }
  ArrayRef<Type> getResultTypes() { return getFunctionType().getResults(); }
  Region *getCallableRegion() { return &(*this)->getRegion(0); }
  ArrayAttr getArgAttrsAttr() {
    return (*this)->getAttrOfType<ArrayAttr>("arg_attrs");
  }
  void setArgAttrsAttr(ArrayAttr all) { (*this)->setAttr("arg_attrs", all); }
  Attribute removeArgAttrsAttr() { return (*this)->removeAttr("arg_attrs"); }
  ArrayAttr getResAttrsAttr() { return {}; }
  void setResAttrsAttr(ArrayAttr) {}
  Attribute removeResAttrsAttr() { return {}; }
)"},
    {"rf.bridge", "BridgeOp", ""},
    {"rf.illegal", "IllegalOp", ""},
};

/// The dialect, with the ops that `code` names.
static string writeDialect(StringRef code, bool hasConstants) {
  string text;
  raw_string_ostream out(text);
  SmallVector<StringRef> classes;
  for (const OpClass &op : kOpClasses) {
    string name = stringLiteral(op.opName);
    if (!code.contains(name))
      continue;
    classes.push_back(op.className);
    out << "struct " << op.className << " : TestOp<" << op.className
        << op.traits << "> {\n  using TestOp::TestOp;\n"
        << "  static StringRef getOperationName() { return " << name << "; }\n"
        << op.members << "};\n\n";
  }
  out << "struct TestDialect : Dialect {\n"
         "  explicit TestDialect(MLIRContext *context)\n"
         "      : Dialect(\"rf\", context, TypeID::get<TestDialect>()) {\n"
         "    addOperations<"
      << join(classes, ", ")
      << ">();\n  }\n"
         "  static StringRef getDialectNamespace() { return \"rf\"; }\n";
  if (hasConstants)
    out << "  Operation *materializeConstant(OpBuilder &builder, Attribute "
           "value, Type type, Location location) override {\n"
           "    return buildConstant(builder, value, type, location);\n  }\n";
  out << "};\n\n";
  return wrapCode(text);
}

bool Scenario::shows(function_ref<bool(const Signature &)> holds) const {
  return holds(finding.signature) || any_of(finding.followers, holds);
}

bool Scenario::showsOutcome(StringRef what) const {
  return shows(
      [&](const Signature &each) { return each.is(Oracle::Outcome, what); });
}

static bool isUnrestoredAttempt(const Signature &signature) {
  return signature.oracle == Oracle::Snapshot && signature.isUnrestoredIR();
}

static bool needsCheckedBuild(const Signature &signature) {
  return signature.is(Oracle::Sanity, "assertion") ||
         signature.is(Oracle::Sanity, "use-after-free") ||
         signature == known::DeadRegion::kSignature;
}

namespace {
class FileWriter {
public:
  explicit FileWriter(const Scenario &scenario)
      : scenario(scenario), input(scenario.input),
        source(spell(scenario.recording.script)),
        namesLate(input.options.mode == Mode::Analysis &&
                  !source.input.empty()),
        watches(!scenario.recording.ended &&
                scenario.shows(isUnrestoredAttempt)),
        watchesFolds(watches && input.options.folding == Folding::Before &&
                     !scenario.recording.script.foldedToConstants.empty()) {
    for (auto [index, recipe] : enumerate(input.patterns))
      for (int rehearsal = 0; rehearsal <= recipe.rehearse.has_value();
           ++rehearsal)
        patterns.push_back(2 * index + rehearsal);
    // Earlier patterns win ties, and a rehearsal goes before its pattern.
    auto order = [&](int pattern) {
      return std::pair(-recipeOf(pattern).benefit, pattern ^ 1);
    };
    sort(patterns,
         [&](int left, int right) { return order(left) < order(right); });
  }

  /// Everything that follows the dialect.
  string write() {
    writeNames();
    writeFolder();
    for (int pattern : patterns)
      writePattern(pattern);
    text = wrapCode(text);
    writeTest();
    return text;
  }

  bool folds() const { return scenario.foldsFreely || !source.folded.empty(); }

private:
  const PatternRecipe &recipeOf(int pattern) const {
    return input.patterns[pattern / 2];
  }
  static string classOf(int pattern) {
    return (pattern % 2 ? "Rehearsal" : "Pattern") + itostr(pattern / 2);
  }

  void writeNames() {
    if (!source.declarations.empty())
      out << "// The IR that the patterns refer to. An input op `opN` is at "
             "loc(\"opN\").\n"
          << source.declarations << '\n';
    if (source.input.empty())
      return;
    if (namesLate)
      out << "static Operation *namedRoot;\n\n"
             "/// An analysis may work on a clone, so the patterns call this.\n"
             "static void nameInput(Operation *root) {\n"
             "  if (std::exchange(namedRoot, root))\n    return;\n";
    else
      out << "static void nameInput(Operation *root) {\n";
    out << source.input << "}\n\n";
  }

  void writeFolder() {
    out << "static LogicalResult foldOp(Operation *op, "
           "SmallVectorImpl<OpFoldResult> &results) {\n";
    if (!folds()) {
      out << "  return failure();\n}\n\n";
      return;
    }
    if (namesLate)
      out << "  nameInput(outermost(op));\n";
    if (!scenario.foldsFreely)
      out << "  if (op != " << join(source.folded, " && op != ")
          << ")\n    return failure();\n";
    if (watchesFolds)
      out << "  if (propertiesOf(op).fold.starts_with(\"constant\"))\n"
             "    beforeFold[op] = {printAll(op)};\n";
    out << "  return foldAsAsked(op, results);\n}\n\n";
  }

  /// The arguments that a pattern and its watchers are constructed with.
  string argumentsOf(int pattern, const string &benefit,
                     const char *context) const {
    const PatternRecipe &recipe = recipeOf(pattern);
    string arguments =
        (recipe.root ? opLiteral(*recipe.root) : "MatchAnyOpTypeTag()") + ", " +
        benefit + ", " + context;
    if (!recipe.declaredOps().empty())
      arguments +=
          ", ArrayRef<StringRef>" + braced(recipe.declaredOps(), opLiteral);
    return arguments;
  }

  /// Watchers take the benefits on either side.
  int benefitOf(int pattern) const {
    int rank = patterns.end() - find(patterns, pattern);
    return watches ? 3 * rank : rank;
  }
  static string benefit(int number) { return "/*benefit=*/" + itostr(number); }
  bool hasConverter(int pattern) const {
    return recipeOf(pattern).converter && !recipeOf(pattern).plain;
  }

  void writePattern(int pattern) {
    const PatternRecipe &recipe = recipeOf(pattern);
    const char *base = recipe.plain ? "RewritePattern" : "ConversionPattern";
    bool converts = hasConverter(pattern);
    out << "struct " << classOf(pattern) << " : " << base << " {\n  "
        << classOf(pattern) << "(MLIRContext *context"
        << (converts ? ", const TypeConverter &converter" : "")
        << ")\n      : " << base << '(' << (converts ? "converter, " : "")
        << argumentsOf(pattern, benefit(benefitOf(pattern)), "context")
        << (recipe.recursive ? ") {\n    setHasBoundedRewriteRecursion();\n  }"
                             : ") {}")
        << "\n\n  LogicalResult\n  matchAndRewrite(Operation *op, "
        << (recipe.plain    ? ""
            : kIsModernMlir ? "ArrayRef<ValueRange> operands, Conversion"
                            : "ArrayRef<Value> operands, Conversion")
        << "PatternRewriter &rewriter) const override {\n";
    if (namesLate)
      out << "    nameInput(outermost(op));\n";
    for (auto [index, step] : enumerate(source.steps))
      if (step.pattern == pattern)
        out << "    if (takeStep(" << index + 1 << ", op, " << step.root
            << ")) {\n"
            << step.code << "    }\n";
    out << "    return failure();\n  }\n};\n\n";
  }

  string addPatterns() const {
    string code = "\n  RewritePatternSet patterns(&context);\n";
    raw_string_ostream lines(code);
    if (watchesFolds)
      for (OpKind kind : scenario.recording.script.foldedToConstants)
        lines << "  patterns.add<ExpectRestored>(&beforeFold, "
              << opLiteral(kind) << ", " << benefit(3 * patterns.size() + 2)
              << ", &context);\n";
    for (int pattern : patterns) {
      lines << "  patterns.add<" << classOf(pattern) << ">(&context"
            << (hasConverter(pattern)
                    ? ", converter" + itostr(*recipeOf(pattern).converter)
                    : "")
            << ");\n";
      // With a converter, a pattern that makes no call can have casts to undo.
      bool isUndone = hasConverter(pattern) ||
                      any_of(source.steps, [&](const Source::Step &step) {
                        return step.pattern == pattern && !step.kept;
                      });
      if (!watches || !isUndone)
        continue;
      string snapshots = "before" + classOf(pattern);
      lines << "  Snapshots " << snapshots << ";\n";
      for (auto [watcher, offset] :
           {std::pair("TakeSnapshot", 1), std::pair("ExpectRestored", -1)})
        lines << "  patterns.add<" << watcher << ">(&" << snapshots << ", "
              << (recipeOf(pattern).root ? "" : string(watcher) + "::")
              << argumentsOf(pattern, benefit(benefitOf(pattern) + offset),
                             "&context")
              << ");\n";
    }
    return wrapCode(code);
  }

  string convert(StringRef expectations) const {
    static constexpr std::array kDrivers{"applyPartialConversion",
                                         "applyFullConversion",
                                         "applyAnalysisConversion"};
    string code = "  FrozenRewritePatternSet frozen(std::move(patterns));\n\n";
    raw_string_ostream lines(code);
    if (expectations.contains("before)"))
      lines << "  std::string before = printAll(root);\n";
    if (expectations.contains("errors.count"))
      lines << "  ErrorCounter errors(&context);\n";
    lines << "  TimeLimit limit(/*seconds=*/10);\n";
    if (!scenario.reuse.opSlots.empty())
      lines << "  OpAllocator opAllocator(&context, /*plan=*/"
            << braced(scenario.reuse.opSlots, itostr) << ");\n";
    if (scenario.reuse.reusesBlocks)
      lines << "  BlockAllocator blockAllocator;\n";
    Roots roots(input);
    bool hasOthers = roots.scope != kNone;
    if (hasOthers)
      lines << "  SmallVector<Operation *> roots"
            << braced(roots.ops,
                      [&](Id op) {
                        const PlainOp &root = input.payload.ops[op];
                        return "findOp(root, " + opLiteral(root.kind) + ", " +
                               locationLiteral(root.traits.location) + ")";
                      })
            << ";\n";
    string call = string(nameIn(kDrivers, input.options.mode)) +
                  (hasOthers ? "(roots" : "(top") + ", target, frozen, config)";
    if (scenario.endsInAbort)
      lines << "  EXPECT_DEATH((void)" << call << ", \"LLVM ERROR\");\n\n";
    else
      lines << (expectations.contains("(result)") ? "  LogicalResult result = "
                                                  : "  (void)")
            << call << ";\n\n";
    return wrapCode(code);
  }

  /// An allocator would give every round the same addresses.
  bool needsRounds() const {
    return !scenario.allowsRollback && !scenario.endsInAbort &&
           scenario.reuse.opSlots.empty() && !scenario.reuse.reusesBlocks;
  }

  void writeTest() {
    bool hasIllegalOp = StringRef(text).contains("createIllegalOp(");
    bool hasConstants = folds() || StringRef(text).contains("constants.");
    out << (needsRounds() ? kRoundsOpening : kTestOpening)
        << "  const char *input = R\"mlir(\n"
        << printIR(input.payload) << ")mlir\";\n"
        << kParsing
        << (input.options.detached
                ? "  Operation *root = top;\n"
                : "  ModuleOp root = ModuleOp::create(top->getLoc());\n"
                  "  root.push_back(top);\n");
    if (!source.input.empty())
      out << (namesLate ? "  namedRoot = nullptr;\n" : "  nameInput(root);\n");
    if (!source.steps.empty())
      out << "  stepsTaken = 0;\n";
    if (hasConstants)
      out << "  constants.clear();\n";
    string expectations =
        scenario.endsInAbort ? "" : writeExpectations(scenario);
    out << '\n'
        << writeSetUp(scenario, hasIllegalOp) << addPatterns()
        << convert(expectations) << expectations;
    if (needsRounds())
      out << "  if (rounds > 1 && !testing::Test::HasFailure())\n"
             "    checkInRounds(rounds - 1);\n";
    out << "  // Broken IR is not safe to destroy.\n"
           "  if (!testing::Test::HasFailure())\n    root->erase();\n}\n\n";
    if (needsRounds())
      out << kTestOpening << "  checkInRounds(/*rounds=*/32);\n}\n\n";
  }

  const Scenario &scenario;
  const Case &input;
  Source source;
  bool namesLate;
  /// The IR is compared before and after each attempt, or fold, that is undone.
  bool watches, watchesFolds;
  /// From the highest benefit down.
  std::vector<int> patterns;
  string text;
  raw_string_ostream out{text};
};
} // namespace

static string writeHeader(const Scenario &scenario, StringRef origin) {
  const Finding &finding = scenario.finding;
  string text =
      commentLine("A regression test for dialect conversion.") +
      commentLine("") +
      commentLine(string("On MLIR ") + kMlirRelease +
                  (activeFault >= 0 ? " with a planted fault, " : ", ") +
                  finding.summary + ".");
  for (const auto *lines : {&finding.details, &finding.consequences})
    for (const string &line : *lines)
      text += commentLine("  " + line);
  if (scenario.shows(needsCheckedBuild))
    text +=
        commentLine("It may show only with assertions or AddressSanitizer.");
  return text + commentLine("") +
         commentLine("Finding: " + finding.signature.text) +
         commentLine("Case: " + origin.str());
}

string exporter::writeTestFile(const Scenario &scenario, StringRef origin) {
  FileWriter writer(scenario);
  string code = writer.write();
  // The helpers name ops too, and the dialect needs helpers of its own.
  string folding = writer.folds() ? "buildConstant(" : "";
  code.insert(0,
              writeDialect(helpersFor(code + folding) + code, writer.folds()));
  return writeHeader(scenario, origin) + kIncludes.str() + helpersFor(code) +
         code + "} // namespace rollback_test\n" + allocatorHooksFor(code);
}
