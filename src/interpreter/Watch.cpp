// Built with -fno-access-control.

#include "src/interpreter/Watch.h"

#include "src/driver/probe/Rewrites.h"
#include "src/interpreter/Holdings.h"
#include "src/interpreter/Observer.h"
#include "src/interpreter/Rules.h"
#include "src/oracle/FixedBuild.h"
#include "src/support/Files.h"

#include "mlir/IR/SymbolTable.h"
#include "llvm/ADT/ScopeExit.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/SaveAndRestore.h"

using namespace mlir;
using namespace rollfuzz;
using namespace rollfuzz::handles;
using transform::TransformState;

namespace {
struct RunningStep {
  RunningStep(Operation *step, const TransformState &state)
      : step(step), state(&state) {}

  Operation *step;
  const TransformState *state;
  /// What its consumed operands reach.
  Entities doomed;
  /// Ops that it will read again, though no handle need hold them.
  Entities pending;
  /// For `foreach_match`: the ops that it walks, and the one that it visits.
  Entities roots;
  Address visited = nullptr;
  /// For that op and each around it, the one that the walk takes next.
  DenseMap<Operation *, Operation *> successors;

  StringRef name() const { return step->getName().stripDialect(); }
};
} // namespace

class HandleWatch::Watcher : public Observer {
public:
  Watcher(FindingLog &log, StringRef standardInput)
      : log(log), standardInput(standardInput) {}

  DiagnosedSilenceableFailure runStep(TransformState &state,
                                      Operation *step) override;
  void leaveRegion(TransformState &, Region *region) override {
    if (holdings)
      holdings->dropFrame(region);
  }
  void hearReplaced(Operation *op, ValueRange) override { hearErased(op); }
  void hearErased(Operation *op) override {
    if (holdings)
      holdings->announce(op);
  }
  void bind(Value handle, ArrayRef<Operation *> ops) override;
  void bind(Value handle, ValueRange values) override;
  void substitute(Operation *op) override {
    if (holdings)
      holdings->track(op);
  }
  void substitute(Value value) override {
    if (holdings)
      holdings->track(value);
  }

  size_t stepCount = 0;

private:
  void startRun(const TransformState &state);
  void catchUp();
  void beforeStep();
  void afterStep(bool succeeded);
  void checkBinding(Value handle, const Entities &payload);
  void checkUse(Value handle, bool isYield);
  void checkLiveHandles();
  void checkBeforeInvalidation();
  void consumeOperands();
  void followWalk(Value handle, Operation *visited);
  void checkPending(const RunningStep &call, bool childSucceeded);

  bool checksAreOn() const {
    return calls.back().state->options.getExpensiveChecksEnabled();
  }
  bool isFlagged(Value handle) const {
    return calls.back().state->invalidatedHandles.contains(handle);
  }

  void reportHandle(Value handle, const Cause &cause);
  void report(const Cause &cause, function_ref<std::string()> summary);

  FindingLog &log;
  const std::string standardInput;
  /// Outermost first. A step may start another interpreter.
  std::vector<RunningStep> calls;
  /// While a run lasts.
  std::optional<Holdings> holdings;
  /// After a finding, the rest of the run may read freed IR, and must not be
  /// followed there.
  bool hasReported = false;
};

void HandleWatch::Watcher::report(const Cause &cause,
                                  function_ref<std::string()> summary) {
  if (std::exchange(hasReported, true))
    return;
  log.report(cause.signature, Severity::Crash, [&](Finding &finding) {
    finding.summary = summary();
    finding.details = {cause.remark};
    if (cause.blamesScript)
      finding.blame = "the script";
    finding.steps.clear();
    for (auto [depth, call] : llvm::enumerate(calls)) {
      finding.op = holdings->namer.nameOfOp(Label(call.step));
      finding.steps.push_back(std::string(2 * depth, ' ') + finding.op);
    }
  });
}

void HandleWatch::Watcher::reportHandle(Value handle, const Cause &cause) {
  report(cause, [&] {
    std::string name = holdings->namer.nameOfHandle(Label(handle));
    Address freed = holdings->of(handle).freed;
    return freed ? holdings->describe(name, sortOf(handle), freed)
                 : describeNoEntry(name);
  });
}

void HandleWatch::Watcher::startRun(const TransformState &state) {
  hasReported = false;
  holdings.emplace([this](StringRef file) {
    if (file == "<stdin>")
      return standardInput;
    // A pipe can be read only once.
    return llvm::sys::fs::is_regular_file(file)
               ? expectedToOptional(readFile(file)).value_or("")
               : "";
  });
  holdings->namer.setMainFile(state.getTopLevel());
}

void HandleWatch::Watcher::catchUp() {
  SmallVector<const TransformState *> states;
  for (const RunningStep &call : calls)
    if (states.empty() || states.back() != call.state)
      states.push_back(call.state);
  holdings->catchUp(states, calls.back().step);
}

