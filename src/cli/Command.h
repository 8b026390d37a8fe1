// What the commands share. Each command's file registers it with a `Command`.

#ifndef ROLLFUZZ_CLI_COMMAND_H
#define ROLLFUZZ_CLI_COMMAND_H

#include "src/triage/Known.h"

#include "llvm/Support/CommandLine.h"

namespace rollfuzz {

enum ExitStatus { kNothingNew = 0, kTrouble = 2, kFinding = 3 };

class Command : public llvm::cl::SubCommand {
public:
  using Body = llvm::Expected<ExitStatus> (*)();
  Command(llvm::StringRef name, llvm::StringRef description, Body body);

  /// The one named on the command line, or null.
  static const Command *chosen();

  const Body body;
};

llvm::cl::OptionCategory &optionCategory();

/// `corpus/` of the checkout or of the package.
std::string corpusFolder();

/// The project's known findings, and those in the folders of `--known`.
llvm::Expected<std::vector<KnownFinding>> loadAllKnown();
/// Drops those of the targets that this command does not run.
void keepThoseInUse(std::vector<KnownFinding> &known);
/// Both of the above.
llvm::Expected<std::vector<KnownFinding>> loadKnown();

/// Hands this command over to another build of the program, such as "planted".
/// It returns only if that fails.
llvm::Error switchToBuild(llvm::StringRef build);

} // namespace rollfuzz

#endif // ROLLFUZZ_CLI_COMMAND_H
