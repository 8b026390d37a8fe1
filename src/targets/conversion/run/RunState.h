// What the parts of one run share.

#ifndef ROLLFUZZ_CONVERSION_RUN_RUNSTATE_H
#define ROLLFUZZ_CONVERSION_RUN_RUNSTATE_H

#include "src/driver/known/KnownBugs.h"
#include "src/driver/track/Recycled.h"
#include "src/support/Version.h"
#include "src/targets/conversion/actions/Planner.h"
#include "src/targets/conversion/case/Roots.h"
#include "src/targets/conversion/oracle/Agenda.h"
#include "src/targets/conversion/oracle/Handover.h"
#include "src/targets/conversion/oracle/Materializations.h"
#include "src/targets/conversion/run/ModelIntent.h"
#include "src/targets/conversion/run/Omissions.h"
#include "src/targets/conversion/run/Run.h"
#include "src/targets/conversion/run/Trace.h"
#include "src/targets/conversion/run/Transcript.h"

namespace rollfuzz {

/// What a rollback restores on rollfuzz's side.
struct ModelState {
  /// With every buffer there from the start, recycling never looks like a leak.
  ModelState() {
    ir.reserve(kUsualLimits.payloadOps);
    castCauses.reserve(kUsualLimits.payloadOps);
  }

  PlainIR ir;
  std::vector<CastCause> castCauses;
  const Reason *needsRollback = nullptr;
  uint64_t callDigest = 0;
};

struct RunState {
  RunState(const Case &input, const RunSettings &settings, FindingLog &log,
           PayloadDialect &dialect)
      : input(input), settings(settings), log(log),
        bound(model.ir, dialect, log.options.explain),
        trace(bound, log.options.explain) {
    model.ir = input.payload;
    model.ir.isImmediate = input.options.noRollback;
    model.castCauses.clear();
    model.needsRollback = nullptr;
    model.callDigest = 0;
  }

  /// Whether the oracles that look inside the driver run.
  bool judges() const {
    return settings.primary && log.options.checks == Checks::All;
  }

  /// The same for those that hold it to the documentation of MLIR 22.
  bool predicts() const { return kIsModernMlir && judges(); }

  Agenda::Duty dutyOfAgenda() const {
    if (predicts())
      return Agenda::Duty::Judge;
    return input.options.noRollback &&
                   settings.reuse.policy != ReusePolicy::Never
               ? Agenda::Duty::Follow
               : Agenda::Duty::None;
  }

  /// Whether rollback is off for a case that was not written for that.
  bool isTwinWithoutRollback() const {
    return !settings.allowRollback && !input.options.noRollback;
  }

  /// Gives the model a call's effect, made under `converter`.
  Id apply(const Call &made, const ConverterRecipe *converter,
           Consequences &consequences);

  /// Adds something that a pattern is handed, or does, to the call digest.
  template <typename... Facts>
  void digest(const Facts &...facts) {
    model.callDigest = llvm::hash_combine(model.callDigest, facts...);
    if (settings.primary)
      everyDigest.push_back(model.callDigest);
    if (settings.allowedDigests &&
        !llvm::is_contained(*settings.allowedDigests, model.callDigest))
      log.abandon(kOtherValues);
  }

  Spectator &spectator() const {
    static Spectator nobody;
    return settings.spectator ? *settings.spectator : nobody;
  }

  const Case &input;
  const RunSettings &settings;
  FindingLog &log;
  Recycled<ModelState> modelStorage, scratchStorage;
  ModelState &model = *modelStorage;
  /// Where plans are tried.
  PlainIR &scratch = scratchStorage->ir;
  Bindings bound;
  Trace trace;
  Transcript transcript{bound,
                        settings.transcribes ? &log.verdict.trace : nullptr};
  Omissions omissions{input, settings.primary && log.options.explain};
  ModelIntent intent{*this};
  KnownBugs knownBugs{log, trace, &intent};
  const Roots roots{input};
  Agenda agenda{input, model.ir, log, dutyOfAgenda()};
  Handover handover{input, bound, trace, log};
  Materializations materializations{bound, model.castCauses, log};

  /// How many attempts are in progress.
  size_t depth = 0;
  Usage usage = Usage::Contract;
  /// The call being made, if the driver was not entered again from it.
  const Call *call = nullptr;
  /// Lets the model catch up with what the driver did inside a call.
  std::function<void()> afterCall;
  size_t callCount = 0;
  llvm::SmallVector<uint64_t, 128> everyDigest;
  bool callHasConverter = false;
  /// How often a pattern's own code has been reached.
  size_t bodyCount = 0;
  /// That of the innermost running pattern that is not plain.
  const ConverterRecipe *runningConverter = nullptr;
  /// What the pattern that has just succeeded made or changed.
  Ids resultOps;
  /// A materialization callback is at work, and how many have built an op.
  bool isBuildingBridge = false;
  int bridgeCount = 0;
  /// For each converter, a bit for each type whose answer it should have
  /// cached.
  std::array<uint8_t, kMaxConverters> answeredTypes{};
  /// A region whose entry block `legalize` is converting, and the block's id.
  Id unboundRegion = kNone, unboundBlock = kNone;
  llvm::SmallVector<Address> madeByBuilder;
  /// Those of its ops that have the address of an erased op.
  Ids heirsByBuilder;
};

/// Binds the block that a call to `legalize` has made, if there is one.
void bindPendingBlock(RunState &run);

} // namespace rollfuzz

#endif // ROLLFUZZ_CONVERSION_RUN_RUNSTATE_H
