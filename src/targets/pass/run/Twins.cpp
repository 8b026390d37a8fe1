#include "src/targets/pass/run/Twins.h"

#include "src/protocol/Channel.h"
#include "src/protocol/Stages.h"
#include "src/targets/pass/track/Journal.h"

using namespace llvm;
using namespace rollfuzz;
using namespace rollfuzz::passes;

static const Reason kStopsEarly{
    kEndsEarly.begin(),
    "the tool stops by itself, or crashes outside any pass"},
    kTooLargeForReuse{
        "too-large-for-reuse",
        "the IR is so large that addresses are reused only with --reuse"};

static bool isChangeBehindRewriter(const Finding &finding) {
  return finding.signature.is(Oracle::Pattern, "behind-rewriter");
}

Plan Twins::planFor(RunKind kind) const {
  constexpr unsigned kSlowestTwin = 30, kSpareSeconds = 20;
  constexpr double kMillisecondsEachPlainSecond = 3000,
                   kMillisecondsEachSpareSecond = 200;
  Plan plan = base;
  plan.kind = kind;
  plan.listsBlockers = plan.checksRules = plan.countsPatterns =
      plan.countsOffered = false;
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
  std::optional<Difference> difference =
      compareOutputs(first.output, twin.output,
                     {part.text, part.outputMarker, kind != RunKind::Skipped});
  return difference && isUnstable() ? std::nullopt : difference;
}

std::string Twins::blameFirstToDiffer(Plan first, Plan second,
                                      PassFinding &finding) const {
  first.explains = second.explains = false;
  first.hashesAttempts = second.hashesAttempts = true;
  second.expectedHashes = run(first).attemptHashes;
  RunResult differing = run(second);
  if (differing.culpritFamily.empty())
    return "";
  const Finding &context = differing.lastSteered;
  finding.pass = context.pass;
  finding.pattern = context.pattern;
  finding.op = context.op;
  finding.blame = context.blame + ", which is the first to act otherwise";
  finding.lead = Lead{"", differing.traced.deed};
  finding.plan = second;
  finding.plan.expectedHashes.clear();
  return differing.culpritFamily;
}

bool Twins::isUnstable() const {
  constexpr unsigned kTries = 2;
  if (unstable)
    return *unstable;
  unstable = false;
  if (!plain.tally.finished ||
      (shortcuts.sharesProcess && !Signature::parse(shortcuts.goal)
                                       .is(Oracle::Pattern, "unstable-output")))
    return false;
  Plan calm = planFor(RunKind::Plain), again = calm;
  again.explains = false;
  for (again.disturbance = 1; again.disturbance <= kTries;
       ++again.disturbance) {
    RunResult twin = run(again);
    std::optional<Difference> difference = compareOutputs(
        plain.output, twin.output, {part.text, part.outputMarker, true});
    if (!twin.tally.finished || !difference)
      continue;
    PassFinding finding{
        {{},
         Severity::WrongIR,
         "the output differs between two plain runs",
         {"one:       " + difference->expected,
          "the other: " + difference->found, "no undo has a part in it"}},
        part.text.str(),
        "",
        part.linesBefore,
        calm};
    std::string family = blameFirstToDiffer(calm, again, finding);
    if (family.empty()) {
      finding.pass = findPassThatDiffers(again);
      finding.blame = "the pass; no one pattern is singled out";
      family = "in-" + signaturePart(finding.pass);
    }
    finding.signature = {Oracle::Pattern, "unstable-output", family};
    finding.forcing = "not needed";
    result.add(std::move(finding));
    return *(unstable = true);
  }
  return false;
}

