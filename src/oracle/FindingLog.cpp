#include "src/oracle/FindingLog.h"

#include "src/oracle/FixedBuild.h"

#include "llvm/ADT/STLExtras.h"

using namespace rollfuzz;

static FindingLog *currentLog = nullptr;

FindingLog::FindingLog(const CheckOptions &options)
    : options(options), outer(std::exchange(currentLog, this)) {}

FindingLog::~FindingLog() { currentLog = outer; }

FindingLog *FindingLog::current() { return currentLog; }

Finding FindingLog::make(const Signature &signature, Severity severity,
                         Explain explain) const {
  Finding finding{signature, severity};
  if (options.explain) {
    if (addContext)
      addContext(finding);
    explain(finding);
  }
  return finding;
}

Finding *FindingLog::root() {
  return rootIndex ? &verdict.findings[*rootIndex] : nullptr;
}

void FindingLog::note(const Signature &signature, Explain explain) {
  if (hasNoted(signature))
    return;
  verdict.findings.push_back(make(signature, Severity::Latent, explain));
  verdict.findings.back().isNote = true;
}

/// For wrong IR. The first exhibit is the first run's output, and the last is
/// that of the run which has just ended.
void FindingLog::judgeOutputs(Oracle oracle) {
  // Which of the two modes is right, that twin cannot say.
  if (verdict.exhibits.empty() || oracle == Oracle::NoRollbackTwin)
    return;
  Exhibit *right = &verdict.exhibits.front(), *wrong = &verdict.exhibits.back();
  if (oracle == Oracle::SkippedTwin)
    std::swap(right, wrong);
  if ((oracle == Oracle::SkippedTwin || oracle == Oracle::ReuseTwin) &&
      right->judgement.empty())
    right->judgement = "right";
  wrong->judgement = "wrong";
}

void FindingLog::record(const Signature &signature, Severity severity,
                        Explain explain) {
  Finding finding = make(signature, severity, explain);
  if (severity == Severity::WrongIR)
    judgeOutputs(signature.oracle);
  std::optional<Finding> cause = std::exchange(foreseen, std::nullopt);
  const Finding &first = cause ? *cause : finding;
  if (const Finding *earlier = verdict.find(first.signature.text)) {
    rootIndex = earlier - verdict.findings.data();
  } else if (!rootIndex || cause || isKnown(first.signature)) {
    rootIndex = verdict.findings.size();
    verdict.findings.push_back(first);
    root()->severity = severity;
    if (findBrokenSteps)
      root()->brokenSteps = findBrokenSteps();
  }
  root()->severity = std::max(root()->severity, severity);
  if (root()->signature == finding.signature ||
      !consequencesSeen.insert(signature.text).second)
    return;
  root()->followers.push_back(signature);
  std::vector<std::string> &lines = root()->consequences;
  lines.push_back(finding.summary + " [" + signature.text + "]");
  for (const std::string &detail : finding.details)
    lines.push_back("  " + detail);
}

void FindingLog::report(const Signature &signature, Severity severity,
                        Explain explain) {
  record(signature, severity, explain);
  if (!options.thorough)
    stop();
}

void FindingLog::reportAndStop(const Signature &signature, Severity severity,
                               Explain explain) {
  record(signature, severity, explain);
  stop();
}

void FindingLog::suspect(const Signature &signature, Explain explain) {
  if (!suspicion && !rootIndex)
    suspicion = make(signature, Severity::Latent, explain);
}

void FindingLog::settleSuspicion() {
  std::optional<Finding> kept = std::exchange(suspicion, std::nullopt);
  if (kept && !rootIndex)
    record(kept->signature, kept->severity,
           [&](Finding &finding) { finding = *kept; });
}

void FindingLog::endAtFinding() {
  if (root() && isKnown(root()->signature))
    verdict.stopAt(root()->signature);
}

void FindingLog::stop() {
  endAtFinding();
  throw RunEnded();
}

void FindingLog::abandon(const Reason &reason) {
  verdict.abandon(reason);
  throw RunEnded();
}

void FindingLog::foresee(const Signature &signature, Severity severity,
                         Explain explain) {
  // A run of real passes has no list, and only names the crash.
  if (options.known && !isUnfixed(signature, options))
    return;
  if (options.stopsBeforeKnown && isKnown(signature)) {
    foreseen.reset();
    reportAndStop(signature, severity, explain);
  }
  if (!foreseen)
    foreseen = make(signature, severity, explain);
}
