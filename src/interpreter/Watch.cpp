// Built with -fno-access-control.

#include "src/interpreter/Watch.h"

#include "src/driver/probe/Rewrites.h"
#include "src/oracle/FixedBuild.h"
#include "src/support/Files.h"

#include "llvm/ADT/ScopeExit.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/SaveAndRestore.h"

using namespace mlir;
using namespace rollfuzz;
using namespace rollfuzz::handles;

namespace {
/// Leaves the checks, once a finding is in the log.
struct Diverged {};
} // namespace

std::vector<MakeGuard> &handles::allGuards() {
  static std::vector<MakeGuard> makers;
  return makers;
}

void Guard::foresee(const Call &call, const Twine &deed) const {
  watch.log.foresee(signature, Severity::Crash, [&](Finding &finding) {
    finding.op = watch.nameOf(call.step);
    finding.summary = (finding.op + " " + deed).str();
    finding.blame = "the transform interpreter";
  });
}

void HandleWatch::follow(function_ref<void()> checks) {
  if (!holdings || hasReported)
    return;
  try {
    checks();
  } catch (const Diverged &) {
    hasReported = true;
    // A thorough check lets the interpreter go on, to show the harm.
    if (!log.options.thorough || log.options.stopsBeforeKnown)
      log.stop();
  }
}

void HandleWatch::tell(function_ref<void(Listener &)> event) {
  if (model)
    event(*model);
  for (const auto &guard : guards)
    event(*guard);
}

void HandleWatch::report(Anomaly anomaly, FindingLog::Explain explain) {
  tell([&](Listener &listener) { listener.judge(anomaly); });
  auto describe = [&](Finding &finding) {
    explain(finding);
    finding.details.push_back(anomaly.remark);
    finding.op = nameOf(calls.back().step);
    if (anomaly.blamesScript)
      finding.blame = "the script";
    if (!log.verdict.trace.empty())
      return;
    finding.steps.clear();
    for (auto [depth, call] : llvm::enumerate(calls))
      finding.steps.push_back(std::string(2 * depth, ' ') + nameOf(call.step));
  };
  if (anomaly.fate == Anomaly::Noted)
    log.note(anomaly.signature, describe);
  if (anomaly.fate != Anomaly::Reported)
    return;
  log.record(anomaly.signature, anomaly.severity, describe);
  throw Diverged();
}

void HandleWatch::reportHandle(Anomaly anomaly) {
  Value handle = anomaly.handle;
  report(std::move(anomaly), [&](Finding &finding) {
    Address freed = holdings->of(handle).freed;
    finding.summary =
        freed ? holdings->describe(nameOf(handle), sortOf(handle), freed)
              : nameOf(handle) +
                    " is still to be used, and has no entry in the state";
  });
}

const Call *HandleWatch::owner() const {
  return calls.size() > 1 && calls.end()[-2].state == calls.back().state
             ? &calls.end()[-2]
             : nullptr;
}

bool HandleWatch::checksAreOn() const {
  return calls.back().state->options.getExpensiveChecksEnabled();
}

bool HandleWatch::isMarked(Value handle) const {
  return calls.back().state->invalidatedHandles.contains(handle);
}

bool HandleWatch::isLive(Value handle, bool countsUsesInside) const {
  Block *block = handle.getParentBlock();
  for (const Call &call : llvm::reverse(calls))
    if (call.step->getBlock() == block)
      return llvm::any_of(handle.getUsers(), [&](Operation *user) {
        Operation *step = block->findAncestorOpInBlock(*user);
        return step == call.step
                   ? countsUsesInside && user != step && !call.hasEnded
                   : step && call.step->isBeforeInBlock(step);
      });
  return !handle.use_empty();
}

bool HandleWatch::isInSight(Value handle) const {
  for (const Call &call : llvm::reverse(calls)) {
    if (call.running == handle.getParentRegion())
      return true;
    if (call.running &&
        call.running->getParentOp()->hasTrait<OpTrait::IsIsolatedFromAbove>())
      break;
  }
  return false;
}