DiagnosedSilenceableFailure HandleWatch::Watcher::runStep(TransformState &state,
                                                          Operation *step) {
  ++stepCount;
  if (calls.empty())
    startRun(state);
  else if (!hasReported)
    catchUp();
  calls.emplace_back(step, state);
  llvm::scope_exit pop([&] {
    calls.pop_back();
    if (calls.empty())
      holdings.reset();
  });
  llvm::SaveAndRestore<const char *> phase(log.phase, "step");
  // An op's name is interned with a terminating null.
  // NOLINTNEXTLINE(bugprone-suspicious-stringview-data-usage)
  llvm::SaveAndRestore subject(log.phaseSubject, calls.back().name().data());

  if (rewriteObserver)
    rewriteObserver->scriptStepBegins(step);
  llvm::scope_exit tell([] {
    if (rewriteObserver)
      rewriteObserver->scriptStepEnds();
  });

  if (!hasReported)
    beforeStep();
  DiagnosedSilenceableFailure result = apply(state, step);
  if (!hasReported && !result.isDefiniteFailure())
    afterStep(result.succeeded());
  return result;
}

void HandleWatch::Watcher::beforeStep() {
  RunningStep &call = calls.back();
  // The expensive checks will end the run before they read anything.
  if (llvm::any_of(call.step->getOperands(),
                   [&](Value operand) { return isFlagged(operand); }))
    return;
  for (Value operand : call.step->getOperands())
    checkUse(operand, /*isYield=*/false);
  checkLiveHandles();
  if (hasReported)
    return;
  consumeOperands();
  if (call.step->getNumOperands() == 0)
    return;
  if (call.name() == "alternatives" || call.name() == "foreach_match")
    (call.name() == "alternatives" ? call.pending : call.roots) =
        Holdings::read(*call.state, call.step->getOperand(0));
}

void HandleWatch::Watcher::afterStep(bool succeeded) {
  catchUp();
  const RunningStep &call = calls.back();
  // A handle may have come to hold consumed payload as a replacement.
  holdings->invalidate(*call.state, call.doomed, call.step);
  if (calls.size() == 1 || calls.end()[-2].state != call.state)
    return;
  const RunningStep &owner = calls.end()[-2];
  checkPending(owner, succeeded);
  bool goesOn = succeeded || suppressesFailures(owner.step) ||
                owner.name() == "foreach_match";
  Operation *next = call.step->getNextNode();
  if (goesOn && next && next->hasTrait<OpTrait::IsTerminator>())
    for (Value operand : next->getOperands())
      checkUse(operand, /*isYield=*/true);
}

void HandleWatch::Watcher::bind(Value handle, ArrayRef<Operation *> ops) {
  if (!holdings || hasReported)
    return;
  catchUp();
  for (Operation *op : ops)
    holdings->track(op);
  checkBinding(handle, Entities(ops.begin(), ops.end()));
  if (!hasReported && ops.size() == 1 && !findFreed(ops[0]))
    followWalk(handle, ops[0]);
}

void HandleWatch::Watcher::bind(Value handle, ValueRange values) {
  if (!holdings || hasReported)
    return;
  catchUp();
  Entities payload;
  for (Value value : values) {
    holdings->track(value);
    payload.push_back(value.getImpl());
  }
  checkBinding(handle, payload);
}

void HandleWatch::Watcher::checkBinding(Value handle, const Entities &payload) {
  Cause cause = boundFreed(calls.back().name(), isa<OpResult>(handle));
  Address freed = findFreed(payload);
  // With its fix, `foreach_match` forwards what its operands hold.
  if (freed && cause.signature == kForwardedFreed &&
      !isUnfixed(kForwardedFreed, log.options))
    for (Value operand : calls.back().step->getOperands())
      if (holdings->of(operand).freed == freed)
        cause = holdings->of(operand).cause;
  holdings->of(handle) = {/*wasBound=*/true, std::nullopt, freed, cause};
  // Any other type reads the payload, to see that it fits.
  StringRef type = handle.getType().getAbstractType().getName();
  bool takesAnything =
      type == "transform.any_op" || type == "transform.any_value";
  if (freed && (!handle.use_empty() || !takesAnything))
    reportHandle(handle, cause);
}

void HandleWatch::Watcher::checkUse(Value handle, bool isYield) {
  Holding holding = holdings->of(handle);
  const TransformState &state = *calls.back().state;
  bool hasEntry = Holdings::hasEntry(state, handle);
  // The fix for an unchecked yield may have emptied the handle.
  if (hasEntry && (!holding.freed || Holdings::read(state, handle).empty()))
    return;
  if (holding.consumer && checksAreOn())
    return reportHandle(handle,
                        useNotRejected(isYield, holding.wasConsumedEmpty));
  if (holding.consumer)
    return reportHandle(
        handle, {{Oracle::Invalidated, "used-with-checks-off"},
                 "the script is at fault: " +
                     holdings->namer.nameOfOp(*holding.consumer) +
                     " invalidated the handle, by consuming its payload",
                 /*blamesScript=*/true});
  if (hasEntry)
    return reportHandle(handle, holding.cause);
  if (!holding.wasBound && isa<OpResult>(handle) && checksAreOn())
    return reportHandle(handle, resultsUnset());
  Sort sort = sortOf(handle);
  reportHandle(handle, holding.wasBound && sort == Sort::Value
                           ? lastValueDropped()
                           : noEntry(sort));
}

