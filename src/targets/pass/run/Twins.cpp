#include "src/targets/pass/run/Twins.h"

#include "src/targets/pass/track/Journal.h"

using namespace llvm;
using namespace rollfuzz;
using namespace rollfuzz::passes;

static constexpr Reason kEndsEarly{
    "ends-early", "the tool stops by itself, or crashes outside any pass"},
    kTooLargeForReuse{
        "too-large-for-reuse",
        "the IR is so large that addresses are reused only with --reuse"};

static bool isChangeBehindRewriter(const Finding &finding) {
  return finding.signature.is(Oracle::Pattern, "behind-rewriter");
}

Plan Twins::planFor(RunKind kind) const {
  constexpr unsigned kSlowestTwin = 30, kSpareSeconds = 20;
  constexpr int kMillisecondsEachPlainSecond = 3000,
                kMillisecondsEachSpareSecond = 200;
  Plan plan = base;
  plan.kind = kind;
  plan.listsBlockers = false;
  plan.forceMask = settings.forceMask;
  // The plain run has shown how long the work takes.
  plan.hangMilliseconds = std::max(
      plan.hangMilliseconds,
      static_cast<int>(kMillisecondsEachPlainSecond * plain.cpuSeconds));
  plan.patienceSeconds = 0;
  plan.mostSeconds = kSlowestTwin * plain.cpuSeconds + kSpareSeconds +
                     plan.hangMilliseconds / kMillisecondsEachSpareSecond;
  if (kind == RunKind::Skipped)
    plan.skips = plain.undone;
  if (kind == RunKind::Forced)
    plan.spared = shortcuts.spared;
  return plan;
}

bool Twins::seeks(std::optional<Oracle> onlyBy) const {
  return shortcuts.goal.empty() ||
         (!result.find(shortcuts.goal) &&
          (!onlyBy || Signature::parse(shortcuts.goal).oracle == onlyBy));
}

std::optional<Difference> Twins::differenceBetween(const RunResult &first,
                                                   const RunResult &twin,
                                                   RunKind kind) const {
  if (!twin.tally.finished)
    return Difference{"the run ends", "the run crashes or hangs"};
  if (twin.tally.failedPasses != first.tally.failedPasses)
    return twin.tally.failedPasses > first.tally.failedPasses
               ? Difference{"the pass succeeds",
                            "the pass fails, or its output does not verify"}
               : Difference{"the pass fails", "the pass succeeds"};
  // A skipped attempt cannot leave the symbol that it is allowed to leave.
  return compareOutputs(
      first.output, twin.output,
      {part.text, part.outputMarker, kind != RunKind::Skipped});
}

void Twins::add(Finding finding, const RunResult &run, const Plan &plan,
                StringRef lead) {
  // Only what happens in a transform script comes without blame.
  if (finding.blame.empty())
    finding.blame = "the transform interpreter, or the step that freed the IR";
  finding.forcing = plan.kind == RunKind::Forced ? "needed" : "not needed";
  PassFinding added{finding, part.text.str(), "", part.linesBefore, plan};
  if (!run.tally.finished && isHarm(finding))
    added.sanitizerReport = run.sanitizerReport;
  // A twin that is pinned down names one attempt, whatever its finding.
  if (finding.signature.is(Oracle::Pattern, "undo-changes-output") &&
      plan.kind == RunKind::Forced)
    added.lead = Lead{"", {Deed::Unknown, 0, 0, run.culpritAttempt}};
  for (const Lead &each : run.leads)
    if (each.signature == (lead.empty() ? finding.signature.text : lead) &&
        !added.lead)
      added.lead = each;
  result.add(std::move(added));
}

/// A change that survives its rollback is only as bad as what comes of it.
/// `effect` compares a run without that rollback to `changed`.
static void judgeChange(Finding &finding, const RunResult &changed,
                        const std::optional<Difference> &effect) {
  finding.severity = !changed.tally.finished ? Severity::Crash
                     : effect                ? Severity::WrongIR
                                             : Severity::Latent;
  if (finding.severity != Severity::WrongIR)
    return;
  finding.consequences.push_back("the output without the undo: " +
                                 effect->expected);
  finding.consequences.push_back("with it:                     " +
                                 effect->found);
}

void Twins::addPlainFindings() {
  bool leftChange = any_of(plain.findings, isChangeBehindRewriter);
  std::optional<Difference> effect;
  bool isInOutput = false;
  if (leftChange && plain.tally.finished) {
    RunResult twin = run(planFor(RunKind::Skipped));
    // A pass that cannot do without the change has made it on purpose.
    if (twin.tally.finished &&
        twin.tally.failedPasses <= plain.tally.failedPasses)
      effect = differenceBetween(twin, plain, RunKind::Skipped);
    // No twin leaves out all of a conversion that fails.
    isInOutput = twin.tally.steered == 0 && plain.tally.failedPasses == 0;
  }
  for (Finding finding : plain.findings) {
    if (isChangeBehindRewriter(finding) && !isInOutput)
      judgeChange(finding, plain, effect);
    add(finding, plain, base);
  }
}

