#include "src/campaign/Ledger.h"

#include "src/campaign/Folder.h"
#include "src/target/Targets.h"
#include "src/triage/Report.h"

#include "llvm/Support/Path.h"

using namespace llvm;
using namespace rollfuzz;

static bool awaitsReduction(const FindingSummary &finding) {
  return finding.awaitsReduction;
}

Ledger::Ledger(const CampaignSettings &settings, Summary &summary,
               Progress &progress)
    : settings(settings), summary(summary), progress(progress) {
  std::vector<KnownFinding> fixed;
  known = confirmKnown(settings.known, &fixed);
  signatures = signaturesOf(known);
  summary.fixed.clear();
  for (const KnownFinding &finding : fixed)
    if (!signatures.contains(finding.signature))
      summary.fixed.push_back({finding.name, finding.signature});
}

bool Ledger::counts(const std::string &signature) const {
  return settings.countsKnown || !signatures.contains(signature);
}

/// Replays the case in a fresh process, first as far as it will go.
Isolated Ledger::replay(const Input &input,
                        const std::string &signature) const {
  CheckOptions options;
  options.known = &signatures;
  options.thorough = options.explain = true;
  Isolated result = checkIsolated(input, options);
  if (result.verdict.find(signature))
    return result;
  options.stopsBeforeKnown = true;
  return checkIsolated(input, options);
}

std::vector<std::string> Ledger::signaturesIn(const Input &input) const {
  CheckOptions options;
  options.known = &signatures;
  options.stopsBeforeKnown = true;
  std::vector<std::string> found;
  for (const Finding &finding : checkIsolated(input, options).verdict.findings)
    found.push_back(finding.signature);
  return found;
}

Error Ledger::review(bool driverChanged) {
  for (FindingSummary &finding : std::exchange(summary.findings, {})) {
    std::string path = joinPath(settings.out, finding.casePath);
    Expected<InputRef> input =
        isInside(path, settings.out)
            ? loadRunnableInput(path)
            : makeError(path + ": no such file in the campaign's folder");
    if (!input) {
      progress.say("dropped from the summary: " + toString(input.takeError()));
      continue;
    }
    const std::string &signature = finding.signature;
    if ((driverChanged || !finding.flaky) &&
        !is_contained(signaturesIn(**input), signature) &&
        !replay(**input, signature).verdict.find(signature)) {
      progress.say("fixed: " + Twine(path) + " no longer shows " + signature);
      if (none_of(summary.fixed, [&](const FixedFinding &fixed) {
            return fixed.signature == signature;
          }))
        summary.fixed.push_back({finding.id, signature});
      continue;
    }
    bool wasKnown = std::exchange(finding.known, !counts(signature));
    finding.awaitsReduction =
        !finding.known && (finding.awaitsReduction || wasKnown);
    if (driverChanged)
      finding.firstSeenSeconds = 0;
    if (driverChanged || finding.known != wasKnown) {
      if (Error error = save(finding, **input))
        return error;
    } else if (!finding.known) {
      progress.say("still there: " + Twine(signature) + ", in " + path);
    }
    summary.findings.push_back(finding);
  }
  return Error::success();
}

Error Ledger::save(FindingSummary &saved, const Input &input) {
  const std::string &signature = saved.signature;
  Isolated result = replay(input, signature);
  const Finding *replayed = result.verdict.find(signature);
  Finding finding = replayed ? *replayed
                             : Finding{signature, Severity::Latent,
                                       "a worker saw " + signature};
  saved.summary = finding.summary;
  saved.severity = finding.severity;
  saved.flaky = !replayed;

  std::string path = joinPath(settings.out, saved.casePath);
  ReportContext context{findKnown(known, signature), replayCommand(path),
                        saved.flaky};
  std::string report;
  raw_string_ostream out(report);
  printFinding(out, finding, result.verdict, context);
  printEvidence(out, result, /*everyOutput=*/false);
  out << "\nTo reproduce: " << context.replay << '\n';
  if (Error error = writeFile(path, input.print()))
    return error;
  if (Error error = writeFile(
          joinPath(sys::path::parent_path(path), kReportFile), report))
    return error;
  if (!saved.known && !saved.awaitsReduction) {
    progress.clear();
    printFinding(outs() << '\n', finding, result.verdict, context);
    outs().flush();
  }
  return Error::success();
}

Error Ledger::add(const Input &input, const std::string &signature,
                  double seconds) {
  if (any_of(summary.findings, [&](const FindingSummary &finding) {
        return finding.signature == signature;
      }))
    return Error::success();
  // One known case may stand for several signatures, and two folders may use
  // one name.
  const KnownFinding *entry = findKnown(known, signature);
  bool isNamed =
      entry && none_of(summary.findings, [&](const FindingSummary &finding) {
        return finding.id == entry->name;
      });
  FindingSummary finding{isNamed ? entry->name : idOf(signature), signature};
  finding.known = !counts(signature);
  finding.awaitsReduction = !finding.known;
  finding.casePath = joinPath(joinPath("findings", finding.id), kCaseFile);
  finding.firstSeenSeconds = seconds;
  if (Error error = save(finding, input))
    return error;
  summary.findings.push_back(finding);
  return Error::success();
}

bool Ledger::hasUnreduced() const {
  return any_of(summary.findings, awaitsReduction);
}

Expected<bool> Ledger::reduceSome(Clock::time_point deadline) {
  auto finding = find_if(summary.findings, awaitsReduction);
  if (finding == summary.findings.end())
    return false;
  const std::string &signature = finding->signature;
  std::string path = joinPath(settings.out, finding->casePath);
  if (!reduction) {
    progress.say("reducing " + signature);
    reduction.emplace([&] {
      InputRef input = expectedToOptional(loadInput(path)).value_or(nullptr);
      if (input)
        input = signatures.contains(signature)
                    ? reduce(input, signature, signatures, deadline)
                    : reduceAndEscalate(input, signature, signatures, deadline);
      return input ? input->print() : "";
    });
  }
  std::optional<std::string> text = reduction->poll();
  if (!text)
    return false;
  reduction.reset();
  Expected<InputRef> input =
      text->empty() ? loadInput(path) : settings.target->read(*text, path);
  if (!input)
    return input.takeError();
  finding->awaitsReduction = false;
  if (Error error = save(*finding, **input))
    return std::move(error);
  return true;
}
