// What the parts of one run share.

#ifndef ROLLFUZZ_CONVERSION_RUN_RUNSTATE_H
#define ROLLFUZZ_CONVERSION_RUN_RUNSTATE_H

#include "src/driver/known/KnownBugs.h"
#include "src/driver/track/Recycled.h"
#include "src/targets/conversion/actions/Planner.h"
#include "src/targets/conversion/run/ModelIntent.h"
#include "src/targets/conversion/run/Omissions.h"
#include "src/targets/conversion/run/Run.h"
#include "src/targets/conversion/run/Trace.h"

namespace rollfuzz {

/// What a rollback restores on rollfuzz's side.
struct ModelState {
  /// With every buffer there from the start, recycling never looks like a leak.
  ModelState() { ir.reserve(kMaxPayloadOps); }

  PlainIR ir;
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
    model.needsRollback = nullptr;
    model.callDigest = 0;
  }

  /// Whether the oracles that look inside the driver run.
  bool judges() const {
    return settings.primary && log.options.checks == Checks::All;
  }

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
  Omissions omissions{input, settings.primary && log.options.explain};
  ModelIntent intent{*this};
  KnownBugs knownBugs{log, trace, &intent};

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
  /// A region whose entry block `legalize` is converting, and the block's id.
  Id unboundRegion = kNone, unboundBlock = kNone;
  llvm::SmallVector<Address> madeByBuilder;
};

/// Marks the ops that the driver need not visit, given the model as it is now.
void markSheltered(const Case &input, PlainIR &ir);

/// Binds the block that a call to `legalize` has made, if there is one.
void bindPendingBlock(RunState &run);

} // namespace rollfuzz

#endif // ROLLFUZZ_CONVERSION_RUN_RUNSTATE_H
