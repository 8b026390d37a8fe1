// The targets, as their `executor` rules declare them in a file beside this
// program. Reading it needs none of them built.

#ifndef ROLLFUZZ_ENGINE_TARGETS_H
#define ROLLFUZZ_ENGINE_TARGETS_H

#include "llvm/ADT/ArrayRef.h"
#include "llvm/Support/Error.h"

#include <map>

namespace rollfuzz {

inline constexpr llvm::StringLiteral kTargetsFile = "targets.json";

/// bazel/executor.bzl explains the fields.
struct TargetInfo {
  std::string name, marker, lacks, uncountedLines;
  std::vector<std::string> meetsBugsOf, coveredFiles;
  std::map<std::string, std::string> commands;
  int oldestMlir;
  uint64_t mostBytes;

  /// Why this MLIR cannot have the target; empty if it can.
  std::string whyUnavailable() const;
};

/// The first is the default.
llvm::ArrayRef<TargetInfo> allTargets();
inline const TargetInfo &defaultTarget() { return allTargets().front(); }
/// Null if there is none of that name.
const TargetInfo *findTarget(llvm::StringRef name);

/// One that has a RUN line and is no case of any target. It goes to `pass`.
bool isOrdinaryLitTest(llvm::StringRef text);
const TargetInfo &targetOfText(llvm::StringRef text);
/// A file that cannot be read counts for the default target.
const TargetInfo &targetOfFile(llvm::StringRef path);
/// Those that have a case at one of the paths, in order; or else the default.
std::vector<const TargetInfo *> targetsIn(llvm::ArrayRef<std::string> paths);

enum class Build : uint8_t { Stock, Planted, Profiled, Fixed };

/// Whether its executor is the program of `--tool`.
bool runsInTool(const TargetInfo &target);

/// Where the executor is, or would be.
std::string executorPath(const TargetInfo &target, Build build);
/// The same, once the launcher's `ROLLFUZZ_BUILD` has brought it up to date. A
/// build that fails ends this process with `kTrouble`. `variant` ends its name.
llvm::Expected<std::string> buildExecutor(const TargetInfo &target, Build build,
                                          llvm::StringRef variant = "");
/// Likewise any program of fuzzers/ that lies beside this one. It may be
/// missing.
void buildProgram(const std::string &path);

} // namespace rollfuzz

#endif // ROLLFUZZ_ENGINE_TARGETS_H
