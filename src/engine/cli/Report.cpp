#include "src/engine/cli/Command.h"
#include "src/engine/report/Formats.h"
#include "src/engine/targets/Executor.h"
#include "src/engine/triage/Confirm.h"
#include "src/records/Folder.h"
#include "src/support/Output.h"

#include "llvm/Support/FileSystem.h"

using namespace llvm;
using namespace rollfuzz;

namespace report_command {
static Expected<ExitStatus> report();
static Command command("report", "Merge runs, and print a report in Markdown",
                       report);

static cl::list<std::string> folders(cl::Positional, cl::OneOrMore, command,
                                     cl::desc("DIR..."));
static cl::opt<std::string> output(
    "o", command, cl::value_desc("DIR"),
    cl::desc("Also write report.md, report.sarif and report.html there"));

static cl::opt<bool> relative(
    "relative-paths", command,
    cl::desc(
        "Keep paths as they were given, for a report that is read elsewhere"));

static Digest digestAll() {
  std::vector<KnownFinding> known = loadKnown();
  auto digest = [&] {
    return digestRuns(folders, known, joinPath(corpusFolder(), "known/"),
                      relative);
  };
  Digest first = digest();
  size_t before = known.size();
  for (const MergedFinding &finding : first.findings) {
    if (!finding.known)
      narrowKnown(known, finding.signature);
    for (const MergedFinding &symptom : finding.symptoms)
      narrowKnown(known, symptom.signature);
  }
  if (known.size() > before)
    return digest();
  return first;
}

static Error writePages(const Digest &digest, const std::string &markdown) {
  std::pair<std::string, std::string> pages[] = {
      {joinPath(output, "report.md"), markdown},
      {joinPath(output, "report.sarif"), printSarif(digest)},
      {joinPath(output, "report.html"), printHtml(digest)}};
  // An earlier release kept no list of what it wrote into a campaign's folder.
  if (sys::fs::exists(joinPath(output, kSummaryFile)) &&
      !sys::fs::exists(joinPath(output, kWrittenList)) &&
      StringRef(expectedToOptional(readFile(pages[0].first)).value_or(""))
          .starts_with("## rollfuzz: ") &&
      sys::fs::exists(pages[1].first) && sys::fs::exists(pages[2].first))
    for (const auto &page : pages)
      if (Error error = writeFile(page.first, ""))
        return error;
  return writeOutputs(pages);
}

static Expected<ExitStatus> report() {
  // Its campaigns ran on another driver, and their findings are not yet judged.
  for (const std::string &folder : folders)
    if (sys::fs::exists(joinPath(folder, kVerifyMark)))
      return makeError(
          folder + " holds the results of `verify`, which are in its " +
          kSummaryFile + "; `report` is for those of `fuzz` and `opt`");
  Digest digest = digestAll();
  std::string markdown = printMarkdown(digest);
  // The files come first, since a reader of the output may close its pipe.
  Error trouble =
      output.empty() ? Error::success() : writePages(digest, markdown);
  if (!digest.setups.empty())
    (outs() << markdown).flush();
  if (trouble)
    return std::move(trouble);

  for (const std::string &problem : digest.problems)
    errs() << "rollfuzz: " << problem << '\n';
  if (!digest.problems.empty())
    return kTrouble;
  if (digest.countNew() > 0)
    return kFinding;
  if (digest.countCases() == 0)
    return makeError("the runs checked no case");
  return kNothingNew;
}
} // namespace report_command
