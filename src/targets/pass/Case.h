// A case of the target `pass`. It is a lit test: a RUN line for `rollfuzz opt`
// or for a team's tool, and IR.

#ifndef ROLLFUZZ_PASS_CASE_H
#define ROLLFUZZ_PASS_CASE_H

#include "src/protocol/Verdict.h"
#include "src/targets/pass/run/Settings.h"

namespace rollfuzz::passes {

/// Of a seed, and of a case that the fuzzer makes.
inline constexpr size_t kMostSeedBytes = 65536;

struct Case {
  /// `ir` may be bytecode. Comment lines are left out, other RUN lines with
  /// them. A reproducer's pipeline takes the place of `--run-reproducer`.
  static Case of(Settings settings, llvm::StringRef ir);

  bool addsModule() const;
  /// Whether the text is one piece of valid IR, rather than a test that is
  /// split or expects errors.
  bool isWhole() const;

  /// In full, in fresh processes. With `explain`, each finding has its source,
  /// and ASan's reports go to standard error.
  Verdict check(const CheckOptions &options) const;

  Settings settings;
  /// As it was given, so that reports name the file's lines.
  std::string text, file;
};

/// Fails with what the tool says of a mistake in them.
llvm::Error checkArguments(const std::vector<std::string> &arguments);

} // namespace rollfuzz::passes

#endif // ROLLFUZZ_PASS_CASE_H
