#include "src/targets/pass/Collection.h"

#include "src/records/Folder.h"
#include "src/records/SavedFindings.h"
#include "src/support/Quoting.h"
#include "src/targets/pass/Reduction.h"
#include "src/targets/pass/run/Host.h"
#include "src/targets/pass/run/Run.h"

#include "llvm/Support/FileSystem.h"

using namespace llvm;
using namespace rollfuzz;
using namespace rollfuzz::passes;

/// Runs `update` on the folder's summary, while no other process can.
static Error updateSummary(StringRef folder,
                           function_ref<Error(Summary &)> update) {
  if (Error error = makeFolder(folder))
    return error;
  std::string lockPath = joinPath(folder, "opt.lock");
  std::error_code problem;
  raw_fd_ostream lockFile(lockPath, problem, sys::fs::OF_Append);
  if (problem)
    return makeError(lockPath + ": " + problem.message());
  Expected<sys::fs::FileLocker> lock = lockFile.lock();
  if (!lock)
    return makeError(lockPath + ": " + toString(lock.takeError()));
  std::string path = joinPath(folder, kSummaryFile);
  Expected<Summary> summary =
      sys::fs::exists(path) ? loadSummary(path) : Summary{kOptTarget.str()};
  if (!summary)
    return summary.takeError();
  if (summary->target != kOptTarget)
    return makeError(folder + " holds a fuzzing campaign; give `opt` another "
                              "--out");
  if (Error error = update(*summary))
    return error;
  return saveSummary(folder, *summary);
}

namespace {
/// What one run adds to the folder.
struct Collector {
  StringRef folder;
  const CheckResult &result;
  const Settings &settings;
  ArrayRef<KnownFinding> known;

  void count(Summary &summary) const;
  Error save(FindingSummary &saved, const PassFinding &finding,
             StringRef text) const;
  Error reduce(PassFinding finding) const;
};
} // namespace

void Collector::count(Summary &summary) const {
  ++summary.runs;
  summary.fault = settings.fault;
  summary.seconds += result.cpuSeconds;
  summary.statistics += result.tally.statistics;
  StringSet<> signatures = signaturesOf(known);
  Verdict verdict = result.asVerdict(&signatures);
  summary.verdicts.add(verdict.ending, nameOfKnown(known, verdict.cause),
                       result.tally.statistics.cases);
  for (const Count &count : verdict.counts)
    summary.counts[count.topic][count.name] += count.times;
  summary.conversions += result.tally.conversions;
  summary.conversionsWithoutRollback += result.tally.withoutRollback;
}

/// The report goes on naming the user's own file, where the finding was seen.
Error Collector::save(FindingSummary &saved, const PassFinding &finding,
                      StringRef text) const {
  if (Error error = saveCase(folder, saved, text))
    return error;
  SmallString<128> path(joinPath(folder, saved.casePath));
  std::ignore = sys::fs::make_absolute(path);
  Verdict evidence;
  evidence.sanitizerReport = finding.sanitizerReport;
  evidence.withoutRollback = result.withoutRollback;
  return saveReport(
      folder, saved, finding, evidence,
      {findKnown(known, saved.signature),
       host().path.empty()
           ? savedReplayCommand(path, settings.fault)
           : printCommand(shellWord(host().path), settings, shellWord(path))});
}

Error Collector::reduce(PassFinding finding) const {
  constexpr std::chrono::seconds kPatience(20);
  // It changes the global options, and the tool has yet to run.
  std::optional<std::string> reduced = expectedToOptional(runApart([&] {
    return reduceCase(Case::of(settings, finding.input), finding.signature.text,
                      Clock::now() + kPatience);
  }));
  return updateSummary(folder, [&](Summary &summary) -> Error {
    FindingSummary *saved = summary.find(finding.signature.text);
    if (!saved || !reduced)
      return Error::success();
    saved->awaitsReduction = false;
    saved->flaky = reduced->empty();
    if (StringRef(*reduced).contains(kLeftLarge))
      finding.details.push_back(("the case is " + kLeftLarge).str());
    return saved->flaky ? Error::success() : save(*saved, finding, *reduced);
  });
}

Error passes::collect(StringRef folder, CheckResult result,
                      const Settings &settings, ArrayRef<KnownFinding> known,
                      function_ref<void(PassFinding &)> locate) {
  // This takes too long to do under the lock.
  if (!result.findings.empty()) {
    Summary earlier =
        expectedToOptional(loadSummary(joinPath(folder, kSummaryFile)))
            .value_or(Summary());
    for (PassFinding &finding : result.findings)
      if (!earlier.find(finding.signature.text))
        locate(finding);
  }
  Collector collector{folder, result, settings, known};
  std::vector<const PassFinding *> fresh;
  auto addRun = [&](Summary &summary) -> Error {
    collector.count(summary);
    for (const PassFinding &finding : result.findings) {
      const std::string &signature = finding.signature.text;
      if (summary.find(signature))
        continue;
      FindingSummary saved =
          startFinding(summary, signature, nullptr, summary.seconds);
      saved.known = findKnown(known, signature) != nullptr;
      saved.awaitsReduction = true;
      saved.clues = {finding.brokenSteps.begin(), finding.brokenSteps.end()};
      saved.tool = host().path;
      if (Error error = collector.save(saved, finding,
                                       Case::of(settings, finding.input).text))
        return error;
      summary.findings.push_back(saved);
      fresh.push_back(&finding);
    }
    return Error::success();
  };
  if (Error error = updateSummary(folder, addRun))
    return error;
  for (const PassFinding *finding : fresh)
    if (Error error = collector.reduce(*finding))
      return error;
  return Error::success();
}
