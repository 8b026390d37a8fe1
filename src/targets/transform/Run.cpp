#include "src/targets/transform/Run.h"

#include "src/alloc/Pool.h"
#include "src/interpreter/Observer.h"
#include "src/oracle/Traps.h"
#include "src/support/Files.h"
#include "src/targets/transform/Dialects.h"
#include "src/targets/transform/Model.h"
#include "src/targets/transform/OlderSyntax.h"
#include "src/targets/transform/Probe.h"
#include "src/targets/transform/StdoutCapture.h"

#include "mlir/Dialect/Transform/Transforms/TransformInterpreterUtils.h"
#include "mlir/IR/BuiltinOps.h"
#include "mlir/Parser/Parser.h"
#include "llvm/ADT/ScopeExit.h"
#include "llvm/ADT/StringExtras.h"

using namespace mlir;
using namespace rollfuzz;
using namespace rollfuzz::handles;
using transform::TransformOpInterface;
using transform::TransformState;

namespace {
constexpr Reason kMisuse{"misuse", "the script breaks a rule of the dialect"},
    kRewritesItself{"rewrites-itself",
                    "the script rewrites itself, which is beyond the model"},
    kInvalidMutant{"invalid-mutant", "a mutation left text that is not valid"},
    kOutOfFuel{"out-of-fuel", "nested loops or merges make the run too long"},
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
    auto module = parseSourceString<ModuleOp>(text.str(), &context, "case");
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

/// Follows the interpreter step by step, and tells the model.
class StepTracker : public Observer {
public:
  StepTracker(ModuleOp module, StringRef text, const RunSettings &settings,
              FindingLog &log)
      : probe(module, text), log(log), textSize(text.size()),
        isPrimary(settings.reuse.policy == ReusePolicy::Never),
        wantsOutput(settings.wantsOutput) {
    if (isPrimary && log.options.checks == Checks::All)
      model.emplace(probe.script(), probe, settings.expensiveChecks, log);
    log.addContext = [this](Finding &finding) {
      finding.op = steps.empty() ? "" : probe.nameOfStep(steps.back());
      finding.steps = this->log.verdict.trace;
    };
  }
  ~StepTracker() override {
    log.addContext = nullptr;
    log.enter("set-up");
  }

  DiagnosedSilenceableFailure runStep(TransformState &state,
                                      Operation *op) override;
  void leaveRegion(TransformState &state, Region *region) override;
  void hearReplaced(Operation *op, ValueRange values) override;
  void hearErased(Operation *op) override;
  void rewrite(ArrayRef<Operation *> ops) override;

  const Transform *currentStep() const {
    return steps.empty() ? nullptr : &probe.script().steps[steps.back()];
  }
  bool isComparable() const {
    return !hasDiverged && !(model && model->usedInvalidHandle);
  }

  std::string bindings;
  bool stoppedInRewrite = false;

private:
  /// Runs an event of the model, unless the model has been given up.
  void tell(function_ref<void()> event);
  void stopIfAsked() const {
    if (mustStop)
      log.stop();
  }
  /// For harm that would come before the step ends.
  void stopInRewriteIfAsked() {
    stoppedInRewrite = mustStop;
    stopIfAsked();
  }
  void spendFuel(const Mappings *state);
  void enterStep();
  void trace(const Twine &line) {
    std::vector<std::string> &lines = log.verdict.trace;
    lines.push_back((Twine(lines.size() + 1) + ". " +
                     std::string(2 * steps.size(), ' ') + line)
                        .str());
  }
  void traceHandles(const Handles &handles, const Mappings &state);
  void enterRegion(int body, const Mappings &state);
  void noteResults(const TransformState &state, Operation *op);

  Probe probe;
  FindingLog &log;
  const size_t textSize;
  const bool isPrimary, wantsOutput;
  std::optional<Model> model;
  /// Those that are running, outermost first.
  SmallVector<int> steps;
  std::optional<HangTimer> timer;
  size_t stepsRun = 0;
  bool hasDiverged = false, mustStop = false, lastStepFailed = false;
};
} // namespace

void StepTracker::tell(function_ref<void()> event) {
  if (!model)
    return;
  try {
    return event();
  } catch (const Diverged &) {
    // A thorough check lets the interpreter go on, to show the harm.
    mustStop = !log.options.thorough || log.options.stopsBeforeKnown;
  } catch (const RunEnded &) {
    mustStop = true;
  } catch (const Misuse &misuse) {
    log.verdict.misuse = misuse.what;
    log.verdict.abandon(kMisuse);
    mustStop = true;
  }
  hasDiverged = true;
  model.reset();
}

/// Nested loops and merges multiply, so a fuzzed run is cut short.
void StepTracker::spendFuel(const Mappings *state) {
  constexpr size_t kMostSteps = 600, kLongestHandle = 200;
  if (!isPrimary || (log.options.thorough && !hasDiverged))
    return;
  if (stepsRun > kMostSteps ||
      (state && llvm::any_of(state->held, [](const auto &held) {
         return held && held->size() > kLongestHandle;
       })))
    log.abandon(kOutOfFuel);
}

/// Has crashes, hangs and frees put down to the innermost step.
void StepTracker::enterStep() {
  constexpr size_t kBytesPerPatience = 16384;
  timer.emplace(log.options.hangMilliseconds *
                (1 + textSize / kBytesPerPatience));
  if (steps.empty())
    return;
  Pool::get().clock = steps.back();
  log.phase = "step";
  // An op's name is interned with a terminating null.
  // NOLINTNEXTLINE(bugprone-suspicious-stringview-data-usage)
  log.phaseSubject = currentStep()->name.data();
}

