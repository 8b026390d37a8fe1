#include "src/targets/pass/run/Check.h"

#include "src/protocol/Stages.h"
#include "src/targets/pass/run/Run.h"
#include "src/targets/pass/run/Twins.h"

using namespace llvm;
using namespace rollfuzz;
using namespace rollfuzz::passes;

static const Reason kNoPass{"no-pass", "no pass ran"},
    kDoesNotParse{kInvalidInput.begin(), "the input does not parse or verify"};

const PassFinding *CheckResult::find(StringRef signature) const {
  for (const PassFinding &finding : findings)
    if (finding.signature.text == signature)
      return &finding;
  return nullptr;
}

static auto rankOf(const Finding &finding) {
  return std::pair(finding.severity, finding.forcing != "needed");
}

void CheckResult::add(PassFinding finding) {
  auto *earlier = const_cast<PassFinding *>(find(finding.signature.text));
  if (!earlier)
    findings.push_back(std::move(finding));
  else if (rankOf(finding) > rankOf(*earlier))
    *earlier = std::move(finding);
  else if (std::string line = "likewise for " + finding.pattern;
           finding.pattern != earlier->pattern && !finding.pattern.empty() &&
           !is_contained(earlier->consequences, line))
    earlier->consequences.push_back(line);
}

void CheckResult::addForced(const Statistics &statistics, uint64_t steered) {
  forced += statistics;
  tally.statistics += statistics;
  tally.statistics.casesWithRealUndo = tally.statistics.casesWithRealUndo > 0;
  tally.steered += steered;
}

Verdict CheckResult::asVerdict(const StringSet<> *known) const {
  Verdict verdict;
  verdict.findings.assign(findings.begin(), findings.end());
  verdict.statistics = tally.statistics;
  verdict.withoutRollback = withoutRollback;
  for (const Finding &finding : findings)
    // After a forced undo that does harm, the check goes on without that one.
    if (isHarm(finding) && finding.forcing != "needed" && known &&
        known->contains(finding.signature.text))
      verdict.stopAt(finding.signature);
  verdict.counts = counts;
  execution.addTo(verdict);
  if (!inputError.empty()) {
    verdict.abandon(kDoesNotParse);
    verdict.remarks = {inputError};
  }
  if (abandoned || tally.statistics.cases == 0)
    verdict.abandon(abandoned ? *abandoned : kNoPass);
  if (!failedPass.empty())
    verdict.failIn(failedPass);
  return verdict;
}

static Plan plainPlan(MemoryBufferRef input, const Settings &settings,
                      int hangMilliseconds) {
  constexpr size_t kBytesEachMillisecond = 1000;
  Plan plan;
  plan.listsBlockers = settings.noRollback;
  plan.showsAccepted = settings.showsAccepted;
  plan.checksRules = plan.countsPatterns = true;
  plan.hangMilliseconds =
      hangMilliseconds + input.getBufferSize() / kBytesEachMillisecond;
  return plan;
}

static CheckResult startResult(const RunResult &plain) {
  CheckResult result{{}, plain.tally, plain.waitStatus, plain.cpuSeconds};
  result.tally.statistics.cases =
      plain.tally.passes > 0 || !plain.findings.empty();
  result.counts = plain.counts;
  if (!plain.tally.succeeded)
    result.failedPass = plain.failedPass;
  if (none_of(plain.findings, isHarm))
    result.sanitizerReport = plain.sanitizerReport;
  return result;
}

CheckResult passes::checkHastily(MemoryBufferRef input,
                                 const Settings &settings, int hangMilliseconds,
                                 const Shortcuts &shortcuts) {
  Plan plan = plainPlan(input, settings, hangMilliseconds);
  // A false hang costs only a check in full, so the text's size earns no time.
  plan.hangMilliseconds = hangMilliseconds;
  plan.countsOffered = shortcuts.countsOffered;
  auto run = [&](const Plan &each) {
    RunResult first = runHastily(settings.toolArguments, input, each);
    // Until something is forced, a run is the plain one again. If it crashes
    // there, an earlier run has left a trace, which the next helper lacks.
    bool isSpoiled = each.kind == RunKind::Forced && !first.tally.finished &&
                     first.tally.steered == 0;
    return isSpoiled ? runHastily(settings.toolArguments, input, each) : first;
  };
  RunResult plain = run(plan);
  CheckResult result = startResult(plain);
  result.output = plain.output;
  if (plain.tally.finished && plain.tally.parts == 0)
    result.inputError =
        (input.getBufferIdentifier() + ": it is not valid").str();
  Shortcuts hasty = shortcuts;
  hasty.sharesProcess = true;
  Twins(run, {input.getBuffer(), input.getBufferIdentifier()}, settings, plan,
        result, hasty)
      .check(std::move(plain));
  return result;
}