void HandleWatch::startRun(const State &state) {
  hasReported = false;
  holdings.emplace([this](StringRef file) {
    if (file == inputName)
      return input;
    // A pipe can be read only once.
    return llvm::sys::fs::is_regular_file(file)
               ? expectedToOptional(readFile(file)).value_or("")
               : "";
  });
  holdings->namer.setMainFile(state.getTopLevel());
  guards.clear();
  for (MakeGuard make : allGuards())
    if (auto guard = make(*this); isUnfixed(guard->signature, log.options))
      guards.push_back(std::move(guard));
}

void HandleWatch::catchUp() {
  SmallVector<const State *> states;
  for (const Call &call : calls)
    if (states.empty() || states.back() != call.state)
      states.push_back(call.state);
  holdings->catchUp(states, calls.back().step);
}

DiagnosedSilenceableFailure HandleWatch::runStep(State &state,
                                                 Operation *step) {
  ++stepCount;
  if (mustStop)
    log.stop();
  follow([&] {
    catchUp();
    if (calls.back().state == &state && !calls.back().running)
      enterRegion(*step->getParentRegion());
  });
  if (calls.empty())
    startRun(state);
  calls.push_back({step, &state});
  llvm::SaveAndRestore<const char *> phase(log.phase, "step");
  // An op's name is interned with a terminating null.
  // NOLINTNEXTLINE(bugprone-suspicious-stringview-data-usage)
  llvm::SaveAndRestore subject(log.phaseSubject, calls.back().name().data());
  if (rewriteObserver)
    rewriteObserver->scriptStepBegins(step);
  llvm::scope_exit pop([&] {
    if (rewriteObserver)
      rewriteObserver->scriptStepEnds();
    calls.pop_back();
    if (calls.empty())
      holdings.reset();
  });

  follow([&] { beforeStep(); });
  DiagnosedSilenceableFailure result = apply(state, step);
  if (mustStop)
    log.stop();
  follow([&] {
    afterStep(result.succeeded()              ? Status::Success
              : result.isSilenceableFailure() ? Status::Silenceable
                                              : Status::Definite);
  });
  return result;
}

void HandleWatch::enterRegion(Region &region) {
  calls.back().running = &region;
  tell([&](Listener &listener) { listener.regionEntered(region); });
}

void HandleWatch::leaveRegion(State &state, Region *region) {
  try {
    follow([&] {
      if (std::uncaught_exceptions() || mustStop ||
          calls.back().state != &state)
        return;
      // If no step ran, the region has none, or its arguments were refused.
      if (!calls.back().running && !region->empty() && !hasSteps(*region) &&
          llvm::all_of(region->getArguments(), [&](Value argument) {
            return Holdings::hasEntry(state, argument);
          }))
        enterRegion(*region);
      if (std::exchange(calls.back().running, nullptr))
        tell([&](Listener &listener) { listener.regionLeft(*region); });
    });
  } catch (const RunEnded &) {
    hasReported = mustStop = true;
  }
  if (holdings)
    holdings->dropFrame(region);
}

void HandleWatch::hearReplaced(Operation *op, ValueRange values) {
  follow([&] {
    holdings->announce(op);
    tell([&](Listener &listener) { listener.hearReplaced(op, values); });
  });
}

void HandleWatch::hearErased(Operation *op) {
  follow([&] {
    holdings->announce(op);
    tell([&](Listener &listener) { listener.hearErased(op); });
  });
}

void HandleWatch::rewrite(ArrayRef<Operation *> ops) {
  follow([&] { tell([&](Listener &listener) { listener.rewrite(ops); }); });
}

void HandleWatch::substitute(Operation *op) {
  follow([&] { holdings->track(op); });
}

void HandleWatch::substitute(Value value) {
  follow([&] { holdings->track(value); });
}

void HandleWatch::beforeStep() {
  Call &call = calls.back();
  for (Value operand : call.step->getOperands()) {
    call.mustBeRejected |= isMarked(operand);
    call.inputs.push_back(read(operand));
  }
  // Otherwise the expensive checks end the run before they read anything.
  if (!call.mustBeRejected) {
    for (Value operand : call.step->getOperands())
      checkUse(operand, /*isYield=*/false);
    for (const Call &each : calls)
      for (Value handle : holdings->findStale(each.step->getParentRegion()))
        if (Holding holding = holdings->of(handle);
            !holding.consumer && isLive(handle, /*countsUsesInside=*/false))
          reportHandle({holding.cause, Severity::Crash, handle});
    consumeOperands();
    if (call.name() == "alternatives" && !call.inputs.empty())
      call.pending = call.inputs[0];
  }
  tell([&](Listener &listener) { listener.stepBegins(call); });
}

