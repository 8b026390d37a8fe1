#include "src/engine/verify/Threads.h"

#include "src/support/ExitStatus.h"
#include "src/support/Files.h"
#include "src/support/Programs.h"

using namespace llvm;
using namespace rollfuzz;

static constexpr StringLiteral kThreadsProgram = "conversion_threads";

/// Empty if the program passes.
static std::string findFailure(const std::string &program, StringRef log) {
  if (!errorToBool(runTool({program}, ".", log)))
    return "";
  std::string output = orExit(readFile(log));
  StringRef summary = StringRef(output).split("SUMMARY: ").second;
  StringRef line =
      (summary.empty() ? StringRef(output) : summary).split('\n').first;
  return line.empty() ? "the program crashes" : line.str();
}

ThreadResults rollfuzz::checkThreads(const PatchedTree &tree, StringRef log) {
  std::string failure = findFailure(tree.program(kThreadsProgram), log);
  if (failure.empty())
    return {};
  std::string unpatched = siblingProgram(kThreadsProgram);
  buildProgram(unpatched);
  ScratchFolder folder;
  if (std::string before = findFailure(unpatched, folder.path("log"));
      !before.empty())
    return {"it fails without the patch too: " + before};
  return {"", failure};
}