/// Takes in the hasty check of one part, unless it has something to confirm.
static bool takeIfNothingNew(CheckResult &result, const CheckResult &hasty) {
  auto isOld = [&](const Finding &finding) {
    const Finding *earlier = result.find(finding.signature.text);
    return earlier && rankOf(*earlier) >= rankOf(finding);
  };
  if (hasty.abandoned || !all_of(hasty.findings, isOld))
    return false;
  for (const PassFinding &finding : hasty.findings)
    result.add(finding);
  result.execution += hasty.execution;
  result.comparedWithoutRollback += hasty.comparedWithoutRollback;
  // The run on the whole input has counted the patterns.
  for (const Count &count : hasty.counts)
    if (!StringRef(count.topic).starts_with("patterns "))
      result.counts.push_back(count);
  result.addForced(hasty.forced, hasty.tally.steered);
  return true;
}

static CheckResult checkValidParts(const Tool &tool, MemoryBufferRef input,
                                   const Settings &settings,
                                   const CheckOptions &options,
                                   bool isVisible) {
  Plan plan = plainPlan(input, settings, options.hangMilliseconds);
  plan.explains = options.explain;
  plan.patienceSeconds = options.explain ? settings.patienceSeconds : 0;
  Plan first = plan;
  first.visible = isVisible;
  RunResult whole = runInChild(tool, input, first);
  CheckResult result = startResult(whole);
  auto checkWhole = [&] {
    Twins(
        [&](const Plan &each) { return runInChild(tool, input, each); },
        {input.getBuffer(), input.getBufferIdentifier(), 0, tool.outputMarker},
        settings, plan, result)
        .check(whole);
  };
  if (isVisible && settings.out.empty() && !settings.reportsFailures &&
      !whole.tally.succeeded && !whole.failures.empty()) {
    Plan asking = plan;
    asking.explains = false;
    asking.explainsFailures = true;
    for (const Explanation &why : runInChild(tool, input, asking).explanations)
      result.explanations.push_back(
          {why.finding, input.getBuffer().str(), "", 0, asking, why.lead});
  }
  SmallVector<StringRef> parts = splitAt(input.getBuffer(), tool.inputMarker);
  if (parts.size() == 1) {
    checkWhole();
    return result;
  }
  if (whole.tally.finished && whole.findings.empty() && whole.undone.empty() &&
      !settings.executes &&
      (!settings.reportsFailures || whole.failures.empty()) &&
      (whole.passes.empty() || (!settings.forceMask && !settings.noRollback)))
    return result;

  // Taken one by one, no part hides another, and a twin costs only its part.
  Settings alone = settings;
  alone.toolArguments =
      argumentsForCase(settings.toolArguments, tool.inputPath);
  auto checkParts = [&](bool triesHaste) {
    size_t line = 0;
    for (StringRef text : parts) {
      Twins::Part part{text, input.getBufferIdentifier(), line,
                       tool.outputMarker};
      line += text.count('\n');
      std::string padded = std::string(part.linesBefore, '\n') + text.str();
      MemoryBufferRef buffer(padded, input.getBufferIdentifier());
      if (triesHaste &&
          takeIfNothingNew(
              result, checkHastily(buffer, alone, options.hangMilliseconds)))
        continue;
      auto run = [&](const Plan &each) {
        return runInChild(tool, buffer, each);
      };
      Twins(run, part, settings, plan, result).check(run(plan));
    }
  };
  checkParts(/*triesHaste=*/true);
  if (any_of(whole.findings, [&](const Finding &finding) {
        return !result.find(finding.signature.text);
      })) {
    std::vector<PassFinding> explanations = std::move(result.explanations);
    result = startResult(whole);
    result.explanations = std::move(explanations);
    checkParts(/*triesHaste=*/false);
  }
  // A crash may need what an earlier part left behind.
  if (!whole.tally.finished && none_of(result.findings, isHarm))
    checkWhole();
  return result;
}

CheckResult passes::checkPasses(const Tool &tool, MemoryBufferRef input,
                                const Settings &settings,
                                const CheckOptions &options, bool isVisible) {
  CheckResult result =
      checkValidParts(tool, input, settings, options, isVisible);
  SmallVector<StringRef> parts = splitAt(input.getBuffer(), tool.inputMarker);
  bool hidesErrors = any_of(settings.toolArguments, [](StringRef word) {
    return word.ends_with("=only-expected");
  });
  if (result.tally.parts >= parts.size() ||
      (result.tally.succeeded && !hidesErrors))
    return result;
  size_t line = 0;
  for (StringRef text : parts) {
    std::string padded = std::string(line, '\n') + text.str();
    line += text.count('\n');
    if (result.inputError.empty())
      result.inputError =
          findInputError(tool, {padded, input.getBufferIdentifier()});
  }
  return result;
}