void HandleWatch::afterStep(Status status) {
  Call &call = calls.back();
  call.hasEnded = true;
  if (status != Status::Definite) {
    if (call.mustBeRejected)
      report({{Oracle::Invalidated, "use-not-rejected", "by-step"},
              Severity::Latent},
             [&](Finding &finding) {
               finding.summary = nameOf(call.step) +
                                 " ran on a handle that is marked invalid";
             });
    catchUp();
    // A handle may have come to hold consumed payload as a replacement.
    for (Value handle : holdings->findHolders(*call.state, call.doomed))
      if (handle.getDefiningOp() != call.step)
        invalidate(handle, /*checksLook=*/false);
  }
  tell([&](Listener &listener) { listener.stepEnds(call, status); });
  const Call *outer = owner();
  if (status == Status::Definite || !outer)
    return;
  if (Address freed = findFreed(outer->pending))
    report({{Oracle::Freed, "still-needed-by-" + outer->name()},
            Severity::Crash,
            nullptr,
            "the script is at fault: a region erased an op that the step "
            "which runs it has yet to finish with",
            /*blamesScript=*/true},
           [&](Finding &finding) {
             finding.summary =
                 holdings->describe(nameOf(outer->step), Sort::Op, freed);
           });
  if (isLastStep(call.step) &&
      (status == Status::Success || goesOnAfterFailure(outer->step, call.step)))
    checkYields(status == Status::Success);
}

void HandleWatch::bind(Value handle, ArrayRef<Operation *> ops) {
  follow([&] {
    catchUp();
    for (Operation *op : ops)
      holdings->track(op);
    checkBinding(handle, Entities(ops.begin(), ops.end()));
    if (ops.size() == 1 && !findFreed(ops[0]))
      followWalk(handle, ops[0]);
  });
}

void HandleWatch::bind(Value handle, ValueRange values) {
  follow([&] {
    catchUp();
    Entities payload;
    for (Value value : values) {
      holdings->track(value);
      payload.push_back(value.getImpl());
    }
    checkBinding(handle, payload);
  });
}

void HandleWatch::checkBinding(Value handle, const Entities &payload) {
  Address freed = findFreed(payload);
  holdings->of(handle) = {/*wasBound=*/true, freed};
  if (!freed)
    return;
  const Call &call = calls.back();
  Signature cause(Oracle::Freed,
                  Twine(isa<OpResult>(handle) ? "returned-by-" : "bound-by-") +
                      call.name());
  // A step that only hands on what an operand holds is not at fault.
  for (Value operand : call.step->getOperands())
    if (const Holding &from = holdings->of(operand);
        from.freed == freed && !from.consumer)
      cause = from.cause;
  holdings->of(handle).cause = cause;
  // Any other type reads the payload, to see that it fits.
  StringRef type = handle.getType().getAbstractType().getName();
  if (type != "transform.any_op" && type != "transform.any_value")
    reportHandle({cause, Severity::Crash, handle});
}

void HandleWatch::checkYields(bool hasSucceeded) {
  const Call &call = calls.back();
  for (Value handle : call.step->getNextNode()->getOperands()) {
    // After a failure the checks cannot reject it, and may empty it instead.
    if (isMarked(handle) && !hasSucceeded &&
        Holdings::hasEntry(*call.state, handle) && read(handle).empty())
      continue;
    checkUse(handle, /*isYield=*/true);
    if (isMarked(handle))
      report({{Oracle::Invalidated, "use-not-rejected", "by-yield"},
              Severity::Latent,
              handle},
             [&](Finding &finding) {
               finding.summary =
                   nameOf(handle) + " is marked invalid, and is yielded";
             });
  }
}

