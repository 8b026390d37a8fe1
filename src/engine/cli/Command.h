// What the commands share. Each command's file registers it with a `Command`.

#ifndef ROLLFUZZ_ENGINE_CLI_COMMAND_H
#define ROLLFUZZ_ENGINE_CLI_COMMAND_H

#include "src/engine/targets/Executor.h"
#include "src/records/Known.h"
#include "src/support/ExitStatus.h"
#include "src/support/Files.h"

#include "llvm/Support/CommandLine.h"

namespace rollfuzz {

llvm::cl::OptionCategory &optionCategory();

/// Among an option's modifiers, it makes the option this command's.
class Command : public llvm::cl::SubCommand {
public:
  using Body = llvm::Expected<ExitStatus> (*)();
  Command(llvm::StringRef name, llvm::StringRef description, Body body);

  void apply(llvm::cl::Option &option) const {
    option.addSubCommand(const_cast<Command &>(*this));
    option.addCategory(optionCategory());
  }

  const Body body;
};

/// Runs the command that the parsed options name.
llvm::Expected<ExitStatus> runCommand();

/// The command line that shows the options of the command that was named.
std::string helpCommand();

/// A mistake in the arguments. Its message ends with `helpCommand`.
llvm::Error usageError(const llvm::Twine &message);

/// The folders of `--known`.
llvm::ArrayRef<std::string> extraKnownFolders();

/// `corpus/` of the checkout or of the package.
std::string corpusFolder();

/// The project's known findings, and those in the folders of `--known`.
std::vector<KnownFinding> loadKnown();

} // namespace rollfuzz

#endif // ROLLFUZZ_ENGINE_CLI_COMMAND_H
