#include "src/targets/transform/Model.h"

#include "src/targets/transform/Invariants.h"

using namespace mlir;
using namespace rollfuzz;
using namespace rollfuzz::handles;

void Model::giveUp(const std::string &misuse) {
  watch.log.verdict.misuse = misuse;
  watch.log.abandon({"misuse", "the script breaks a rule of the dialect"});
}

void Model::judge(Anomaly &anomaly) {
  if (anomaly.blamesScript)
    giveUp(anomaly.handle ? "a use of " + watch.nameOf(anomaly.handle) +
                                ", which a consumer had invalidated,"
                          : "erasing an op that is still needed by " +
                                watch.nameOf(watch.owner()->step));
}

std::vector<Entities> Model::heldBy(ValueRange handles) const {
  std::vector<Entities> payloads;
  for (Value handle : handles)
    payloads.push_back(held.lookup(handle));
  return payloads;
}

/// Of the whole payload and of the call's scope, which may be detached.
static size_t hashPayload(const Call &call) {
  llvm::hash_code hash = 0;
  auto add = [&](Operation *op) {
    hash = llvm::hash_combine(
        hash, llvm::hash_combine_range(OperationFingerPrint(op).hash));
  };
  add(call.state->getTopLevel());
  for (Address op : call.inputs[0])
    add(asOp(op));
  return hash;
}

void Model::stepBegins(const Call &call) {
  for (Value handle : call.step->getOperands()) {
    bool isInside = false;
    for (auto [outer, step] : llvm::zip(watch.calls, steps)) {
      step.reachedOutside |= isInside;
      isInside |= outer.running == handle.getParentRegion();
    }
  }
  Step &step = steps.emplace_back(Step{{kindOf(call.step)}});
  if (call.consumesRepeats && !watch.checksAreOn())
    giveUp("consuming one entity twice in " + watch.nameOf(call.step));
  if (!call.pending.empty())
    step.fingerprint = hashPayload(call);
}

/// No alternative may free the scope, and one that fails may change nothing.
void Model::checkAlternativeUndone(const Call &call, const Step &step,
                                   bool hasFailed) {
  if (step.kind != Kind::Alternatives || step.reachedOutside ||
      call.pending.empty())
    return;
  if (findFreed(call.pending) ||
      (hasFailed && hashPayload(call) != step.fingerprint))
    watch.report({{Oracle::Alternatives, "payload-changed"}, Severity::WrongIR},
                 [&](Finding &finding) {
                   finding.summary = "a failed alternative changed the payload";
                   finding.details = {"an alternative of " +
                                      watch.nameOf(call.step)};
                 });
}

void Model::regionEntered(Region &region) {
  const Call &call = watch.calls.back();
  Step &step = steps.back();
  // A region with no step is seen only as it is left, after its success.
  if (step.entries > 0 && hasSteps(region))
    checkAlternativeUndone(call, step, /*hasFailed=*/true);
  step.hasFailed = false;
  step.isMatcher = step.kind == Kind::ForeachMatch && !step.matched;
  // A matcher is to get what the forwarded handles hold now.
  settle(region.getArguments(),
         predictArguments(step, step.isMatcher
                                    ? heldBy(call.step->getOperands())
                                    : call.inputs),
         step.kind);
  step.matched.reset();
  ++step.entries;
}

void Model::regionLeft(Region &region) {
  Step &step = steps.back();
  Block &block = region.front();
  if (!step.hasFailed)
    step.gather(heldBy(block.mightHaveTerminator()
                           ? ValueRange(block.back().getOperands())
                           : ValueRange()),
                step.isMatcher);
  held.remove_if([&](const auto &entry) {
    return Value(entry.first).getParentRegion() == &region;
  });
}

