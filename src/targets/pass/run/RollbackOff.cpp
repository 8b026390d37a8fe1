// How the twins find every blocker. The plain run lists those that show with
// rollback on. The rest show only with it off, where each crash hides what
// follows. So rollback goes off in one pass at a time, and each pattern that
// crashes is left out of the next run, in which its ops are let stand.

#include "src/targets/pass/run/Twins.h"
#include "src/targets/pass/track/Journal.h"

using namespace llvm;
using namespace rollfuzz;
using namespace rollfuzz::passes;

static bool isBlocker(const Finding &finding) {
  return finding.signature.oracle == Oracle::NoRollback;
}

static const Finding *crashOf(const RunResult &run) {
  auto last = find_if(reverse(run.findings), isHarm);
  return run.tally.finished || last == run.findings.rend() ? nullptr : &*last;
}

/// False if the run names no pattern to leave out, or none that is new.
static bool leaveOutCulprit(const RunResult &run,
                            std::vector<std::string> &leftOut) {
  auto place = lower_bound(leftOut, run.culprit);
  if (run.culprit.empty() || (place != leftOut.end() && *place == run.culprit))
    return false;
  leftOut.insert(place, run.culprit);
  return true;
}

/// The last of the runs with rollback on that go past what stopped the plain
/// one.
RunResult Twins::listPastFailures(std::vector<std::string> &leftOut) {
  Plan plan = planFor(RunKind::Plain);
  plan.listsBlockers = plan.goesOn = true;
  plan.explains = false;
  plan.turnsRollbackOn = any_of(plain.findings, [](const Finding &finding) {
    return finding.signature.is(Oracle::NoRollback, "already-off");
  });
  for (;;) {
    plan.leftOut = leftOut;
    RunResult listing = run(plan);
    for (const Finding &finding :
         make_filter_range(listing.findings, isBlocker))
      add(finding, listing, plan);
    if (listing.tally.finished || !leaveOutCulprit(listing, leftOut))
      return listing;
  }
}

void Twins::addOutputBlocker(const std::string &pass,
                             const Difference &difference,
                             const PassNote *failure, const Plan &off) {
  Finding finding{
      {Oracle::NoRollback, "output",
       "in-" + signaturePart(pass) + (failure ? "/after-failure" : "")},
      Severity::Latent,
      "with rollback off, the output is not the same",
      {"rollback on:  " + difference.expected,
       "rollback off: " + difference.found}};
  finding.pass = pass;
  result.counts.push_back(countOfBlocker(pass, finding.signature));
  finding.op = failure ? failure->text : "";
  if (failure) {
    finding.blame = "the pass: it goes on after its conversion fails, and "
                    "needs rollback to restore the input";
    return add(finding, plain, base, Journal::keyOfFailure(pass));
  }
  finding.forcing = "not needed";
  finding.blame = "not singled out: every pattern and folder makes the same "
                  "ops, so they differ in their operands or their order";
  PassFinding blocker{finding, part.text.str(), "", part.linesBefore, base};
  Plan on = off;
  on.kind = RunKind::Plain;
  if (seeks())
    blameFirstToDiffer(on, off, blocker);
  blocker.pass = pass;
  result.add(std::move(blocker));
}

void Twins::countComparison(const std::string &pass) {
  ++result.comparedWithoutRollback;
  result.counts.push_back({"runs compared without rollback", pass});
  if (settings.out.empty())
    return;
  Plan on = planFor(RunKind::Plain), off = planFor(RunKind::NoRollback);
  on.explains = off.explains = false;
  on.timesConversions = off.timesConversions = true;
  off.onlyPass = pass;
  RunResult with = run(on), without = run(off);
  if (!with.tally.finished || !without.tally.finished)
    return;
  for (auto [timed, topic] : {std::pair(&with, "microseconds with rollback"),
                              {&without, "microseconds without rollback"}})
    for (const Count &time : timed->counts)
      if (time.name == pass)
        result.counts.push_back({topic, pass, time.times});
}

