// Records runs of a case until one shows the harm. Of this folder, only this
// file knows how a case is run and judged.

#include "src/targets/conversion/export/Export.h"

#include "src/alloc/Pool.h"
#include "src/oracle/Traps.h"
#include "src/support/ChildProcess.h"
#include "src/support/Files.h"
#include "src/support/Version.h"
#include "src/targets/conversion/export/TestFile.h"
#include "src/targets/conversion/oracle/DataFlow.h"
#include "src/targets/conversion/oracle/Twins.h"
#include "src/targets/conversion/run/Events.h"
#include "src/targets/conversion/run/TwinRuns.h"

#include <unistd.h>

using namespace llvm;
using namespace rollfuzz;
using namespace rollfuzz::events;
using namespace rollfuzz::exporter;

/// Reads the pool after a run. `inputOps` were there before the conversion.
static void planReuse(Scenario &plan, size_t inputOps) {
  // As many as the exported allocator has.
  constexpr int kSlotCount = 256;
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
}

namespace {
/// While it lives, it writes a run down as a script.
class Recorder
    : Subscriber<AttemptBegins, AttemptWithheld, GuardFails, OneToOneCalled,
                 OperandsTaken, CallBegins, ViewsAdded, PatternEnds,
                 AttemptEnds, FolderSucceeds, FoldReplaces, DriverReturns> {
public:
  Recorder(const Case &input, Recording &result)
      : input(input), result(result) {
    // What makes a run end belongs in its script.
    hearFirst();
    const PlainIR &ir = input.payload;
    script.model = &ir;
    script.assign(Script::block(PlainIR::kOuterBlock),
                  script.op(ir.blocks[PlainIR::kOuterBlock].firstOp) +
                      "->getBlock()",
                  /*hasEffect=*/false);
    for (Id op : ir.liveOps())
      for (Id region : idsOf(ir.ops[op].regions))
        script.nameBlocks(region, /*firstNew=*/0, /*contents=*/false);
    noteBlocks(ir);
  }

private:
  void on(const AttemptBegins &) override {
    const RunState &run = currentRun();
    script.model = &run.model;
    attempts.push_back({run.attempts.back().root, run.attempts.back().pattern});
  }
  /// The test has no limits and no guards, so its pattern has to fail there.
  void on(const AttemptWithheld &attempt) override {
    script.steps.push_back({attempt.pattern, script.anyOp(attempt.op)});
  }
  void on(const GuardFails &) override {
    on(AttemptWithheld{attempts.back().root, attempts.back().pattern});
  }
  void on(const OneToOneCalled &called) override {
    if (!called.fits)
      on(GuardFails{});
  }

  void on(const OperandsTaken &taken) override {
    const Attempt &attempt = taken.attempt;
    attempts.back().step = script.steps.size();
    script.steps.push_back({attempts.back().pattern, script.anyOp(attempt.root),
                            attempt.converter
                                ? "types" + itostr(*attempt.pattern->converter)
                                : ""});
    script.steps.back().isCutShort = true;
    resume();
    namePendingBlock();
    for (auto [index, views] : enumerate(attempt.operands)) {
      // The op's own operand may change before the pattern uses it.
      std::string original = "values[" + itostr(script.localCount++) + "]";
      script.assign(original, "op->getOperand(" + utostr(index) + ")", false);
      script.views[attempt.originals[index]] = original;
      for (auto [piece, view] : enumerate(views))
        script.views[view] =
            attempt.pattern->plain
                ? original
                : "operands[" + utostr(index) + "][" + utostr(piece) + "]";
    }
  }

  void on(const CallBegins &begins) override {
    const PlainIR &model = currentRun().model;
    const Call &call = begins.call;
    namePendingBlock();
    noteBlocks(model);
    remappedValues = script.write(call, begins.made, begins.firstNewBlock);
    if (call.kind != CallKind::LegalizeRegion ||
        model.regions[call.region].firstBlock < begins.firstNewBlock)
      return;
    pendingBlock = model.regions[call.region].firstBlock;
    // Another step may use this, and there `op` is another op.
    Id root = std::exchange(script.root, kNone);
    pendingPlace = "blockAt(" + script.region(call.region) + ", 0)";
    script.root = root;
  }
  void on(const ViewsAdded &added) override {
    script.views[added.views.front()] = remappedValues.front();
    remappedValues.erase(remappedValues.begin());
  }

  void on(const PatternEnds &ends) override {
    const OpenAttempt &attempt = attempts.back();
    if (attempt.step != kNone)
      script.steps[attempt.step].isCutShort = false;
    if (!ends.succeeded)
      return;
    namePendingBlock();
    script.steps[attempt.step].succeeds = true;
    if (attempt.pattern % 2 == 0)
      return;
    // A rehearsal is undone after its ops are legalized. With the public API,
    // only one more op that cannot be legalized brings that about.
    const PlainIR &model = *script.model;
    bool hasPlace = model.isInLiveIR(attempt.root) &&
                    !(input.options.detached &&
                      model.ops[attempt.root].block == PlainIR::kOuterBlock);
    script.add(hasPlace ? "r.setInsertionPoint(op)"
                        : "r.setInsertionPointToEnd(&spareBlock)");
    script.add("make(r, \"rf.illegal\")");
  }
  void on(const AttemptEnds &ends) override {
    if (Id step = attempts.back().step; step != kNone) {
      script.steps[step].kept = ends.kept;
      pendingBlock = kNone;
    }
    attempts.pop_back();
    resume();
  }

  void on(const FolderSucceeds &folded) override {
    const PlainIR &model = currentRun().model;
    auto [op, fold] = folded;
    script.folded.insert(script.anyOp(op));
    // All but the last constant are built, and then erased.
    if (fold == Fold::Unbuildable)
      constantCount += model.ops[op].results.size - 1;
    if (fold == Fold::Constant0 || fold == Fold::Constant1)
      script.foldedToConstants.insert(model.ops[op].kind);
  }
  void on(const FoldReplaces &fold) override {
    for (Id op : idsOf(fold.constants))
      script.constants[op] = "rf->constants[" + itostr(constantCount++) + "]";
  }

  void on(const DriverReturns &end) override {
    const PlainIR &model = currentRun().model;
    result.ended = true;
    if (!end.changes)
      return;
    result.output = model;
    for (Id op : model.liveOps()) {
      for (Id value : model.list(model.ops[op].operands)) {
        Sources sources;
        addSources(model, value, sources);
        result.origins[value] = {sources.ids, sources.partial};
      }
    }
  }

  struct OpenAttempt {
    Id root;
    int pattern;
    Id step = kNone;
  };

  /// Statements go to the innermost step that has begun.
  void resume() {
    script.step = script.root = kNone;
    for (const OpenAttempt &attempt : attempts) {
      if (attempt.step != kNone) {
        script.step = attempt.step;
        script.root = attempt.root;
      }
    }
  }
  /// The block is named by whichever step runs first once it exists.
  void namePendingBlock() {
    if (pendingBlock != kNone)
      script.assign(Script::block(std::exchange(pendingBlock, kNone)),
                    pendingPlace, /*hasEffect=*/false);
  }
  void noteBlocks(const PlainIR &ir) {
    for (const PlainRegion &region : ir.regions)
      if (region.op != kNone && region.firstBlock != kNone)
        script.holdBlocks.insert(ir.ops[region.op].kind);
  }

  const Case &input;
  Recording &result;
  Script &script = result.script;
  std::vector<OpenAttempt> attempts;
  /// What the last remapping gave, and has yet to be tied to views.
  std::vector<std::string> remappedValues;
  /// The entry block that `legalize` is converting, and where to find it.
  Id pendingBlock = kNone;
  std::string pendingPlace;
  int constantCount = 0;
};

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
  Recorded(const Case &input, Trial trial) : input(input), trial(trial) {}

