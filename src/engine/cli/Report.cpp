#include "src/engine/cli/Command.h"
#include "src/engine/report/Formats.h"
#include "src/engine/targets/Executor.h"
#include "src/support/Files.h"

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

static Expected<ExitStatus> report() {
  Digest digest =
      digestRuns(folders, loadKnown(), joinPath(corpusFolder(), "known/"));
  std::string markdown = printMarkdown(digest);
  // The files come first, since a reader of the output may close its pipe.
  auto writeFiles = [&]() -> Error {
    for (const auto &[name, text] : {std::pair("report.md", markdown),
                                     {"report.sarif", printSarif(digest)},
                                     {"report.html", printHtml(digest)}})
      orExit(writeFile(joinPath(output, name), text));
    return Error::success();
  };
  Error trouble = output.empty() ? Error::success() : writeFiles();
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
