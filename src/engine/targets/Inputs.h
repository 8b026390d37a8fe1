// From the files and folders that a user names to the cases in them.

#ifndef ROLLFUZZ_ENGINE_TARGETS_INPUTS_H
#define ROLLFUZZ_ENGINE_TARGETS_INPUTS_H

#include "src/engine/targets/Executor.h"

namespace rollfuzz {

/// As `listCaseFiles`, with the lit tests and bytecode of any extension. It
/// names the folder's other files on standard error, and adds to `missed` those
/// that seem to hold IR.
llvm::Expected<std::vector<std::string>> listInputs(llvm::StringRef path,
                                                    size_t &missed);

/// One case of a file.
struct Stage {
  LoadedCase input;
  /// The file, and what tells this case from its others, if it has any.
  std::string path, place;
  /// It is a command of a lit test that does not expect it to fail.
  bool mustSucceed = false;
};

struct Stages {
  std::vector<Stage> cases;
  /// What cannot be run, each with its file, its line and the cause.
  std::vector<std::string> problems;
  /// The same, where a finding in the rest says more: a command that reads the
  /// output of one that fails, or a pass that a script's case names.
  std::vector<std::string> blocked;
};

/// A lit test has a case for each time that it runs passes; any other file is
/// one case. With no case there is a problem.
Stages loadStages(llvm::StringRef path);

} // namespace rollfuzz

#endif // ROLLFUZZ_ENGINE_TARGETS_INPUTS_H
