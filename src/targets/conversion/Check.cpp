#include "src/targets/conversion/Check.h"

#include "src/alloc/Pool.h"
#include "src/support/Version.h"
#include "src/targets/conversion/oracle/DataFlow.h"
#include "src/targets/conversion/oracle/Twins.h"
#include "src/targets/conversion/run/TwinRuns.h"

using namespace rollfuzz;

/// Whether MLIR's own rules, and not a limit of rollfuzz, leave the case with
/// no output to compare when rollback is off.
static bool needsRollbackByContract(const Reason *obstacle) {
  return llvm::is_contained({&kNoSuchMode, &kAlreadyOff, &kDependsOnValues,
                             &kNoCommit, &kUsesReplacedValue, &kCancelsChange,
                             &kUndoesFold},
                            obstacle);
}

namespace {
class CaseCheck {
public:
  CaseCheck(const Case &input, FindingLog &log) : input(input), log(log) {}

  void run() {
    const CheckOptions &options = log.options;
    Twin named = namedTwin();
    RunSettings settings;
    settings.primary = true;
    // The twin with rollback off may give way to the skipped one.
    settings.hasTwin =
        options.thorough || (named != Twin::None && named != Twin::Heap);
    // Said now too, since a crash ends the check.
    describeWithoutRollback();
    first = runConversion(input, settings, log);
    describeWithoutRollback();
    if (!first.output || (log.root() && !options.thorough))
      return;

    // Where the output is already wrong, other twins would only say so again.
    if (log.root() && log.root()->severity == Severity::WrongIR &&
        options.reuse != ReuseRuns::Forced) {
      runTwin(Twin::NoRollback, {});
      return lookBehindKnown();
    }

    // The named twin goes first, so that a thorough check finds the same root.
    runTwin(named, forcedReuse());
    if (!options.thorough || options.reuse == ReuseRuns::Forced)
      return;
    for (Twin twin : {Twin::Skipped, Twin::NoRollback, Twin::Heap})
      if (twin != named && (twin == Twin::Heap || !input.options.noRollback))
        runTwin(twin, {});
    for (ReusePolicy policy :
         {ReusePolicy::OneClass, ReusePolicy::BySize, ReusePolicy::Aimed})
      if (named != Twin::Reuse || policy != forcedReuse().policy)
        runTwin(Twin::Reuse, {policy, input.options.reuse.passOver});
  }

private:
  Twin namedTwin() const {
    if (log.options.checks >= Checks::Sanitizer)
      return Twin::None;
    if (log.options.reuse == ReuseRuns::Forced ||
        log.options.checks == Checks::Allocator)
      return Twin::Reuse;
    // With nothing undone, there is nothing to skip.
    Twin twin = input.options.twin;
    bool skips = twin == Twin::Skipped || twin == Twin::NoRollback;
    return skips && input.options.noRollback ? Twin::Reuse : twin;
  }

  ReuseChoice forcedReuse() const {
    ReuseChoice reuse = input.options.reuse;
    if (reuse.policy == ReusePolicy::Never)
      reuse.policy = ReusePolicy::OneClass;
    return reuse;
  }

  void describeWithoutRollback() {
    if (!log.options.explain)
      return;
    std::string &text = log.verdict.withoutRollback = "";
    if (kIsModernMlir && first.realRollbacks > 0)
      text = "the case as it stands needs rollback; ";
    const Reason *obstacle = findObstacleToRollbackOff(input, first);
    text += obstacle ? std::string("not compared, as ") + obstacle->explanation
                     : "not compared";
  }