/// A use inside a step that is running is left to `checkUse`, since it may have
/// run for the last time.
void HandleWatch::Watcher::checkLiveHandles() {
  for (const RunningStep &call : calls) {
    for (Value handle : holdings->findStale(call.step->getParentRegion())) {
      Holding holding = holdings->of(handle);
      auto isToCome = [&](Operation *user) {
        user = call.step->getBlock()->findAncestorOpInBlock(*user);
        return user && call.step->isBeforeInBlock(user);
      };
      if (!holding.consumer && llvm::any_of(handle.getUsers(), isToCome))
        reportHandle(handle, holding.cause);
    }
  }
}

void HandleWatch::Watcher::consumeOperands() {
  RunningStep &call = calls.back();
  for (OpOperand *operand : cast<transform::TransformOpInterface>(call.step)
                                .getConsumedHandleOpOperands()) {
    Value handle = operand->get();
    if (sortOf(handle) == Sort::Param)
      continue;
    Entities held = Holdings::read(*call.state, handle);
    for (Address entity : held)
      addDoomed(sortOf(handle), entity, call.doomed);
    holdings->of(handle).wasConsumedEmpty =
        sortOf(handle) == Sort::Value && held.empty();
    holdings->of(handle).consumer = Label(call.step);
  }
  if (!call.doomed.empty() && checksAreOn())
    checkBeforeInvalidation();
  holdings->invalidate(*call.state, call.doomed, call.step);
}

/// The expensive checks read each handle that they have not yet marked. The
/// stock ones stop at the nearest isolated region.
void HandleWatch::Watcher::checkBeforeInvalidation() {
  for (const auto &[region, maps] :
       llvm::reverse(calls.back().state->mappings)) {
    for (Value handle : holdings->findStale(region)) {
      Holding holding = holdings->of(handle);
      if (!isFlagged(handle))
        reportHandle(handle,
                     readByChecks(holding.cause, holding.consumer.has_value()));
    }
    if (region->getParentOp()->hasTrait<OpTrait::IsIsolatedFromAbove>() &&
        isUnfixed(kHiddenConsumer, log.options))
      break;
  }
}

/// Whether `foreach_match` binds this handle to each op that it visits.
static bool isMatchersSubject(Value handle, Operation *foreachMatch) {
  auto argument = dyn_cast<BlockArgument>(handle);
  if (!argument || argument.getArgNumber() != 0)
    return false;
  auto first = cast<SymbolRefAttr>(
      foreachMatch->getAttrOfType<ArrayAttr>("matchers")[0]);
  return first.getLeafReference() ==
         SymbolTable::getSymbolName(argument.getOwner()->getParentOp());
}

/// A post-order walk holds on to each op around the one that it visits, and to
/// the op that followed each of them when it got there.
void HandleWatch::Watcher::followWalk(Value handle, Operation *visited) {
  RunningStep &call = calls.back();
  if (call.roots.empty() || !isMatchersSubject(handle, call.step))
    return;
  call.visited = visited;
  call.pending.clear();
  DenseMap<Operation *, Operation *> earlier;
  earlier.swap(call.successors);
  for (Operation *op = visited; op && !llvm::is_contained(call.roots, op);
       op = op->getParentOp()) {
    Operation *next = earlier.lookup_or(op, op->getNextNode());
    call.successors[op] = next;
    for (Operation *held : {next, op->getParentOp()}) {
      holdings->track(held);
      call.pending.push_back(held);
    }
  }
}

void HandleWatch::Watcher::checkPending(const RunningStep &call,
                                        bool childSucceeded) {
  auto reportOp = [&](Address freed, const Cause &cause) {
    report(cause, [&] {
      return holdings->describe(holdings->namer.nameOfOp(Label(call.step)),
                                Sort::Op, freed);
    });
  };
  if (Address freed = findFreed(call.pending))
    reportOp(freed, {{Oracle::Freed, "still-needed-by-" + call.name()},
                     "the script is at fault: a region erased an op that the "
                     "step which runs it has yet to finish with",
                     /*blamesScript=*/true});
  if (!childSucceeded && findFreed(call.visited) &&
      isUnfixed(kFailedActionErasedMatch, log.options))
    reportOp(call.visited, {kFailedActionErasedMatch,
                            "it is about to report the action's failure at "
                            "that op's location"});
}

HandleWatch::HandleWatch(FindingLog &log, StringRef standardInput)
    : watcher(std::make_unique<Watcher>(log, standardInput)) {}

HandleWatch::~HandleWatch() = default;

size_t HandleWatch::countSteps() const { return watcher->stepCount; }
