#include "src/cli/Command.h"
#include "src/passes/Opt.h"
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

/// Hands over to the build that has the targets in use, and faults if they are
/// asked for. Among conversion cases, the others are skipped unless their build
/// is there.
static Error switchIfNeeded(bool needsFaults) {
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

static Expected<ExitStatus> runCommand() {
  const Command *command = Command::chosen();
  if (!command)
    return makeError("expected a command; `rollfuzz --help` lists them");
  if (Error error = switchIfNeeded(!plant.empty()))
    return std::move(error);
  if (!plantFault(plant))
    return makeError("no fault named '" + plant + "' can be planted in MLIR " +
                     kMlirRelease +
                     "; `rollfuzz bench list` names those that can");
  return command->body();
}

/// It is listed for `--help`, but takes its own arguments, since mlir-opt needs
/// LLVM's option parser.
static Command opt("opt", "Run mlir-opt, and check the rollbacks in its passes",
                   nullptr);

static int runOpt(const std::vector<std::string> &words) {
  bool needsFaults =
      std::any_of(words.begin(), find(words, "--"), [](StringRef word) {
        return word.split('=').first == "--plant";
      });
  if (Error error = switchIfNeeded(needsFaults)) {
    errs() << "rollfuzz: " << toString(std::move(error)) << '\n';
    return kTrouble;
  }
  return passes::runOpt(ArrayRef(words).take_front(2),
                        ArrayRef(words).drop_front(2));
}

int main(int argc, char **argv) {
  commandLine = argv;
  targetsInUse = findTargetsInUse({argv + 1, argv + argc});
  if (argc > 1 && argv[1] == opt.getName())
    return runOpt({argv, argv + argc});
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
