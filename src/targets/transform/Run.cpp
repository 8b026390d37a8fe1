#include "src/targets/transform/Run.h"

#include "src/alloc/Pool.h"
#include "src/oracle/Traps.h"
#include "src/support/Files.h"
#include "src/targets/transform/Dialects.h"
#include "src/targets/transform/OlderSyntax.h"
#include "src/targets/transform/Runner.h"

#include "mlir/Dialect/Transform/Transforms/TransformInterpreterUtils.h"
#include "mlir/IR/BuiltinOps.h"
#include "mlir/Parser/Parser.h"
#include "llvm/ADT/ScopeExit.h"
#include "llvm/ADT/StringExtras.h"

using namespace mlir;
using namespace rollfuzz;
using namespace rollfuzz::handles;
using transform::TransformOpInterface;

namespace {
constexpr Reason kInvalidMutant{"invalid-mutant",
                                "a mutation left text that is not valid"},
    kInvalidHandle{"invalid-handle",
                   "the script gets away with the use of a consumed handle, so "
                   "its output means nothing"};

/// What every run in the process shares.
struct Environment {
  Environment() {
    loadDialects(context);
    context.printOpOnDiagnostic(false);
    context.getDiagEngine().registerHandler([this](Diagnostic &diagnostic) {
      if (diagnostic.getSeverity() == DiagnosticSeverity::Warning)
        return;
      auto place = diagnostic.getLocation()->findInstanceOf<FileLineColLoc>();
      diagnostics += llvm::utostr(place ? place.getLine() : 1) + ": " +
                     diagnostic.str() + "\n";
    });
  }

  static Environment &get() {
    static Environment &environment = *new Environment;
    return environment;
  }

  OwningOpRef<ModuleOp> parse(StringRef text, TransformOpInterface &entry) {
    diagnostics.clear();
    auto module =
        parseSourceString<ModuleOp>(text.str(), &context, Runner::kCaseName);
    if (!module) {
      diagnostics.clear();
      module = parseOlderSyntax(text, context);
    }
    if (module)
      entry = transform::detail::findTransformEntryPoint(*module, nullptr);
    return module;
  }

  MLIRContext context{MLIRContext::Threading::DISABLED};
  /// A line for each, which starts with its line number; and what the script
  /// printed.
  std::string diagnostics;
};

} // namespace

llvm::Error handles::checkSyntax(StringRef text, StringRef file) {
  Environment &environment = Environment::get();
  TransformOpInterface entry;
  if (environment.parse(text, entry) && entry)
    return llvm::Error::success();
  return makeError(file + ":" +
                   StringRef(environment.diagnostics).split('\n').first);
}

static std::string describeOutput(ModuleOp module, bool succeeded) {
  std::string text = Environment::get().diagnostics;
  llvm::raw_string_ostream out(text);
  out << (succeeded ? "success\n" : "failure\n");
  for (Operation &op : *module.getBody()) {
    if (isa<TransformOpInterface>(op))
      continue;
    op.print(out, OpPrintingFlags().useLocalScope());
    out << '\n';
  }
  return text;
}

/// Parsing frees nothing, so by itself it would put the payload where the first
/// run had it. These freed slots, taken last first, turn that order round.
static void freeSlotsForOps(size_t count) {
  Pool &pool = Pool::get();
  std::vector<void *> slots(count);
  for (void *&slot : slots)
    slot = pool.allocate(ObjectKind::Op, 1);
  for (void *slot : slots)
    pool.release(slot);
}

std::optional<RunOutput> handles::runScript(StringRef text,
                                            const RunSettings &settings,
                                            FindingLog &log) {
  Environment &environment = Environment::get();
  PoolScope pool(settings.reuse,
                 /*usesHeap=*/log.options.checks >= Checks::Sanitizer);
  if (settings.startsReversed)
    freeSlotsForOps(text.count('\n'));
  TransformOpInterface entry;
  OwningOpRef<ModuleOp> module = environment.parse(text, entry);
  Statistics &statistics = log.verdict.statistics;
  statistics.cases = 1;
  if (!entry) {
    log.verdict.abandon(kInvalidMutant);
    return std::nullopt;
  }

  Runner run(*module, text, settings, log, environment.diagnostics);
  llvm::scope_exit count(
      [&] { statistics.reuses += Pool::get().reuseCount(); });
  try {
    RefusalTrap trap([&](StringRef message, bool) {
      Operation *step = run.currentStep();
      log.record({Oracle::Sanity, slugOf(message),
                  "in-" + (step ? step->getName().stripDialect() : "set-up")},
                 Severity::Crash, [&](Finding &finding) {
                   finding.summary = "MLIR gave up: " + message.str();
                 });
    });
    LogicalResult result = transform::applyTransformNamedSequence(
        *module, entry, nullptr,
        transform::TransformOptions().enableExpensiveChecks(
            settings.expensiveChecks));
    if (settings.wantsOutput && run.isComparable())
      return RunOutput{describeOutput(*module, succeeded(result)),
                       std::move(run.bindings)};
    if (settings.wantsOutput && !log.root())
      log.verdict.abandon(kInvalidHandle);
  } catch (const RunEnded &) {
    // The reason is in the log. IR that is half rewritten cannot be destroyed.
    if (Operation *step = run.currentStep();
        step && (Pool::get().isFreed(step) || changesPayload(kindOf(step))))
      (void)module.release();
  }
  return std::nullopt;
}
