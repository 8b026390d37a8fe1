// How the model is compared with the state, and how a cause is named.

#include "src/transform/Model.h"

#include "src/alloc/Pool.h"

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

std::string Model::findCause(int handle, Address freed, const Transform &step,
                             bool isFresh) const {
  std::string sort =
      kSortNames[static_cast<size_t>(script.handles[handle].sort)];
  if (isFresh) {
    bool isResult = is_contained(step.results, handle);
    return ("freed/" + Twine(isResult ? "returned" : "bound") + "-by-" +
            step.name)
        .str();
  }
  if (announced.contains(freed))
    return "freed/" + sort + "/kept-after-notice";
  StringRef kind = scene.kindOfEntity(freed);
  if (kind.empty())
    return "freed/block-argument/never-tracked";
  return ("freed/" + sort + "/no-notice-from-" + step.name + "/" + kind).str();
}

void Model::reportFreed(int handle, const Twine &signature, StringRef remark) {
  diverge(log, signature, Severity::Crash, [&](Finding &finding) {
    const Slot &slot = slots[handle];
    finding.summary = scene.nameOfHandle(handle);
    if (Address freed = slot.held ? findFreed(*slot.held) : nullptr) {
      const Pool &pool = Pool::get();
      finding.summary +=
          " holds freed IR: " +
          scene.nameOfEntity(script.handles[handle].sort, freed) +
          ", freed by " +
          scene.nameOfStep(pool.allObjects()[pool.serialAt(freed)].freedAt);
    } else {
      finding.summary += " is still to be used, and has no entry in the state";
    }
    finding.details = {remark.str()};
  });
}

void Model::judge(int handle, const Mappings &state, const ModelCall &call,
                  bool isFresh, std::optional<Entities> expected) {
  const Transform &step = script.steps[call.step];
  Sort sort = script.handles[handle].sort;
  const char *sortName = kSortNames[static_cast<size_t>(sort)];
  Slot &slot = slots[handle];
  slot.held = state.held[handle];
  Address freed = slot.held ? findFreed(*slot.held) : nullptr;
  if (!freed)
    slot.cause.clear();
  else if (slot.cause.empty())
    slot.cause = findCause(handle, freed, step, isFresh);

  // A dead handle counts too: the mark decides whether the checks read it.
  bool isMarked = state.invalidated[handle];
  if (isMarked != (slot.validity == Validity::Flagged))
    diverge(
        log,
        Twine("invalidated/") + (isMarked ? "wrongly/" : "missed/") + sortName,
        Severity::Latent, [&](Finding &finding) {
          finding.summary =
              scene.nameOfHandle(handle) +
              (isMarked ? " is marked invalid, though no consumer reached it"
                        : " is not marked invalid, though a consumer "
                          "reached its payload");
        });
  if (slot.validity != Validity::Valid || !isLive(handle))
    return;
  if (freed)
    reportFreed(handle, slot.cause);

  if (expected)
    erase_if(*expected, [](Address at) { return Pool::get().isFreed(at); });
  if (!slot.held) {
    if (isFresh && call.consumesRepeats)
      reportFreed(handle, "model/no-entry/step-rejected-for-repeats",
                  "the expensive checks failed the step, and set no result");
    if (!isFresh && sort == Sort::Value && (!expected || expected->empty()))
      reportFreed(handle, "model/no-entry/last-value-dropped",
                  "its last value went, and the entry with it");
    reportFreed(handle, Twine("model/no-entry/") + sortName);
  }
  if (!expected || *expected == *slot.held)
    return;
  diverge(log,
          Twine("model/wrong-") + sortName +
              (isFresh ? "/set-by-" : "/changed-by-") + step.name,
          Severity::WrongIR, [&](Finding &finding) {
            finding.summary =
                scene.nameOfHandle(handle) + " holds the wrong payload";
            finding.details = {"expected " + scene.namesOf(sort, *expected),
                               "found    " + scene.namesOf(sort, *slot.held)};
          });
}
