// What the commands share. Each command's file registers it with a `Command`.

#ifndef ROLLFUZZ_CLI_COMMAND_H
#define ROLLFUZZ_CLI_COMMAND_H

#include "src/support/ExitStatus.h"
#include "src/triage/Known.h"

#include "llvm/Support/CommandLine.h"

namespace rollfuzz {

class Command : public llvm::cl::SubCommand {
public:
  using Body = llvm::Expected<ExitStatus> (*)();
  Command(llvm::StringRef name, llvm::StringRef description, Body body);

  const Body body;
};

llvm::cl::OptionCategory &optionCategory();

/// Comes before all that follows here.
void keepCommandLine(int argc, char **argv);
/// Runs the command that the parsed options name.
llvm::Expected<ExitStatus> runCommand();

/// `corpus/` of the checkout or of the package.
std::string corpusFolder();

/// The project's known findings, and those in the folders of `--known`.
llvm::Expected<std::vector<KnownFinding>> loadAllKnown();
/// Drops those of the targets that this command does not run.
void keepThoseInUse(std::vector<KnownFinding> &known);
/// Both of the above.
llvm::Expected<std::vector<KnownFinding>> loadKnown();
/// Adds the `--known` options to the command line of another `rollfuzz`.
void passOnKnownFolders(std::vector<std::string> &words);

/// Hands this command over to another build of the program, such as "planted".
/// It returns only if that fails.
llvm::Error switchToBuild(llvm::StringRef build);
/// Hands over to the build that has the targets in use, and faults if they are
/// asked for. Among conversion cases, the others are skipped unless their build
/// is there.
llvm::Error switchIfNeeded(bool needsFaults);

} // namespace rollfuzz

#endif // ROLLFUZZ_CLI_COMMAND_H
