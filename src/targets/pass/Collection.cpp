#include "src/targets/pass/Collection.h"

#include "src/records/Folder.h"
#include "src/records/Report.h"
#include "src/records/Summary.h"
#include "src/support/Quoting.h"
#include "src/targets/pass/Reduction.h"
#include "src/targets/pass/run/Host.h"
#include "src/targets/pass/run/Run.h"

#include "llvm/Support/FileSystem.h"

using namespace llvm;
using namespace rollfuzz;
using namespace rollfuzz::passes;

void passes::printPassFinding(raw_ostream &out, const PassFinding &finding,
                              const CheckResult &result,
                              ArrayRef<KnownFinding> known, StringRef replay) {
  Verdict evidence;
  evidence.sanitizerReport = finding.sanitizerReport;
  evidence.withoutRollback = result.withoutRollback;
  printFinding(out, finding, evidence,
               {findKnown(known, finding.signature.text), replay.str()});
  printEvidence(out, evidence, /*everyOutput=*/false);
}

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
  return writeDurably(path, printSummary(*summary));
}

static std::string folderOf(const Finding &finding) {
  return joinPath("findings", idOf(finding.signature.text));
}

static Error saveFinding(StringRef folder, const PassFinding &finding,
                         const CheckResult &result, const Settings &settings,
                         ArrayRef<KnownFinding> known) {
  std::string own = joinPath(folder, folderOf(finding));
  std::string path = joinPath(own, kCaseFile), report;
  raw_string_ostream out(report);
  SmallString<128> absolute(path);
  consumeError(errorCodeToError(sys::fs::make_absolute(absolute)));
  printPassFinding(out, finding, result, known,
                   host().path.empty()
                       ? savedReplayCommand(path, settings.fault)
                       : printCommand(shellWord(host().path), settings,
                                      shellWord(absolute)));
  if (Error error = writeDurably(path, Case::of(settings, finding.input).text))
    return error;
  return writeDurably(joinPath(own, kReportFile), report);
}

/// The report goes on naming the user's own file, where the finding was seen.
static Error reduceFinding(StringRef folder, const PassFinding &finding,
                           const Settings &settings) {
  constexpr std::chrono::seconds kPatience(20);
  // It changes the global options, and the tool has yet to run.
  std::optional<std::string> reduced = expectedToOptional(runApart([&] {
    std::optional<Case> small =
        reduceCase(Case::of(settings, finding.input), finding.signature.text,
                   Clock::now() + kPatience, finding.plan.spared);
    return small ? small->text : "";
  }));
  return updateSummary(folder, [&](Summary &summary) -> Error {
    for (FindingSummary &saved : summary.findings) {
      if (saved.signature != finding.signature.text)
        continue;
      saved.awaitsReduction = !reduced;
      saved.flaky = reduced == "";
    }
    if (reduced.value_or("").empty())
      return Error::success();
    std::string own = joinPath(folder, folderOf(finding));
    if (Error error = writeDurably(joinPath(own, kCaseFile), *reduced))
      return error;
    if (!StringRef(*reduced).contains(kLeftLarge))
      return Error::success();
    Expected<std::string> report = readFile(joinPath(own, kReportFile));
    return report ? writeDurably(
                        joinPath(own, kReportFile),
                        (*report + "\nThe case is " + kLeftLarge + ".\n").str())
                  : report.takeError();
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
  std::vector<const PassFinding *> fresh;
  auto addRun = [&](Summary &summary) -> Error {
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
    for (const PassFinding &finding : result.findings) {
      if (any_of(summary.findings, [&](const FindingSummary &saved) {
            return saved.signature == finding.signature.text;
          }))
        continue;
      if (Error error = saveFinding(folder, finding, result, settings, known))
        return error;
      summary.findings.push_back(
          {idOf(finding.signature.text), finding.signature.text,
           finding.summary, finding.severity,
           /*known=*/findKnown(known, finding.signature.text) != nullptr,
           /*flaky=*/false, joinPath(folderOf(finding), kCaseFile),
           summary.seconds,
           /*awaitsReduction=*/true,
           Clues(finding.brokenSteps.begin(), finding.brokenSteps.end()),
           /*symptomOf=*/"", /*fault=*/"", host().path});
      fresh.push_back(&finding);
    }
    return Error::success();
  };
  if (Error error = updateSummary(folder, addRun))
    return error;
  for (const PassFinding *finding : fresh)
    if (Error error = reduceFinding(folder, *finding, settings))
      return error;
  return Error::success();
}
