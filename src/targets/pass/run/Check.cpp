#include "src/targets/pass/run/Check.h"

#include "src/targets/pass/run/Compare.h"
#include "src/targets/pass/run/Run.h"
#include "src/targets/pass/track/Journal.h"

using namespace llvm;
using namespace rollfuzz;
using namespace rollfuzz::passes;

static constexpr Reason kNoConversion{"no-conversion",
                                      "no dialect conversion ran"},
    kEndsOutsideConversion{"ends-outside-conversion",
                           "the tool crashes or stops outside any conversion"},
    kTooLargeForReuse{
        "too-large-for-reuse",
        "the IR is so large that addresses are reused only with --reuse"};

static bool isHarm(const Finding &finding) {
  return finding.severity != Severity::Latent;
}

namespace {
/// The twins of one plain run.
class Twins {
public:
  Twins(const Tool &tool, MemoryBufferRef input, StringRef unpadded,
        const Settings &settings, Plan base, CheckResult &result)
      : tool(tool), input(input), unpadded(unpadded), settings(settings),
        base(std::move(base)), result(result) {}

  void check(RunResult plainRun);

private:
  RunResult run(const Plan &plan) const {
    return runInChild(tool, input, plan);
  }
  Plan planFor(RunKind kind) const;
  std::optional<Difference> differenceOf(const RunResult &twin,
                                         RunKind kind) const;
  void add(Finding finding, const RunResult &run, RunKind kind);
  void addAll(const RunResult &run, RunKind kind);
  RunResult pin(Plan plan, uint64_t steered) const;
  void addPinnedDifference(const RunResult &pinned, RunKind kind);
  Plan checkSteered(Plan plan);
  void checkReuse(Plan plan);
  void checkWithoutRollback();

  const Tool &tool;
  MemoryBufferRef input;
  StringRef unpadded;
  const Settings &settings;
  Plan base;
  CheckResult &result;
  RunResult plain;
  bool undidChange = false;
};
} // namespace

Plan Twins::planFor(RunKind kind) const {
  constexpr unsigned kSlowestTwin = 30, kSpareSeconds = 20;
  Plan plan = base;
  plan.kind = kind;
  plan.listsBlockers = false;
  plan.forceMask = settings.forceMask;
  plan.mostSeconds = kSlowestTwin * plain.cpuSeconds + kSpareSeconds;
  if (kind == RunKind::Skipped)
    plan.skips = plain.undone;
  return plan;
}

std::optional<Difference> Twins::differenceOf(const RunResult &twin,
                                              RunKind kind) const {
  if (!twin.tally.finished)
    return Difference{"the run ends", "the run crashes or hangs"};
  if (twin.tally.failedPasses != plain.tally.failedPasses)
    return twin.tally.failedPasses > plain.tally.failedPasses
               ? Difference{"the pass succeeds",
                            "the pass fails, or its output does not verify"}
               : Difference{"the pass fails", "the pass succeeds"};
  // A skipped attempt cannot leave the symbol that it is allowed to leave.
  return compareOutputs(
      plain.output, twin.output,
      {unpadded, tool.outputMarker, kind != RunKind::Skipped});
}

void Twins::add(Finding finding, const RunResult &run, RunKind kind) {
  // Only what happens in a transform script comes without blame.
  if (finding.blame.empty())
    finding.blame = "the transform interpreter, or the step that freed the IR";
  finding.forcing = kind == RunKind::Forced ? "needed" : "not needed";
  PassFinding added{finding, unpadded.str()};
  if (!run.tally.finished && isHarm(finding))
    added.sanitizerReport = run.sanitizerReport;
  auto earlier = find_if(result.findings, [&](const Finding &other) {
    return other.signature == finding.signature;
  });
  auto rank = [](const Finding &each) {
    return std::pair(each.severity, each.forcing != "needed");
  };
  if (earlier == result.findings.end())
    result.findings.push_back(std::move(added));
  else if (rank(finding) > rank(*earlier))
    *earlier = std::move(added);
  else if (std::string line = "likewise for " + finding.pattern;
           finding.pattern != earlier->pattern && !finding.pattern.empty() &&
           !is_contained(earlier->consequences, line))
    earlier->consequences.push_back(line);
}

void Twins::addAll(const RunResult &run, RunKind kind) {
  for (const Finding &finding : run.findings)
    add(finding, run, kind);
}

