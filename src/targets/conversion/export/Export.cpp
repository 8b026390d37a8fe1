#include "src/targets/conversion/export/Export.h"

#include "src/alloc/Pool.h"
#include "src/oracle/Traps.h"
#include "src/support/ChildProcess.h"
#include "src/support/Files.h"
#include "src/support/Version.h"
#include "src/targets/conversion/export/TestFile.h"
#include "src/targets/conversion/run/TwinRuns.h"

#include <unistd.h>

using namespace llvm;
using namespace rollfuzz;
using namespace rollfuzz::exporter;

/// Reads the pool after a run. `inputOps` were there before the conversion.
static ReusePlan planReuse(size_t inputOps) {
  // As many as the exported allocator has.
  constexpr int kSlotCount = 256;
  ReusePlan plan;
  DenseMap<Serial, int> slots;
  int count = 0;
  size_t needed = 0;
  for (auto [serial, object] : enumerate(Pool::get().allObjects())) {
    if (object.kind != ObjectKind::Op) {
      plan.reusesBlocks |= object.predecessor != kNoSerial;
    } else if (inputOps > 0) {
      --inputOps;
    } else {
      bool reuses = slots.contains(object.predecessor);
      int slot = reuses ? slots[object.predecessor] : count++;
      slots[serial] = slot;
      plan.opSlots.push_back(slot < kSlotCount ? slot : -1);
      needed = reuses ? plan.opSlots.size() : needed;
    }
  }
  plan.opSlots.resize(needed);
  return plan;
}

namespace {
/// The second run that may be needed to show the harm.
struct Trial {
  Twin twin = Twin::None;
  ReuseChoice reuse;
  /// With rollback off: it goes as far as the first result that is illegal.
  bool endsInAbort = false;
};

/// A case's first run and one twin, both recorded.
class Recorded {
public:
  Recorded(const Case &input, Trial trial)
      : input(input), trial(trial), first(input), second(input),
        survivors(input) {}

  void run(FindingLog &log) {
    RunSettings settings;
    settings.primary = settings.hasTwin = true;
    settings.spectator = &first;
    RunRecord record = runConversion(input, settings, log);
    std::optional<RunSettings> again =
        trial.endsInAbort
            ? settingsForDeadEnd(input, record)
            : settingsForTwin(input, record, trial.twin, trial.reuse);
    if (!again)
      return;
    if (trial.twin == Twin::NoRollback && !trial.endsInAbort)
      recordSurvivors(record, log);
    again->spectator = &second;
    twinBegan = true;
    RunRecord other = runConversion(input, *again, log);
    if (isComparable(trial.twin, record, other))
      compareTwins(trial.twin, *record.output, *other.output, log);
  }

  /// The run that went wrong, with the model of the run that it should match.
  Scenario scenario(const Finding &finding) const {
    Scenario result{input, finding, first.recording()};
    result.allowsRollback = !input.options.noRollback;
    if (!twinBegan)
      return result;
    Recording twin = second.recording();
    if (trial.twin == Twin::Reuse) {
      result.reuse =
          planReuse(input.payload.liveOps().size() + !input.options.detached);
    } else if (trial.twin == Twin::NoRollback) {
      result.recording.script = twin.script;
      // A script that was cut short does not lead to the model.
      if (!twin.ended)
        result.recording =
            survivors.recording().ended ? survivors.recording() : twin;
      result.allowsRollback = false;
      result.endsInAbort = trial.endsInAbort;
    } else if (twin.ended) {
      result.recording.output = twin.output;
      result.foldsFreely =
          twin.script.folded.size() > result.recording.script.folded.size();
    } else {
      result.recording = twin;
    }
    return result;
  }

private:
  /// With rollback off, a pattern may not fail halfway. So if the twin crashes,
  /// the test needs the whole of its calls, which the skipped twin makes too.
  void recordSurvivors(const RunRecord &record, FindingLog &log) {
    std::optional<RunSettings> settings =
        settingsForTwin(input, record, Twin::Skipped, {});
    if (!settings)
      return;
    settings->spectator = &survivors;
    runConversion(input, *settings, log);
  }

  const Case &input;
  Trial trial;
  Recorder first, second, survivors;
  bool twinBegan = false;
};
} // namespace

/// In the child: sends the result and ends the process.
static std::function<void(FindingLog &)> finish;

/// Runs `body` in a child, and then, even after a crash, `conclude`. Returns
/// what that returned, or nothing if the child did not get so far.
static std::string
runInChild(const CheckOptions &options, function_ref<void(FindingLog &)> body,
           function_ref<std::string(FindingLog &)> conclude) {
  ChildProcess child([&] {
    alarm(kBlockedSeconds);
    // The crash is expected, so its report would only alarm the user.
    ChildProcess::keepErrors();
    finish = [&](FindingLog &log) {
      ChildProcess::send(conclude(log));
      _exit(0);
    };
    trapCrashes([](FindingLog &log) { finish(log); });
    FindingLog log(options);
    try {
      body(log);
    } catch (const RunEnded &) { // NOLINT(bugprone-empty-catch)
      // The finding is in the log.
    }
    finish(log);
  });
  ChildProcess::Ending ending = child.wait();
  return ending.waitStatus == 0 ? ending.result : "";
}

/// The simplest first: a test needs no allocator if it can do without.
static std::vector<Trial> trialsFor(const Case &input) {
  std::vector<Trial> trials{{}, {Twin::Skipped}};
  if (kIsModernMlir)
    trials.insert(trials.end(), {{Twin::NoRollback},
                                 {Twin::NoRollback, {}, /*endsInAbort=*/true}});
  for (ReusePolicy policy :
       {ReusePolicy::BySize, ReusePolicy::OneClass, ReusePolicy::Aimed})
    trials.push_back({Twin::Reuse, {policy, input.options.reuse.passOver}});
  return trials;
}

/// The test finds the input's ops by their locations.
static void numberLocations(PlainIR &ir) {
  for (auto [id, op] : enumerate(ir.ops))
    op.traits.location = id;
}

Expected<std::string> rollfuzz::exportTest(Case input, const Finding &finding,
                                           const StringSet<> &known,
                                           StringRef origin) {
  for (const PatternRecipe &pattern : input.patterns)
    if (pattern.pdl != Pdl::None ||
        any_of(pattern.actions, [](const Action &action) {
          return action.name == "create-or-fold";
        }))
      return makeError(
          "a test cannot have a PDL pattern or `create-or-fold`; "
          "`reduce` removes them if the finding does not need them");
  numberLocations(input.payload);
  CheckOptions options;
  options.known = &known;
  options.thorough = options.explain = true;
  for (Severity wanted : {finding.severity, Severity::Crash}) {
    for (Trial trial : trialsFor(input)) {
      Recorded runs(input, trial);
      std::string text = runInChild(
          options, [&](FindingLog &log) { runs.run(log); },
          [&](FindingLog &log) {
            const Finding *shown = log.verdict.find(finding.signature.text);
            return shown && shown->severity >= wanted
                       ? writeTestFile(runs.scenario(*shown), origin)
                       : "";
          });
      if (!text.empty())
        return text;
    }
  }
  return makeError("no recorded run shows the harm of " +
                   finding.signature.text);
}
