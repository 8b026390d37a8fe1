#include "src/cli/Command.h"
#include "src/probe/Fault.h"
#include "src/probe/Version.h"
#include "src/support/Files.h"
#include "src/target/Targets.h"

#include "llvm/Support/FileSystem.h"

#include <unistd.h>

using namespace llvm;
using namespace rollfuzz;

static char **commandLine = nullptr;
static CaseKinds caseKinds;

static std::vector<const Command *> &allCommands() {
  static std::vector<const Command *> commands;
  return commands;
}

cl::OptionCategory &rollfuzz::optionCategory() {
  static cl::OptionCategory category("Options");
  return category;
}

static cl::opt<std::string>
    plant("plant", cl::value_desc("FAULT"), cl::cat(optionCategory()),
          cl::sub(cl::SubCommand::getAll()),
          cl::desc("Use a driver with this fault; `bench list` names them"));

static cl::list<std::string>
    knownFolders("known", cl::value_desc("DIR"), cl::cat(optionCategory()),
                 cl::sub(cl::SubCommand::getAll()),
                 cl::desc("A further folder of known findings"));

Command::Command(StringRef name, StringRef description, Body body)
    : SubCommand(name, description), body(body) {
  allCommands().push_back(this);
}

const Command *Command::chosen() {
  for (const Command *command : allCommands())
    if (*command)
      return command;
  return nullptr;
}

std::string rollfuzz::corpusFolder() {
  const char *folder = getenv("ROLLFUZZ_CORPUS");
  return folder ? folder : siblingProgram("../corpus");
}

Expected<std::vector<KnownFinding>> rollfuzz::loadKnown() {
  std::vector<std::string> folders{joinPath(corpusFolder(), "known")};
  append_range(folders, knownFolders);
  Expected<std::vector<KnownFinding>> known = loadKnownFindings(folders);
  if (known)
    erase_if(*known, [](const KnownFinding &finding) {
      return isTransformFile(finding.path) ? !hasTransformTarget()
                                           : !caseKinds.other;
    });
  return known;
}

Error rollfuzz::switchToBuild(StringRef build) {
  std::string program = siblingProgram("rollfuzz_" + build);
  execv(program.c_str(), commandLine);
  return makeError(program + ": " + strerror(errno));
}

static Expected<ExitStatus> runCommand() {
  const Command *command = Command::chosen();
  if (!command)
    return makeError("expected a command; `rollfuzz --help` lists them");
  // Among other cases, transform ones are skipped unless their build can serve.
  if (kIsModernMlir && caseKinds.transform && !hasTransformTarget() &&
      (!caseKinds.other || (plant.empty() && sys::fs::exists(siblingProgram(
                                                 "rollfuzz_transform")))))
    return switchToBuild(plant.empty() ? "transform" : "transform_planted");
  if (!plant.empty() && plantedFaults.empty())
    return switchToBuild(hasTransformTarget() ? "transform_planted"
                                              : "planted");
  if (!plantFault(plant))
    return makeError("no fault named '" + plant + "' can be planted in MLIR " +
                     kMlirRelease +
                     "; `rollfuzz bench list` names those that can");
  return command->body();
}

int main(int argc, char **argv) {
  commandLine = argv;
  caseKinds = findCaseKinds({argv + 1, argv + argc});
  outs().enable_colors(outs().has_colors() && !getenv("NO_COLOR"));
  for (cl::SubCommand *command : cl::getRegisteredSubcommands())
    cl::HideUnrelatedOptions(optionCategory(), *command);
  cl::SetVersionPrinter([](raw_ostream &out) {
    out << "rollfuzz for MLIR " << kMlirRelease << '\n';
  });
  if (!cl::ParseCommandLineOptions(
          argc, argv,
          "Fuzzes the rollback of MLIR's dialect conversion driver\n", &errs()))
    return kTrouble;
  Expected<ExitStatus> status = runCommand();
  outs().flush();
  if (status)
    return *status;
  errs() << "rollfuzz: " << toString(status.takeError()) << '\n';
  return kTrouble;
}