/// The run that steers the fewest attempts and still differs.
RunResult Twins::pin(Plan plan, uint64_t steered) const {
  plan.explains = false;
  uint64_t fewest = 1;
  while (fewest < steered) {
    plan.mostSteered = fewest + (steered - fewest) / 2;
    if (differenceOf(run(plan), plan.kind))
      steered = plan.mostSteered;
    else
      fewest = plan.mostSteered + 1;
  }
  plan.mostSteered = fewest;
  return run(plan);
}

void Twins::addPinnedDifference(const RunResult &pinned, RunKind kind) {
  Finding finding = pinned.lastSteered;
  // What the plain run said of the attempt is lost in a twin that skips it.
  if (kind == RunKind::Skipped)
    for (const Finding &said : plain.findings)
      if (said.blame == kBlameDriver && said.op == finding.op &&
          said.pattern == finding.pattern)
        finding = said;
  finding.severity =
      pinned.tally.finished ? Severity::WrongIR : Severity::Crash;
  finding.blame = kBlameDriver;
  if (finding.signature.text.empty()) {
    finding.signature = {Oracle::Pattern, "undo-changes-output",
                         pinned.culpritFamily};
    finding.summary = "an attempt that was undone changes the output";
    finding.blame = "the pattern: the driver restored the IR and its tables, "
                    "so the trace is in the pattern's or the pass's own state";
  }
  if (std::optional<Difference> difference = differenceOf(pinned, kind)) {
    if (kind == RunKind::Skipped)
      std::swap(difference->expected, difference->found);
    finding.details.push_back("without the undo: " + difference->expected);
    finding.details.push_back("with it:          " + difference->found);
  }
  add(finding, pinned, kind);
}

/// Each pattern at fault is spared in turn, so that it hides no other. Returns
/// the last plan, whose kind is `Plain` unless its run was clean.
Plan Twins::checkSteered(Plan plan) {
  for (;;) {
    RunResult twin = run(plan);
    if (twin.tally.steered == 0)
      break;
    if (plan.kind == RunKind::Forced) {
      Statistics &statistics = result.tally.statistics;
      statistics += twin.tally.statistics;
      statistics.casesWithRealUndo = statistics.casesWithRealUndo > 0;
      result.tally.steered += twin.tally.steered;
      undidChange = true;
    }
    addAll(twin, plan.kind);
    if (!differenceOf(twin, plan.kind))
      return plan;
    if (twin.culprit.empty()) {
      RunResult pinned = pin(plan, twin.tally.steered);
      if (twin.tally.finished || none_of(twin.findings, isHarm)) {
        if (pinned.tally.finished || none_of(pinned.findings, isHarm))
          addPinnedDifference(pinned, plan.kind);
      }
      addAll(pinned, plan.kind);
      twin.culprit = pinned.culprit;
    }
    if (!plan.spared.insert(twin.culprit).second)
      break;
  }
  return planFor(RunKind::Plain);
}

void Twins::checkReuse(Plan plan) {
  // Past this size the twin runs only on request, to keep checking cheap.
  constexpr uint64_t kMostObjects = 10'000;
  bool isWorthIt = plain.tally.objects <= kMostObjects;
  if (!isWorthIt && !settings.reuse && undidChange)
    result.abandoned = &kTooLargeForReuse;
  plan.reuse = settings.reuse.value_or(
      ReuseChoice{isWorthIt ? ReusePolicy::OneClass : ReusePolicy::Never});
  if (!plan.reusesAddresses() || !undidChange)
    return;
  RunResult twin = run(plan);
  std::optional<Difference> difference = differenceOf(twin, plan.kind);
  if (!difference)
    return;
  Finding finding = twin.findings.empty() ? Finding() : twin.findings.back();
  std::string crash = isHarm(finding) ? finding.summary : "";
  finding.signature = {Oracle::ReuseTwin, "output",
                       "in-" + signaturePart(plain.pass)};
  finding.severity = twin.tally.finished ? Severity::WrongIR : Severity::Crash;
  finding.summary = "the output depends on which addresses are reused";
  finding.pass = plain.pass;
  finding.blame = "the pass: it keeps, or orders by, the addresses of IR";
  finding.details = {"no reuse: " + difference->expected,
                     "reuse:    " +
                         (crash.empty() ? difference->found : crash)};
  add(finding, twin, plan.kind);
}

