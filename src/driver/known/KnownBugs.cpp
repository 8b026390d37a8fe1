#include "src/driver/known/KnownBugs.h"

#include "src/driver/known/ArgumentChangesType.h"
#include "src/driver/known/BlockArgumentChain.h"
#include "src/driver/known/BlockErasesTwice.h"
#include "src/driver/known/CastInErasedBlock.h"
#include "src/driver/known/CastInInlinedBlock.h"
#include "src/driver/known/CastOfErasedValue.h"
#include "src/driver/known/CastOfLaterCast.h"
#include "src/driver/known/CastPrecedesReplacement.h"
#include "src/driver/known/CastsLeakIntoRemap.h"
#include "src/driver/known/ClonedArgumentInUse.h"
#include "src/driver/known/ConvertsErasedBlock.h"
#include "src/driver/known/CyclicCasts.h"
#include "src/driver/known/DeadRegion.h"
#include "src/driver/known/DetachedSignature.h"
#include "src/driver/known/ErasedChain.h"
#include "src/driver/known/HiddenCastOfSeveral.h"
#include "src/driver/known/LegalizeFoldsCast.h"
#include "src/driver/known/LostCast.h"
#include "src/driver/known/OrphanedBlock.h"
#include "src/driver/known/ReinsertedOp.h"
#include "src/driver/known/ReplaceInLegalOp.h"
#include "src/driver/known/RootReplaced.h"
#include "src/driver/known/RoundTripCast.h"
#include "src/driver/known/SettledCastNotUndone.h"
#include "src/driver/known/StaleMappedTo.h"
#include "src/driver/known/UnreachableUser.h"

#include "llvm/Support/FormatVariadic.h"

using namespace mlir;
using namespace rollfuzz;
using namespace rollfuzz::known;

/// Of two that foresee harm in one event, the earlier names it.
struct KnownBugs::All {
  std::tuple<ReinsertedOp, OrphanedBlock, DeadRegion> forAnyPatterns;
  std::conditional_t<
      kIsModernMlir,
      std::tuple<UnreachableUser, CastsLeakIntoRemap, ReplaceInLegalOp,
                 CastInErasedBlock, RootReplaced, ErasedChain,
                 HiddenCastOfSeveral, CastPrecedesReplacement,
                 CastPrecedesResult, CastInInlinedBlock, CastOfErasedValue,
                 CyclicCasts, LegalizeFoldsCast, LostCast, StaleMappedTo,
                 ClonedArgumentInUse>,
      std::tuple<UnreachableUser, ConvertsErasedBlock, CastsLeakIntoRemap,
                 ReplaceInLegalOp, RootReplaced, RoundTripCast,
                 CastOfErasedValue, ArgumentChangesType, ErasedChain,
                 CastOfLaterCast, DetachedSignature, BlockErasesTwice,
                 SettledCastNotUndone, BlockArgumentChain, LegalizeFoldsCast,
                 LostCast, ClonedArgumentInUse>>
      needingIntent;
};

SmallVector<Value, 4> rollfuzz::replacedBy(const Step &step) {
  if (step.kind == StepKind::ReplaceOp)
    return SmallVector<Value, 4>(step.subjectAs<Operation>()->getResults());
  if (step.kind == StepKind::ReplaceValue)
    return {Value::getFromOpaquePointer(step.subject)};
  return {};
}

KnownBugs::KnownBugs(FindingLog &log, const Witness &witness,
                     const Intent *intent)
    : log(log), witness(witness), intent(intent), all(new All) {
  auto watch = [&](auto &...bugs) {
    ((bugs.run = this, watched.push_back(&bugs)), ...);
  };
  std::apply(watch, all->forAnyPatterns);
  if (intent)
    std::apply(watch, all->needingIntent);
}

KnownBugs::~KnownBugs() = default;

void KnownBugs::foresee(const Signature &signature, Severity severity,
                        const Twine &text, std::array<Address, 2> objects,
                        Until until) {
  expectsHarm[static_cast<size_t>(until)] = true;
  log.foresee(signature, severity, [&](Finding &finding) {
    finding.summary = text.str();
    for (auto [slot, object] : llvm::zip(std::array{"{0}", "{1}"}, objects))
      if (size_t at = finding.summary.find(slot); at != std::string::npos)
        finding.summary.replace(at, strlen(slot), witness.nameOf(object));
  });
}

void KnownBugs::reach(Until moment) {
  if (std::exchange(expectsHarm[static_cast<size_t>(moment)], false))
    log.forgetForeseen();
}

void KnownBugs::blameOutput(const Signature &signature, const Twine &text,
                            Address object) {
  if (!std::exchange(hasBlamedOutput, true))
    foresee(signature, Severity::WrongIR, text, {object});
}

bool KnownBugs::isLive(Operation *op) const {
  if (!intent->knows(op))
    op = op->getParentOp();
  return op && intent->isLive(op);
}

void KnownBugs::lookUpReplacements() {
  const auto &[driver, step] = *committing;
  replacements = driver.findReplacementGroups(step.kind, replacedBy(step));
  unlinkedReplacement = nullptr;
  for (const Addresses &group : replacements)
    for (Address value : group)
      if (Operation *op = Value::getFromOpaquePointer(value).getDefiningOp();
          op && !op->getBlock() && !unlinkedReplacement)
        unlinkedReplacement = value;
}

void KnownBugs::stepLogged(const Step &step) {
  if (step.kind == StepKind::Cast && !kIsModernMlir)
    casts.push_back(step);
  // The cast for one of an op's results can hide what a later one needs.
  if (step.isCastOfOne() && committing) {
    lookUpReplacements();
    tell(&KnownBug::replacementsChange, committing->second);
  }
  tell(&KnownBug::stepLogged, step);
}

void KnownBugs::undoBegins(const Step &step) {
  if (step.kind == StepKind::Cast)
    llvm::erase_if(
        casts, [&](const Step &cast) { return cast.subject == step.subject; });
  tell(&KnownBug::undoBegins, step);
}

void KnownBugs::commitBegins(Driver driver, const Step &step) {
  committing.emplace(driver, step);
  lookUpReplacements();
  tell(&KnownBug::commitBegins, step);
  tell(&KnownBug::replacementsChange, step);
}

void KnownBugs::commitEnds() {
  reach(Until::StepEnds);
  tell(&KnownBug::commitEnds, committing->second);
  committing.reset();
}