void Model::stepEnds(const Call &call, Status status) {
  Step step = std::move(steps.back());
  steps.pop_back();
  const Call *owner = watch.owner();
  if (!owner)
    return;
  steps.back().hasFailed =
      status == Status::Definite ||
      (status == Status::Silenceable &&
       (steps.back().isMatcher || !goesOnAfterFailure(owner->step, call.step)));
  if (status == Status::Definite)
    return;
  checkAlternativeUndone(*owner, steps.back(), /*hasFailed=*/false);
  if (status == Status::Silenceable)
    checkAlternativeUndone(call, step, /*hasFailed=*/true);
  settle(call.step->getResults(),
         status == Status::Success ? predictResults(step, call) : Prediction(),
         step.kind);
}

void Model::hearReplaced(Operation *op, ValueRange values) {
  auto replace = [&](Address from, Address to) {
    for (Entities &payload : llvm::make_second_range(held)) {
      std::replace(payload.begin(), payload.end(), from, to);
      llvm::erase(payload, nullptr);
    }
  };
  Namer &namer = watch.holdings->namer;
  for (auto [result, value] : llvm::zip(op->getResults(), values)) {
    namer.remember(value);
    replace(result.getImpl(), value.getImpl());
  }
  Operation *standIn = findStandIn(op, values, watch.calls.back().step);
  namer.remember(standIn);
  replace(op, standIn);
}

void Model::settle(ValueRange fresh, Prediction expected, Kind kind) {
  checkInvariants(watch);
  const auto &state = *watch.calls.back().state;
  for (auto &[handle, payload] : held) {
    compare(handle, /*isFresh=*/false,
            kind == Kind::Foreign ? std::nullopt : std::optional(payload));
    payload = watch.read(handle);
  }
  held.remove_if([&](const auto &entry) {
    return !Holdings::hasEntry(state, entry.first);
  });
  expected.resize(fresh.size());
  for (auto [handle, payload] : llvm::zip(fresh, expected)) {
    compare(handle, /*isFresh=*/true, payload);
    if (Holdings::hasEntry(state, handle))
      held[handle] = watch.read(handle);
  }
}

void Model::compare(Value handle, bool isFresh,
                    std::optional<Entities> expected) {
  const Call &call = watch.calls.back();
  Sort sort = sortOf(handle);
  const char *sortName = nameIn(kSortNames, sort);
  const Holding &holding = watch.holdings->of(handle);
  // A dead handle counts too: the mark decides whether the checks read it.
  bool isMarked = watch.isMarked(handle);
  if (holding.mark == (isMarked ? Holding::Never : Holding::Must))
    return watch.report(
        {{Oracle::Invalidated, isMarked ? "wrongly" : "missed", sortName},
         Severity::Latent,
         handle},
        [&](Finding &finding) {
          finding.summary =
              watch.nameOf(handle) +
              (isMarked ? " is marked invalid, though no consumer reached it"
                        : " is not marked invalid, though a consumer "
                          "reached its payload");
        });
  if (holding.consumer || !watch.isLive(handle, /*countsUsesInside=*/true))
    return;
  for (auto [outer, step] : llvm::zip(watch.calls, steps))
    if (step.hasFailed && outer.running == handle.getParentRegion())
      return;
  Entities found = watch.read(handle);
  if (holding.freed && findFreed(found))
    return watch.reportHandle({holding.cause, Severity::Crash, handle});
  if (expected)
    llvm::erase_if(*expected,
                   [](Address at) { return Pool::get().isFreed(at); });
  if (!Holdings::hasEntry(*call.state, handle)) {
    Anomaly anomaly{noEntryOf(handle), Severity::Crash, handle};
    anomaly.lostPayload = isFresh || (expected && !expected->empty());
    return watch.reportHandle(std::move(anomaly));
  }
  if (!expected || *expected == found)
    return;
  watch.report(
      {{Oracle::Model, Twine("wrong-") + sortName,
        (isFresh ? "set-by-" : "changed-by-") + call.name()},
       Severity::WrongIR,
       handle},
      [&](Finding &finding) {
        const Namer &namer = watch.holdings->namer;
        finding.summary = watch.nameOf(handle) + " holds the wrong payload";
        finding.details = {"expected " + namer.namesOf(sort, *expected),
                           "found    " + namer.namesOf(sort, found)};
      });
}
