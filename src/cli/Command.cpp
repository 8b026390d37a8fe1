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
static TargetSet targetsInUse;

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

static cl::extrahelp mlirOptions(R"(
Before the command, scripts/rollfuzz takes the MLIR to test:

  --mlir 22|19       - One of Debian's (default: 22)
  --mlir-source DIR  - Your llvm-project checkout, with
  --mlir-prefix DIR  - an install or a build folder of it
)");

void rollfuzz::keepCommandLine(int argc, char **argv) {
  commandLine = argv;
  targetsInUse = findTargetsInUse({argv + 1, argv + argc});
}

void rollfuzz::passOnKnownFolders(std::vector<std::string> &words) {
  for (const std::string &folder : knownFolders)
    words.push_back("--known=" + folder);
}

Command::Command(StringRef name, StringRef description, Body body)
    : SubCommand(name, description), body(body) {
  allCommands().push_back(this);
}

static const Command *chosenCommand() {
  for (const Command *command : allCommands())
    if (*command)
      return command;
  return nullptr;
}

std::string rollfuzz::corpusFolder() {
  const char *folder = getenv("ROLLFUZZ_CORPUS");
  return folder ? folder : siblingProgram("../corpus");
}

Expected<std::vector<KnownFinding>> rollfuzz::loadAllKnown() {
  std::vector<std::string> folders{joinPath(corpusFolder(), "known")};
  append_range(folders, knownFolders);
  return loadKnownFindings(folders);
}

void rollfuzz::keepThoseInUse(std::vector<KnownFinding> &known) {
  erase_if(known, [](const KnownFinding &finding) {
    // Real passes meet the driver's bugs too.
    TargetId id = targetOfFile(finding.path);
    return !hasTarget(id) ||
           !(targetsInUse[id] || (id == kConversion && targetsInUse[kPass]));
  });
}

Expected<std::vector<KnownFinding>> rollfuzz::loadKnown() {
  Expected<std::vector<KnownFinding>> known = loadAllKnown();
  if (known)
    keepThoseInUse(*known);
  return known;
}

Error rollfuzz::switchToBuild(StringRef build) {
  std::string program = siblingProgram("rollfuzz_" + build);
  execv(program.c_str(), commandLine);
  return makeError(program + ": " + strerror(errno));
}

Error rollfuzz::switchIfNeeded(bool needsFaults) {
  TargetId wanted = kConversion;
  for (TargetId id : {kTransform, kPass}) {
    std::string name = kTargetNames[id];
    if (hasTarget(id) || (targetsInUse[id] && canHaveTarget(id) &&
                          (!targetsInUse[kConversion] ||
                           (!needsFaults && sys::fs::exists(siblingProgram(
                                                "rollfuzz_" + name))))))
      wanted = id;
  }
  if (hasTarget(wanted) && (!needsFaults || !plantedFaults.empty()))
    return Error::success();
  if (wanted == kConversion)
    return switchToBuild("planted");
  return switchToBuild(kTargetNames[wanted] +
                       std::string(needsFaults ? "_planted" : ""));
}

Expected<ExitStatus> rollfuzz::runCommand() {
  const Command *command = chosenCommand();
  if (!command)
    return makeError("expected a command; `rollfuzz --help` lists them");
  if (Error error = switchIfNeeded(!plant.empty()))
    return std::move(error);
  if (!plantFault(plant))
    return makeError("no fault named '" + plant + "' can be planted in MLIR " +
                     kMlirRelease +
                     (targetsInUse[kTransform] ? "; docs/transform.md"
                                               : "; `rollfuzz bench list`") +
                     " names those that can");
  return command->body();
}