  void runTwin(Twin twin, ReuseChoice reuse) {
    bool checkedRefusal = twin == Twin::NoRollback && checkRefusal();
    if (twin == Twin::Reuse && log.options.reuse == ReuseRuns::Never)
      return;
    std::optional<RunSettings> settings =
        settingsForTwin(input, first, twin, reuse);
    if (!settings && twin == Twin::NoRollback) {
      const Reason *obstacle = findObstacleToRollbackOff(input, first);
      if (!needsRollbackByContract(obstacle))
        log.verdict.abandon(*obstacle);
      // Such a case has no twin of this kind, so it gets the nearest one.
      else if (!checkedRefusal && !log.options.thorough)
        runTwin(Twin::Skipped, {});
    }
    if (!settings && twin != Twin::Heap)
      return;
    // With nothing undone, these two would repeat the first run exactly.
    if ((twin == Twin::Skipped || twin == Twin::Reuse) &&
        !log.options.explain && !input.options.noRollback &&
        log.verdict.statistics.rollbacks == 0)
      return;
    try {
      if (twin == Twin::Heap)
        checkHeap();
      else
        compareWith(twin, *settings);
    } catch (const RunEnded &) { // NOLINT(bugprone-empty-catch)
      // The finding is in the log, and there is no run left to stop.
    }
    log.forgetForeseen();
  }

  /// With the undone attempts left out, a known bug of the undo hides nothing.
  void lookBehindKnown() {
    std::optional<RunSettings> settings =
        settingsForTwin(input, first, Twin::Skipped, {});
    if (!settings || !log.isKnown(log.root()->signature))
      return;
    runConversion(input, *settings, log);
    log.forgetForeseen();
  }

  void compareWith(Twin twin, const RunSettings &settings) {
    RunRecord second = runConversion(input, settings, log);
    if (!isComparable(twin, first, second)) {
      if (second.output)
        log.verdict.abandon(kOtherValues);
      return;
    }
    if (twin == Twin::NoRollback) {
      ++log.verdict.statistics.noRollbackTwins;
      log.verdict.withoutRollback =
          std::string("the surviving attempts give ") +
          (findDifference(first.output->ir, second.output->ir) ? "other"
                                                               : "the same") +
          " data flow";
    }
    // A finding's report has a line of its own for rollback off.
    if (twin != Twin::NoRollback || !log.root())
      compareTwins(twin, *first.output, *second.output, log);
    if (twin == Twin::Reuse && !log.root() &&
        first.decisions != second.decisions)
      log.report({Oracle::ReuseTwin, "order"}, Severity::Latent,
                 [](Finding &finding) {
                   finding.summary = "the driver makes its attempts in another "
                                     "order when addresses are reused";
                 });
  }

  /// With rollback off, a result that cannot be legalized is a fatal error.
  /// False if the first run met no such result.
  bool checkRefusal() {
    std::optional<RunSettings> settings = settingsForDeadEnd(input, first);
    if (!settings || log.root())
      return false;
    runConversion(input, *settings, log);
    log.forgetForeseen();
    return true;
  }

  /// A context keeps what it has uniqued, so only a leak that repeats counts.
  void checkHeap() {
    constexpr int kRounds = 3;
    if (log.root())
      return;
    for (int round = 0; round < kRounds; ++round) {
      long before = liveHeapBlocks();
      {
        CheckOptions options;
        options.known = log.options.known;
        options.stopsBeforeKnown = true;
        FindingLog quiet(options);
        // A run that is abandoned does not clean up after itself.
        if (!runConversion(input, {}, quiet).output)
          return;
      }
      if (liveHeapBlocks() <= before)
        return;
    }
    log.report({Oracle::Sanity, "leaked-heap"}, Severity::Latent,
               [](Finding &finding) {
                 finding.summary =
                     "each run of the conversion leaks heap memory";
               });
  }

  const Case &input;
  FindingLog &log;
  RunRecord first;
};
} // namespace

void rollfuzz::checkCase(const Case &input, FindingLog &log) {
  Statistics &statistics = log.verdict.statistics;
  statistics.cases = 1;
  statistics.payloadOps = input.payload.ops.size();
  statistics.patterns = input.patterns.size();
  if (log.options.explain)
    log.verdict.remarks = input.overridden;
  CaseCheck(input, log).run();
  log.endAtFinding();
}

void rollfuzz::observeCase(const Case &input, FindingLog &log) {
  RunSettings settings;
  settings.primary = settings.transcribes = true;
  runConversion(input, settings, log);
  log.endAtFinding();
}