void StepTracker::traceHandles(const Handles &handles, const Mappings &state) {
  if (!log.options.explain)
    return;
  for (int handle : handles)
    if (const std::optional<Entities> &held = state.held[handle])
      trace(probe.nameOfHandle(handle) + " = " +
            probe.namesOf(probe.script().handles[handle].sort, *held));
}

void StepTracker::enterRegion(int body, const Mappings &state) {
  traceHandles(probe.script().bodies[body].arguments, state);
  model->regionEntered(body, state);
}

/// A result that depends on addresses then shows, though nothing prints it.
void StepTracker::noteResults(const TransformState &state, Operation *op) {
  const Transform &step = *currentStep();
  // What a region yielded may be freed by now, and only a twin would reuse it.
  if (!wantsOutput || runsRegions(step.kind))
    return;
  for (auto [handle, result] : llvm::zip(step.results, op->getResults()))
    bindings += probe.nameOfStep(steps.back()) + " gives " +
                probe.namesOf(probe.script().handles[handle].sort,
                              probe.read(state, result)) +
                "\n";
}

DiagnosedSilenceableFailure StepTracker::runStep(TransformState &state,
                                                 Operation *op) {
  std::optional<int> id = probe.stepOf(op);
  stopIfAsked();
  if (!id)
    log.abandon(kRewritesItself);
  ++stepsRun;
  spendFuel(nullptr);
  const Transform &step = probe.script().steps[*id];
  tell([&] {
    if (model->awaitsEntry())
      enterRegion(step.body, probe.copy(state));
  });
  stopIfAsked();
  if (log.options.explain && isPrimary && !hasDiverged)
    trace(probe.nameOfStep(*id));
  steps.push_back(*id);
  enterStep();
  tell([&] { model->stepBegins(*id); });
  stopIfAsked();

  std::optional<StdoutCapture> capture;
  if (step.name == "print")
    capture.emplace(Environment::get().diagnostics);
  DiagnosedSilenceableFailure result = apply(state, op);
  capture.reset();

  stopIfAsked();
  Status status = result.succeeded()              ? Status::Success
                  : result.isSilenceableFailure() ? Status::Silenceable
                                                  : Status::Definite;
  lastStepFailed = status == Status::Silenceable;
  tell([&] {
    Mappings mappings = probe.copy(state);
    if (log.options.explain && status != Status::Success)
      trace(lastStepFailed ? "fails silenceably" : "fails");
    traceHandles(step.results, mappings);
    model->stepEnds(status, mappings);
    spendFuel(&mappings);
  });
  if (status == Status::Success && !hasDiverged)
    noteResults(state, op);
  steps.pop_back();
  enterStep();
  stopIfAsked();
  return result;
}

void StepTracker::leaveRegion(TransformState &state, Region *region) {
  std::optional<int> body = probe.bodyOf(region);
  if (!body || steps.empty() || std::uncaught_exceptions())
    return;
  const Body &info = probe.script().bodies[*body];
  if (isPrimary && info.stepCount > 0 && lastStepFailed &&
      currentStep()->kind == Kind::Alternatives) {
    ++log.verdict.statistics.rollbacks;
    log.verdict.statistics.casesWithRealUndo = 1;
  }
  tell([&] {
    if (model->awaitsEntry()) {
      // No step ran: the region has none, or its arguments were refused.
      Mappings mappings = probe.copy(state);
      if (info.stepCount > 0 || !llvm::all_of(info.arguments, [&](int handle) {
            return mappings.held[handle].has_value();
          }))
        return;
      enterRegion(*body, mappings);
    }
    model->regionLeft();
  });
}

void StepTracker::hearReplaced(Operation *op, ValueRange values) {
  tell([&] {
    for (auto [result, value] : llvm::zip(op->getResults(), values)) {
      probe.remember(value);
      model->replaced(result.getImpl(), value.getImpl());
    }
    bool anyName = currentStep()->kind == Kind::Conversion;
    Operation *standIn = Probe::findStandIn(op, values, anyName);
    probe.remember(standIn);
    if (!standIn && llvm::is_contained(values, Value()))
      model->replacedByNull(op);
    model->replaced(op, standIn);
  });
}

void StepTracker::hearErased(Operation *op) {
  tell([&] {
    for (Value result : op->getResults())
      model->erased(result.getImpl());
    model->erased(op);
  });
  if (mustStop || op->getNumRegions() < 2)
    return;
  tell([&] { model->erasingBranches(op); });
  stopInRewriteIfAsked();
}

void StepTracker::rewrite(ArrayRef<Operation *> ops) {
  if (mustStop)
    return;
  tell([&] { model->rewriting(Entities(ops.begin(), ops.end())); });
  stopInRewriteIfAsked();
}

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

  StepTracker run(*module, text, settings, log);
  llvm::scope_exit count(
      [&] { statistics.reuses += Pool::get().reuseCount(); });
  try {
    RefusalTrap trap([&](StringRef message) {
      const Transform *step = run.currentStep();
      log.record({Oracle::Sanity, slugOf(message),
                  "in-" + (step ? step->name : "set-up")},
                 Severity::Crash, [&](Finding &finding) {
                   finding.summary = "MLIR gave up: " + message.str();
                 });
      // IR that is half rewritten cannot be destroyed.
      if (step && step->kind >= Kind::Rewrite && step->kind != Kind::Query)
        (void)module.release();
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
    // The reason is in the log.
    if (run.stoppedInRewrite)
      (void)module.release();
  }
  return std::nullopt;
}