void HandleWatch::checkUse(Value handle, bool isYield) {
  Holding holding = holdings->of(handle);
  usedInvalidHandle |= holding.consumer.has_value();
  bool hasEntry = Holdings::hasEntry(*calls.back().state, handle);
  if (hasEntry && (!holding.freed || !findFreed(read(handle))))
    return;
  Anomaly anomaly{holding.cause, Severity::Crash, handle};
  if (holding.consumer && checksAreOn()) {
    anomaly.signature = {Oracle::Invalidated, "use-not-rejected",
                         isYield ? "by-yield" : "by-step"};
    anomaly.remark = "a consumer invalidated the handle, and the expensive "
                     "checks let this use of it pass";
  } else if (holding.consumer) {
    anomaly.signature = {Oracle::Invalidated, "used-with-checks-off"};
    anomaly.remark = "the script is at fault: " +
                     holdings->namer.nameOfOp(*holding.consumer) +
                     " invalidated the handle, by consuming its payload";
    anomaly.blamesScript = true;
  } else if (!hasEntry) {
    anomaly.signature = noEntryOf(handle);
  }
  reportHandle(std::move(anomaly));
}

const Guard *HandleWatch::findOverlooker(Value handle) const {
  for (const auto &guard : guards)
    if (guard->overlooks(handle))
      return guard.get();
  return nullptr;
}

void HandleWatch::invalidate(Value handle, bool checksLook) {
  const Guard *overlooker = checksLook ? findOverlooker(handle) : nullptr;
  Holding &holding = holdings->of(handle);
  if (!holding.consumer)
    holding.consumer = Label(calls.back().step);
  if (!checksLook || holding.mark == Holding::Must)
    return;
  holding.mark = overlooker ? Holding::May : Holding::Must;
  holding.overlookedBy = overlooker;
}

void HandleWatch::consumeOperands() {
  Call &call = calls.back();
  auto step = cast<transform::TransformOpInterface>(call.step);
  for (OpOperand *operand : step.getConsumedHandleOpOperands()) {
    Value handle = operand->get();
    if (sortOf(handle) == Sort::Param)
      continue;
    DenseSet<Address> seen;
    for (Address entity : call.inputs[operand->getOperandNumber()]) {
      call.consumesRepeats |=
          !seen.insert(entity).second && !step.allowsRepeatedHandleOperands();
      addDoomed(sortOf(handle), entity, call.doomed);
    }
    holdings->of(handle).wasConsumed = true;
    invalidate(handle, checksAreOn());
  }
  if (call.doomed.empty())
    return;
  // The expensive checks read each handle that they have not yet marked.
  for (Region *region : llvm::make_first_range(call.state->mappings))
    for (Value handle : holdings->findStale(region))
      if (Holding holding = holdings->of(handle);
          checksAreOn() && !isMarked(handle) && !findOverlooker(handle))
        reportHandle(
            {holding.consumer
                 ? Signature(Oracle::Invalidated, "read-by-checks", "unmarked")
                 : holding.cause,
             Severity::Crash, handle,
             "the expensive checks are about to read it, as they read every "
             "handle in scope when another is consumed"});
  for (Value handle : holdings->findHolders(*call.state, call.doomed))
    invalidate(handle, checksAreOn());
}

/// A post-order walk holds on to each op around the one that it visits, and to
/// the op that followed each of them when it got there.
void HandleWatch::followWalk(Value handle, Operation *visited) {
  Call &call = calls.back();
  auto argument = dyn_cast<BlockArgument>(handle);
  if (call.name() != "foreach_match" || !argument ||
      argument.getArgNumber() != 0 ||
      findMatcher(call.step, *argument.getParentRegion()) != 0U)
    return;
  call.visited = visited;
  call.pending.clear();
  DenseMap<Operation *, Operation *> earlier;
  earlier.swap(call.successors);
  for (Operation *op = visited; op && !llvm::is_contained(call.inputs[0], op);
       op = op->getParentOp()) {
    Operation *next = earlier.lookup_or(op, op->getNextNode());
    call.successors[op] = next;
    for (Operation *held : {next, op->getParentOp()}) {
      holdings->track(held);
      call.pending.push_back(held);
    }
  }
}
