// How the model is compared with the state, and how a cause is named.

#include "src/targets/transform/Model.h"

#include "src/alloc/Pool.h"
#include "src/oracle/FixedBuild.h"

#include "llvm/ADT/STLExtras.h"

using namespace llvm;
using namespace rollfuzz;
using namespace rollfuzz::handles;

void Model::settle(const Mappings &state, const ModelCall &call,
                   const Handles &fresh, const Prediction &expected) {
  checkInvariants(script, state, running, consumed, scene, log);
  bool isForeign = script.steps[call.step].kind == Kind::Foreign;
  for (auto [handle, slot] : enumerate(slots)) {
    const int *at = find(fresh, handle);
    if (at != fresh.end())
      judge(handle, state, call, /*isFresh=*/true,
            expected[at - fresh.begin()]);
    else if (slot.held)
      judge(handle, state, call, /*isFresh=*/false,
            isForeign ? std::nullopt : slot.held);
  }
}

void Model::reportFreed(int handle, const Cause &cause) {
  diverge(log, cause.signature, Severity::Crash, [&](Finding &finding) {
    const Pool &pool = Pool::get();
    std::string name = scene.nameOfHandle(handle);
    Address freed = findFreed(slots[handle].held.value_or(Entities()));
    finding.summary =
        freed
            ? describeFreed(
                  name, scene.nameOfEntity(script.handles[handle].sort, freed),
                  scene.nameOfStep(
                      pool.allObjects()[pool.serialAt(freed)].freedAt))
            : describeNoEntry(name);
    finding.details = {cause.remark};
  });
}

Cause Model::explainBinding(int handle, const Transform &step,
                            Address freed) const {
  Cause own = boundFreed(step.name, is_contained(step.results, handle));
  if (!(own.signature == kForwardedFreed) ||
      isUnfixed(kForwardedFreed, log.options))
    return own;
  // It forwards what its operands hold, which another bug may have left freed.
  for (int operand : step.operands)
    if (const Slot &slot = slots[operand];
        slot.cause && slot.held && is_contained(*slot.held, freed))
      return *slot.cause;
  return own;
}

void Model::judge(int handle, const Mappings &state, const ModelCall &call,
                  bool isFresh, std::optional<Entities> expected) {
  const Transform &step = script.steps[call.step];
  Sort sort = script.handles[handle].sort;
  const char *sortName = nameIn(kSortNames, sort);
  Slot &slot = slots[handle];
  slot.held = state.held[handle];
  Address freed = slot.held ? findFreed(*slot.held) : nullptr;
  if (!freed)
    slot.cause.reset();
  else if (!slot.cause)
    slot.cause = isFresh ? explainBinding(handle, step, freed)
                         : keptFreed(step.name, sort, scene.kindOfEntity(freed),
                                     announced.contains(freed));

  // A dead handle counts too: the mark decides whether the checks read it.
  bool isMarked = state.invalidated[handle];
  if (isMarked && slot.deservesFlag)
    slot.validity = Validity::Flagged;
  if (isMarked != (slot.validity == Validity::Flagged))
    diverge(
        log, {Oracle::Invalidated, isMarked ? "wrongly" : "missed", sortName},
        Severity::Latent, [&](Finding &finding) {
          finding.summary =
              scene.nameOfHandle(handle) +
              (isMarked ? " is marked invalid, though no consumer reached it"
                        : " is not marked invalid, though a consumer "
                          "reached its payload");
        });
  if (slot.validity != Validity::Valid || !isLive(handle))
    return;
  if (slot.cause)
    reportFreed(handle, *slot.cause);

  if (expected)
    erase_if(*expected, [](Address at) { return Pool::get().isFreed(at); });
  if (!slot.held) {
    if (isFresh && call.consumesRepeats)
      reportFreed(handle, resultsUnset());
    if (!isFresh && sort == Sort::Value && (!expected || expected->empty()))
      reportFreed(handle, lastValueDropped());
    reportFreed(handle, noEntry(sort));
  }
  if (!expected || *expected == *slot.held)
    return;
  diverge(log,
          {Oracle::Model, Twine("wrong-") + sortName,
           (isFresh ? "set-by-" : "changed-by-") + step.name},
          Severity::WrongIR, [&](Finding &finding) {
            finding.summary =
                scene.nameOfHandle(handle) + " holds the wrong payload";
            finding.details = {"expected " + scene.namesOf(sort, *expected),
                               "found    " + scene.namesOf(sort, *slot.held)};
          });
}
