// The command line of `rollfuzz opt`, and the RUN line that records it.

#ifndef ROLLFUZZ_PASS_RUN_SETTINGS_H
#define ROLLFUZZ_PASS_RUN_SETTINGS_H

#include "src/alloc/ReusePolicy.h"

#include "llvm/ADT/ArrayRef.h"
#include "llvm/Support/Error.h"

#include <optional>
#include <string>
#include <vector>

namespace rollfuzz::passes {

inline constexpr llvm::StringLiteral kRollfuzzOpt = "rollfuzz opt";
inline constexpr uint64_t kEveryAttempt = ~uint64_t{0};
inline constexpr int kPatienceSeconds = 40;

struct Settings {
  /// Bit N set: every 64th pattern that succeeds, from the Nth on, is undone
  /// and applied again.
  uint64_t forceMask = 0;
  /// `--force` was given, whatever its mask.
  bool asksToForce = false;
  bool noRollback = false;
  /// A conversion that fails is a finding.
  bool reportsFailures = false;
  /// Functions are run before and after the passes, and their results compared.
  bool executes = false;
  /// A pipeline that gives the input its meaning; may be empty.
  std::string reference;
  bool showsAccepted = false;
  bool runsUnchecked = false;
  bool showsHelp = false;
  /// The CPU time that a pass gets before a hang is reported.
  int patienceSeconds = kPatienceSeconds;
  std::optional<ReuseChoice> reuse;
  std::string out, fault;
  std::vector<std::string> suppressionFiles;
  /// What mlir-opt gets.
  std::vector<std::string> toolArguments;
};

extern const llvm::StringLiteral kOptHelp;

/// `words` are rollfuzz's flags, `--`, and the tool's arguments.
llvm::Expected<Settings> parseSettings(llvm::ArrayRef<std::string> words);

/// Leaves out the arguments that name the input or output, or that only make
/// sense for the whole of a test file.
std::vector<std::string> argumentsForCase(llvm::ArrayRef<std::string> arguments,
                                          llvm::StringRef inputPath);

/// The shell command that checks `input` again; `input` is not quoted.
std::string printCommand(llvm::StringRef program, const Settings &settings,
                         llvm::StringRef input);

std::string printRunLine(llvm::StringRef program, const Settings &settings);

/// Empty if the text has no RUN line for `rollfuzz opt`. Unless that is
/// `program`, a line for any tool will do if it has a `--`, since the tool may
/// have been renamed.
llvm::Expected<std::optional<Settings>> readRunLine(llvm::StringRef text,
                                                    llvm::StringRef program);

} // namespace rollfuzz::passes

#endif // ROLLFUZZ_PASS_RUN_SETTINGS_H