/// Returns whether rollback makes any difference to the pass.
bool Twins::checkPassWithoutRollback(const std::string &pass,
                                     const RunResult &listing,
                                     std::vector<std::string> leftOut) {
  const PassNote *failure = nullptr;
  for (const PassNote &each : plain.failures)
    if (each.pass == pass && !failure)
      failure = &each;
  Plan off = planFor(RunKind::NoRollback);
  off.onlyPass = pass;
  off.goesOn = failure || !plain.tally.finished ||
               plain.tally.failedPasses > 0 ||
               any_of(listing.findings, [&](const Finding &finding) {
                 return isBlocker(finding) && finding.pass == pass;
               });
  if (failure && plain.tally.finished && plain.tally.failedPasses == 0) {
    Plan asItIs = off;
    asItIs.goesOn = asItIs.explains = false;
    if (RunResult twin = run(asItIs); twin.tally.finished)
      if (std::optional<Difference> difference = differenceOf(twin, off.kind))
        addOutputBlocker(pass, *difference, failure, asItIs);
  }
  // The blockers that are listed count as mended.
  append_range(leftOut, listing.blockingAttempts);
  sort(leftOut);
  for (;; off.goesOn = true) {
    if (off.goesOn)
      off.leftOut = leftOut;
    Plan on = off;
    on.kind = RunKind::Plain;
    on.explains = false;
    RunResult without = run(off), with = off.goesOn ? run(on) : plain;
    const Finding *crash = crashOf(without), *crashAnyway = crashOf(with);
    if (!crash && with.tally.finished) {
      std::optional<Difference> difference =
          differenceBetween(with, without, off.kind);
      if (difference)
        addOutputBlocker(pass, *difference, nullptr, off);
      if (without.tally.finished)
        return difference || off.goesOn;
    }
    if (crash && (!crashAnyway ||
                  crashAnyway->signature.text != crash->signature.text)) {
      Finding blocker = *crash;
      blocker.signature = {Oracle::NoRollback,
                           nameIn(kOracleNames, crash->signature.oracle),
                           StringRef(crash->signature.text).split('/').second};
      blocker.summary = "with rollback off: " + crash->summary;
      result.counts.push_back(countOfBlocker(pass, blocker.signature));
      add(blocker, without, off, crash->signature.text);
    }
    if (without.tally.finished)
      return true;
    if (!leaveOutCulprit(without, leftOut)) {
      if (!is_contained(result.hidingBlockers, pass))
        result.hidingBlockers.push_back(pass);
      return true;
    }
  }
}

void Twins::checkWithoutRollback() {
  std::vector<std::string> leftOut;
  bool ranThrough = plain.tally.finished && plain.failures.empty();
  RunResult listing = ranThrough ? plain : listPastFailures(leftOut);
  append_range(result.counts, listing.blockers);
  for (const Count &blocker : plain.blockers)
    if (none_of(listing.blockers, [&](const Count &listed) {
          return listed.topic == blocker.topic && listed.name == blocker.name;
        }))
      result.counts.push_back(blocker);
  std::optional<Difference> difference;
  if (plain.tally.finished && !plain.passes.empty()) {
    Plan plan = planFor(RunKind::NoRollback);
    plan.explains = false;
    RunResult twin = run(plan);
    difference = differenceOf(twin, plan.kind);
    if (difference && result.withoutRollback.empty())
      result.withoutRollback = crashOf(twin)
                                   ? crashOf(twin)->summary
                                   : "the output has `" + difference->found +
                                         "` for `" + difference->expected + "`";
  }
  bool isExplained = false;
  for (const std::string &pass : listing.passes) {
    if (!ranThrough || difference)
      isExplained |= checkPassWithoutRollback(pass, listing, leftOut);
    if (!is_contained(result.hidingBlockers, pass) && !unstable.value_or(false))
      countComparison(pass);
  }
  // It takes several passes together.
  if (difference && !isExplained)
    addOutputBlocker(plain.passes.back(), *difference, nullptr,
                     planFor(RunKind::NoRollback));
}
