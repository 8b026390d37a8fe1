// A lit test as cases of the target that runs passes: one for each time that it
// runs an opt tool.

#ifndef ROLLFUZZ_PROTOCOL_STAGES_H
#define ROLLFUZZ_PROTOCOL_STAGES_H

#include "llvm/ADT/StringRef.h"

#include <string>
#include <tuple>
#include <vector>

namespace rollfuzz {

/// Its words are the test's file and its text. It answers with `LitStage`s.
inline constexpr llvm::StringLiteral kStagesService = "stages";

/// The name of the `Reason` for IR that the tool refuses, and that the test did
/// not expect it to.
inline constexpr llvm::StringLiteral kInvalidInput = "invalid-input";
/// That for a tool which ends before its passes have.
inline constexpr llvm::StringLiteral kEndsEarly = "ends-early";
/// That for a case in which no pass meets an op to run on.
inline constexpr llvm::StringLiteral kNoPassRan = "no-pass";

struct LitStage {
  /// Of its RUN line.
  size_t line = 0;
  /// The case, and what the places in its IR are relative to.
  std::string text, file;
  /// lit would fail the test if the command failed.
  bool mustSucceed = false;
  /// Why there is no case; empty if there is one.
  std::string problem;
  /// The problem is that the command which gives it its input fails.
  bool isBlocked = false;

  auto fields() {
    return std::tie(line, text, file, mustSucceed, problem, isBlocked);
  }
};

} // namespace rollfuzz

#endif // ROLLFUZZ_PROTOCOL_STAGES_H