void Twins::addFindings(const RunResult &twin, const Plan &plan) {
  for (Finding finding : twin.findings) {
    bool isSpoiler = finding.signature.text == twin.spoiler;
    if (isChangeBehindRewriter(finding)) {
      if (!isSpoiler && result.find(finding.signature.text))
        continue;
      judgeChange(finding, twin,
                  twin.tally.finished ? differenceOf(twin, plan.kind)
                                      : std::nullopt);
    }
    add(finding, twin, plan);
  }
}

/// The run that steers the fewest attempts and still differs.
RunResult Twins::pin(Plan &plan, uint64_t steered) const {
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

void Twins::addPinnedDifference(const RunResult &pinned, const Plan &plan) {
  RunKind kind = plan.kind;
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
  add(finding, pinned, plan);
}

/// Each pattern at fault is spared in turn, so that it hides no other. Returns
/// the last plan, whose kind is `Plain` unless its run was clean.
Plan Twins::checkSteered(Plan plan) {
  while (seeks()) {
    RunResult twin = run(plan);
    if (twin.tally.steered == 0)
      break;
    if (plan.kind == RunKind::Forced) {
      result.addForced(twin.tally.statistics, twin.tally.steered);
      undidChange = true;
    }
    addFindings(twin, plan);
    if (twin.spoiler.empty() && !differenceOf(twin, plan.kind))
      return plan;
    if (twin.culprit.empty() && seeks()) {
      Plan fewest = plan;
      RunResult pinned = pin(fewest, twin.tally.steered);
      if (twin.tally.finished || none_of(twin.findings, isHarm)) {
        if (pinned.tally.finished || none_of(pinned.findings, isHarm))
          addPinnedDifference(pinned, fewest);
      }
      addFindings(pinned, fewest);
      twin.culprit = pinned.culprit;
    }
    if (is_contained(plan.spared, twin.culprit))
      break;
    plan.spared.push_back(twin.culprit);
    if (plan.kind == RunKind::Forced)
      result.culprits.push_back(twin.culprit);
  }
  return planFor(RunKind::Plain);
}

/// The first whose result depends on the plan's reuse of addresses.
std::string Twins::findPassThatDiffers(Plan plan) const {
  plan.hashesStages = true;
  plan.explains = false;
  std::vector<PassNote> reusing = run(plan).stages;
  plan.reuse = {};
  std::vector<PassNote> stages = run(plan).stages;
  for (auto [at, stage] : enumerate(stages))
    if (at == reusing.size() || stage.text != reusing[at].text)
      return stage.pass;
  return plain.passes.empty() ? "" : plain.passes.back();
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
  result.tally.statistics.reuses += twin.tally.statistics.reuses;
  std::optional<Difference> difference = differenceOf(twin, plan.kind);
  if (!difference)
    return;
  Finding finding = twin.findings.empty() ? Finding() : twin.findings.back();
  std::string crash = isHarm(finding) ? finding.summary : "";
  finding.pass = findPassThatDiffers(plan);
  finding.signature = {Oracle::ReuseTwin, "output",
                       "in-" + signaturePart(finding.pass)};
  finding.severity = twin.tally.finished ? Severity::WrongIR : Severity::Crash;
  finding.summary = "the output depends on which addresses are reused";
  finding.blame = "the pass: it keeps, or orders by, the addresses of IR";
  finding.details = {"no reuse: " + difference->expected,
                     "reuse:    " +
                         (crash.empty() ? difference->found : crash)};
  add(finding, twin, plan);
}

void Twins::check(RunResult plainRun) {
  plain = std::move(plainRun);
  addPlainFindings();
  if (!plain.tally.finished && none_of(plain.findings, isHarm))
    result.abandoned = &kEndsEarly;
  if (plain.tally.finished && !plain.passes.empty()) {
    undidChange = plain.tally.statistics.casesWithRealUndo;
    bool isSound = none_of(plain.findings, isHarm);
    if (isSound && !plain.undone.empty())
      checkSteered(planFor(RunKind::Skipped));
    Plan clean = planFor(settings.forceMask ? RunKind::Forced : RunKind::Plain);
    if (settings.forceMask)
      clean = checkSteered(clean);
    if (isSound && seeks(Oracle::ReuseTwin))
      checkReuse(clean);
  }
  if (settings.noRollback && plain.tally.conversions > 0 &&
      seeks(Oracle::NoRollback))
    checkWithoutRollback();
  if (settings.executes && seeks(Oracle::Result))
    checkResults();
}