void Twins::checkWithoutRollback() {
  size_t blockers = count_if(plain.findings, [](const Finding &finding) {
    return finding.signature.oracle == Oracle::NoRollback;
  });
  RunResult twin = run(planFor(RunKind::NoRollback));
  std::optional<Difference> difference =
      differenceOf(twin, RunKind::NoRollback);
  if (!difference)
    return;
  const Finding *crash =
      twin.findings.empty() ? nullptr : &twin.findings.back();
  if (result.withoutRollback.empty())
    result.withoutRollback = crash ? crash->summary
                                   : "the output has `" + difference->found +
                                         "` for `" + difference->expected + "`";
  // With a blocker listed, a stop or another output is only to be expected.
  if (blockers > 0)
    return;
  Finding finding = crash ? *crash : Finding();
  if (crash) {
    finding.signature = {Oracle::NoRollback,
                         nameIn(kOracleNames, crash->signature.oracle),
                         StringRef(crash->signature.text).split('/').second};
    finding.summary = "with rollback off: " + finding.summary;
  } else {
    finding = {
        {Oracle::NoRollback, "output", "in-" + signaturePart(plain.pass)},
        Severity::Latent,
        "with rollback off, the output is not the same",
        {"rollback on:  " + difference->expected,
         "rollback off: " + difference->found}};
    finding.pass = plain.pass;
    finding.blame = "a pattern or folder that looks at other ops: with "
                    "rollback off, it sees their replacements at once";
  }
  add(finding, twin, RunKind::NoRollback);
}

void Twins::check(RunResult plainRun) {
  plain = std::move(plainRun);
  addAll(plain, RunKind::Plain);
  if (!plain.tally.finished && none_of(plain.findings, isHarm))
    result.abandoned = &kEndsOutsideConversion;
  if (!plain.tally.finished ||
      plain.tally.conversions == plain.tally.withoutRollback)
    return;
  undidChange = plain.tally.statistics.casesWithRealUndo;
  bool isSound = none_of(plain.findings, isHarm);
  if (isSound && !plain.undone.empty())
    checkSteered(planFor(RunKind::Skipped));
  Plan clean = planFor(settings.forceMask ? RunKind::Forced : RunKind::Plain);
  if (settings.forceMask)
    clean = checkSteered(clean);
  if (isSound)
    checkReuse(clean);
  if (settings.noRollback)
    checkWithoutRollback();
}

void CheckResult::conclude(Verdict &verdict, const StringSet<> *known) const {
  for (const Finding &finding : findings)
    if (isHarm(finding) && known && known->contains(finding.signature.text))
      verdict.stopAt(finding.signature);
  if (abandoned || tally.statistics.cases == 0)
    verdict.abandon(abandoned ? *abandoned : kNoConversion);
}

CheckResult passes::checkPasses(const Tool &tool, MemoryBufferRef input,
                                const Settings &settings,
                                const CheckOptions &options, bool isVisible) {
  constexpr size_t kBytesEachMillisecond = 1000;
  Plan plan;
  plan.listsBlockers = settings.noRollback;
  plan.showsAccepted = settings.showsAccepted;
  plan.explains = options.explain;
  plan.hangMilliseconds =
      options.hangMilliseconds + input.getBufferSize() / kBytesEachMillisecond;
  SmallVector<StringRef> parts = splitAt(input.getBuffer(), tool.inputMarker);
  Plan first = plan;
  first.visible = isVisible;
  RunResult whole = runInChild(tool, input, first);

  CheckResult result{{}, whole.tally, whole.waitStatus, whole.cpuSeconds};
  result.tally.statistics.cases =
      whole.tally.conversions + whole.tally.transformSteps > 0;
  if (none_of(whole.findings, isHarm))
    result.sanitizerReport = whole.sanitizerReport;
  if (parts.size() == 1) {
    Twins(tool, input, input.getBuffer(), settings, plan, result)
        .check(std::move(whole));
    return result;
  }
  bool canRollBack = whole.tally.conversions > whole.tally.withoutRollback;
  if (whole.tally.finished && whole.findings.empty() && whole.undone.empty() &&
      !(canRollBack && (settings.forceMask || settings.noRollback)))
    return result;
  // Taken one by one, no part hides another, and a twin costs only its part.
  size_t line = 0;
  for (StringRef part : parts) {
    std::string padded = std::string(line, '\n') + part.str();
    line += part.count('\n');
    MemoryBufferRef buffer(padded, input.getBufferIdentifier());
    Twins(tool, buffer, part, settings, plan, result)
        .check(runInChild(tool, buffer, plan));
  }
  // A crash may need what an earlier part left behind.
  if (!whole.tally.finished && none_of(result.findings, isHarm))
    Twins(tool, input, input.getBuffer(), settings, plan, result)
        .check(std::move(whole));
  return result;
}
