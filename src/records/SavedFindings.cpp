#include "src/records/SavedFindings.h"

#include "src/records/Folder.h"

#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/Path.h"

using namespace llvm;
using namespace rollfuzz;

FindingSummary rollfuzz::startFinding(const Summary &summary,
                                      StringRef signature,
                                      const KnownFinding *known,
                                      double seconds) {
  auto isTaken = [&](StringRef id) {
    return any_of(
        concat<const FindingSummary>(summary.findings, summary.shelved),
        [&](const FindingSummary &other) { return other.id == id; });
  };
  // One known case may stand for several signatures, and two folders may use
  // one name.
  FindingSummary finding{known && !isTaken(known->name) ? known->name
                                                        : idOf(signature),
                         signature.str()};
  for (int number = 2; isTaken(finding.id); ++number)
    finding.id = idOf(signature) + "-" + itostr(number);
  finding.casePath = casePathOf(finding.id, /*isSymptom=*/false);
  finding.firstSeenSeconds = seconds;
  return finding;
}

std::string rollfuzz::casePathOf(StringRef id, bool isSymptom) {
  return joinPath(joinPath(isSymptom ? kSymptomsFolder : kFindingsFolder, id),
                  kCaseFile);
}

/// `hash` is of what was last written there, if that is known.
static Error replaceOwn(const std::string &path, StringRef text,
                        std::string &hash) {
  std::optional<std::string> old = expectedToOptional(readFile(path));
  if (old && old != text && !hash.empty() && hash != nameOfCase(*old)) {
    constexpr size_t kDigits = 8;
    if (Error error = writeDurably(
            path + ".edited-" + nameOfCase(*old).substr(0, kDigits), *old))
      return error;
  }
  hash = nameOfCase(text);
  return writeDurably(path, text);
}

Error rollfuzz::saveCase(StringRef folder, FindingSummary &saved,
                         StringRef text) {
  return replaceOwn(joinPath(folder, saved.casePath), text, saved.caseHash);
}

Error rollfuzz::saveReport(StringRef folder, FindingSummary &saved,
                           const Finding &finding, const Verdict &verdict,
                           const ReportContext &context) {
  saved.summary = finding.summary;
  saved.severity = finding.severity;
  saved.flaky = context.flaky;
  std::string report;
  raw_string_ostream out(report);
  printFinding(out, finding, verdict, context);
  printEvidence(out, verdict, /*everyOutput=*/false);
  out << "\nTo reproduce: " << context.replay << '\n';
  return replaceOwn(
      joinPath(joinPath(folder, sys::path::parent_path(saved.casePath)),
               kReportFile),
      report, saved.reportHash);
}

Error rollfuzz::saveSummary(StringRef folder, const Summary &summary) {
  return writeDurably(joinPath(folder, kSummaryFile), printSummary(summary));
}