void Twins::add(Finding finding, const RunResult &run, const Plan &plan,
                StringRef lead) const {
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

/// An attempt that fails should be as good as none.
void Twins::judgeBreach(Finding &finding, const BreachNote &note) const {
  if (note.failedAttempts.empty() || !plain.tally.finished)
    return;
  Plan plan = planFor(RunKind::Plain);
  plan.explains = false;
  plan.onlyPass = note.pass;
  plan.leftOut = note.failedAttempts;
  sort(plan.leftOut);
  RunResult twin = run(plan);
  if (!twin.tally.finished ||
      twin.tally.failedPasses > plain.tally.failedPasses)
    return;
  if (std::optional<Difference> effect =
          differenceBetween(twin, plain, RunKind::Skipped)) {
    finding.severity = Severity::WrongIR;
    finding.consequences.push_back("the output without the attempt: " +
                                   effect->expected);
    finding.consequences.push_back("with it:                        " +
                                   effect->found);
  }
}

void Twins::addFailures() {
  Plan plan = base;
  plan.explains = false;
  plan.explainsFailures = true;
  for (const Explanation &why : run(plan).explanations) {
    PassFinding finding{why.finding, part.text.str(), "", part.linesBefore,
                        plan,        why.lead};
    result.add(std::move(finding));
  }
}

void Twins::addPlainFindings() {
  auto breachOf = [&](const Finding &finding) -> const BreachNote * {
    for (const BreachNote &note : plain.breaches)
      if (note.signature == finding.signature.text)
        return &note;
    return nullptr;
  };
  bool leftChange = any_of(plain.findings, [&](const Finding &finding) {
    return isChangeBehindRewriter(finding) && !breachOf(finding);
  });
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
    if (plain.doubtsAuthor &&
        finding.signature.is(Oracle::Pattern, "invalid-output")) {
      Plan plan = base;
      plan.explains = false;
      plan.verifiesEachOp = true;
      RunResult twin = run(plan);
      auto same = find_if(twin.findings, [](const Finding &each) {
        return each.signature.is(Oracle::Pattern, "invalid-output");
      });
      if (twin.tally.finished && same != twin.findings.end()) {
        add(*same, twin, plan);
        continue;
      }
    }
    if (const BreachNote *note = breachOf(finding))
      judgeBreach(finding, *note);
    else if (isChangeBehindRewriter(finding) && !isInOutput)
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

/// The first whose result depends on the plan's reuse or disturbance.
std::string Twins::findPassThatDiffers(Plan plan) const {
  plan.hashesStages = true;
  plan.explains = false;
  std::vector<PassNote> reusing = run(plan).stages;
  plan.reuse = {};
  plan.disturbance = 0;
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

void Twins::dropMeantNumbers() {
  static StringSet<> meant;
  Plan fresh = planFor(RunKind::Plain);
  fresh.startsAfresh = true;
  for (const SuspectNumber &suspect : plain.suspectNumbers) {
    // A later pass may drop the number, and then it does no harm.
    if (meant.contains(suspect.number) || part.text.contains(suspect.number) ||
        !StringRef(plain.output).contains(suspect.number) ||
        (suspect.isAddress &&
         StringRef(run(fresh).output).contains(suspect.number) &&
         meant.insert(suspect.number).second))
      erase_if(plain.findings, [&](const Finding &finding) {
        return finding.signature.text == suspect.signature;
      });
    else
      unstable = true;
  }
}

/// A pass that crashes, or whose output is refused, leaves no output by which
/// to judge the conversions ahead of it.
void Twins::checkPassesAhead() {
  auto harm = find_if(reverse(plain.findings), isHarm);
  if (harm == plain.findings.rend() || !base.endsBefore.empty() ||
      (plain.tally.finished && plain.tally.failedPasses == 0) ||
      plain.passes.empty() || plain.passes.front() == harm->pass ||
      harm->pass.empty() || !seeks() ||
      (!settings.forceMask && !settings.noRollback && plain.undone.empty()))
    return;
  Plan shorter = base;
  shorter.endsBefore = harm->pass;
  Settings asked = settings;
  asked.executes = false;
  Twins(run, part, asked, shorter, result, shortcuts).check(run(shorter));
}

/// A crash of the driver's own must not hide what the patterns do after it. An
/// attempt that was being undone is as good as none, so it is simply not made.
/// For any other, the ops that then stay illegal are let stand.
void Twins::checkPastDriversCrash() {
  constexpr size_t kMostAvoided = 16;
  auto crash = find_if(reverse(plain.findings), isHarm);
  if (plain.tally.finished || crash == plain.findings.rend() ||
      !mayBeDriversFault(*crash) || crash->pattern.empty() ||
      base.avoided.size() == kMostAvoided || !seeks())
    return;
  auto cameOf = [&](Trigger trigger) {
    return crash->trigger == nameIn(kTriggerExplanations, trigger);
  };
  std::string anyOp = Journal::keyOfAvoided(crash->pattern, crash->pass);
  if (is_contained(base.avoided, anyOp))
    return;
  bool isRepeat = any_of(base.avoided,
                         [&](StringRef key) { return key.starts_with(anyOp); });
  Plan past = base;
  past.listsBlockers = past.explains = false;
  if (base.goesOn || !cameOf(Trigger::ConversionFailed))
    past.avoided.push_back(isRepeat ? anyOp : anyOp + crash->op);
  past.goesOn |= isRepeat || (crash->pattern != kFolderName &&
                              !cameOf(Trigger::PatternFailed) &&
                              !cameOf(Trigger::IllegalResult));
  RunResult further = run(past);
  // What a pass makes of IR that is half converted is not its fault.
  erase_if(further.findings, [&](const Finding &finding) {
    return past.goesOn && finding.pattern.empty();
  });
  // The search for blockers has its own way past a crash.
  Settings asked = settings;
  asked.executes = asked.noRollback = asked.reportsFailures = false;
  Twins(run, part, asked, past, result, shortcuts).check(std::move(further));
}

void Twins::check(RunResult plainRun) {
  plain = std::move(plainRun);
  dropMeantNumbers();
  addPlainFindings();
  if (settings.reportsFailures && !plain.failures.empty() &&
      !plain.tally.succeeded && seeks(Oracle::Legalize))
    addFailures();
  if (!plain.tally.finished && none_of(plain.findings, isHarm) &&
      plain.failedPass.empty())
    result.abandoned = &kStopsEarly;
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
  // Running the functions may have shown a blocker to be harmless.
  erase_if(result.counts, [&](const Count &count) {
    return StringRef(count.topic).starts_with("blockers in ") &&
           !result.find(count.name);
  });
  checkPassesAhead();
  checkPastDriversCrash();
}
