#include "src/engine/cli/Command.h"

#include "src/edits/Catalog.h"
#include "src/engine/targets/Executor.h"
#include "src/engine/targets/OwnTool.h"
#include "src/records/Report.h"
#include "src/support/Files.h"
#include "src/support/Programs.h"
#include "src/support/Version.h"

#include "llvm/Support/FileSystem.h"

#include <unistd.h>

using namespace llvm;
using namespace rollfuzz;

static std::vector<const Command *> &allCommands() {
  static std::vector<const Command *> commands;
  return commands;
}

cl::OptionCategory &rollfuzz::optionCategory() {
  static cl::OptionCategory category("Options");
  return category;
}

static cl::opt<std::string> plant(
    "plant", cl::value_desc("FAULT"), cl::cat(optionCategory()),
    cl::sub(cl::SubCommand::getAll()),
    cl::desc("Use a driver with this fault; `bench list --all` names them"));

static cl::opt<bool>
    fixed("fixed", cl::cat(optionCategory()), cl::sub(cl::SubCommand::getAll()),
          cl::desc("Use a separate build of MLIR that has every fix"));

static cl::opt<std::string> tool(
    "tool", cl::value_desc("PATH"), cl::cat(optionCategory()),
    cl::sub(cl::SubCommand::getAll()),
    cl::desc("Run real passes in your own opt tool, which links the library"));

static cl::list<std::string>
    knownFolders("known", cl::value_desc("DIR"), cl::cat(optionCategory()),
                 cl::sub(cl::SubCommand::getAll()),
                 cl::desc("A further folder of known findings"));

static cl::extrahelp mlirOptions(R"(
Before the command, scripts/rollfuzz takes the MLIR to test:

  --mlir 22|23|19    - A release (default: 22)
  --mlir REF         - A tag, branch or commit of llvm-project
  --mlir-source DIR  - Your llvm-project checkout
  --mlir-prefix DIR  - An install or a build folder of it, to save building one

`repro CASE --mlir 19,22,23` prints a line for each release.
)");

Command::Command(StringRef name, StringRef description, Body body)
    : SubCommand(name, description), body(body) {
  allCommands().push_back(this);
}

std::string rollfuzz::helpCommand() {
  const char *script = getenv("ROLLFUZZ_COMMAND");
  std::string line = script ? script : "rollfuzz";
  for (const Command *command : allCommands())
    if (*command)
      line += " " + command->getName().str();
  return line + " --help";
}

Error rollfuzz::usageError(const Twine &message) {
  return makeError(message + "; see `" + helpCommand() + "`");
}

ArrayRef<std::string> rollfuzz::extraKnownFolders() { return knownFolders; }

std::string rollfuzz::corpusFolder() {
  const char *folder = getenv("ROLLFUZZ_CORPUS");
  return folder ? folder : siblingProgram("../corpus");
}

std::vector<KnownFinding> rollfuzz::loadKnown() {
  std::vector<std::string> folders{joinPath(corpusFolder(), "known")};
  append_range(folders, knownFolders);
  std::vector<KnownFinding> known = orExit(loadKnownFindings(folders));
  if (fixed)
    dropFixed(known);
  return known;
}

static void warnOfMisfits() {
  for (const Fix &fix : allFixes())
    if (StringRef why = findMisfit(fix); !why.empty() && isForThisMlir(fix))
      errs() << "rollfuzz: the fix for " << fix.name
             << " is left out, and that bug is still excused: " << why << '\n';
}

Expected<ExitStatus> rollfuzz::runCommand() {
  if (plant == kAllFixes)
    return usageError("no fault is named '" + plant + "'");
  if (fixed && !plant.empty())
    return usageError("--fixed and --plant do not go together");
  if (tool.getNumOccurrences() && (fixed || !plant.empty()))
    return usageError("--tool goes with neither --plant nor --fixed");
  if (tool.getNumOccurrences())
    orExit(chooseTool(tool));
  if (fixed && kIsModernMlir)
    warnOfMisfits();
  plantedFault = fixed ? kAllFixes.str() : plant;
  for (const Command *command : allCommands())
    if (*command)
      return command->body();
  return usageError("expected a command");
}