  void run(FindingLog &log) {
    RunSettings settings;
    settings.primary = settings.hasTwin = true;
    RunRecord record = runInto(first, settings, log);
    std::optional<RunSettings> again =
        trial.endsInAbort
            ? settingsForDeadEnd(input, record)
            : settingsForTwin(input, record, trial.twin, trial.reuse);
    if (!again)
      return;
    if (trial.twin == Twin::NoRollback && !trial.endsInAbort)
      recordSurvivors(record, log);
    twinBegan = true;
    RunRecord other = runInto(second, *again, log);
    if (isComparable(trial.twin, record, other))
      compareTwins(trial.twin, *record.output, *other.output, log);
  }

  /// The run that went wrong, with the model of the run that it should match.
  Scenario scenario(const Finding &finding) const {
    Scenario result{input, finding, closed(first)};
    result.allowsRollback = !input.options.noRollback;
    if (!twinBegan)
      return result;
    Recording twin = closed(second);
    if (trial.twin == Twin::Reuse) {
      planReuse(result,
                input.payload.liveOps().size() + !input.options.detached);
    } else if (trial.twin == Twin::NoRollback) {
      result.recording.script = twin.script;
      // A script that was cut short does not lead to the model.
      if (!twin.ended)
        result.recording = survivors.ended ? closed(survivors) : twin;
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
  RunRecord runInto(Recording &recording, const RunSettings &settings,
                    FindingLog &log) {
    Recorder recorder(input, recording);
    return runConversion(input, settings, log);
  }

  /// The run may have crashed with modifications open.
  static Recording closed(Recording recording) {
    Script &script = recording.script;
    for (Id op : script.openModifications)
      script.add("r.cancelOpModification(" + script.op(op) + ")");
    return recording;
  }

  /// With rollback off, a pattern may not fail halfway. So if the twin crashes,
  /// the test needs the whole of its calls, which the skipped twin makes too.
  void recordSurvivors(const RunRecord &record, FindingLog &log) {
    std::optional<RunSettings> settings =
        settingsForTwin(input, record, Twin::Skipped, {});
    if (settings)
      runInto(survivors, *settings, log);
  }

  const Case &input;
  Trial trial;
  Recording first, second, survivors;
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
  std::vector<Trial> trials{{},
                            {Twin::Skipped},
                            {Twin::NoRollback},
                            {Twin::NoRollback, {}, /*endsInAbort=*/true}};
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
  if (!kIsModernMlir)
    return makeError("a test needs MLIR 22 or later");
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
