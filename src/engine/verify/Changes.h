// Finds where a patched driver behaves differently from the unpatched one.
//
// The oracles catch only what they foresee, and the unpatched driver is a
// reference that needs no foresight. It cannot say which of the two is right. A
// case that the unpatched driver does not run to its end is left out, and so is
// one in which an oracle has a finding with the patch, which `Comparison`
// judges.

#ifndef ROLLFUZZ_ENGINE_VERIFY_CHANGES_H
#define ROLLFUZZ_ENGINE_VERIFY_CHANGES_H

#include "src/engine/targets/Executor.h"
#include "src/engine/verify/Review.h"

namespace rollfuzz {

/// Runs each case once. Its verdict's `trace` is its whole transcript.
std::vector<Verdict> observe(Executor &executor,
                             llvm::ArrayRef<std::string> texts,
                             const llvm::StringSet<> &known);

class Changes {
public:
  /// Both are executors of the conversion target.
  Changes(Executor &unpatched, Executor &patched, llvm::StringSet<> known)
      : unpatched(unpatched), patched(patched), known(std::move(known)) {}

  /// Compares each case of that target at `path`.
  void compareFiles(llvm::StringRef path);
  /// With the text of an `origin`, the cases are mutants of that.
  void compareGenerated(uint64_t seed, uint64_t total,
                        llvm::StringRef origin = "");

  /// Some cases in which only the patched driver has a finding, known or not.
  llvm::ArrayRef<std::string> harmed() const { return tally.harmed; }

  /// Reduces the smallest case of each kind, and saves it below `folder`.
  void conclude(Review &review, llvm::StringRef folder);

private:
  struct Difference {
    /// The aspect that differs first, and the mode; empty if none does.
    std::string kind;
    std::string text;
    std::vector<std::string> before, after;
    bool wasCompared = false, isHarmed = false;
    auto fields() { return std::tie(kind, text, before, after); }
  };
  /// What the cases of one kind have come to.
  struct Group {
    Difference smallest;
    uint64_t cases = 0;
    auto fields() { return std::tie(smallest, cases); }
  };
  struct Tally {
    void addHarmed(const std::string &text);
    void add(Group added);

    uint64_t compared = 0;
    std::vector<std::string> harmed;
    std::map<std::string, Group> groups;
    auto fields() { return std::tie(compared, harmed, groups); }
  };

  std::vector<Difference> findDifferences(llvm::ArrayRef<std::string> texts);
  void compare(llvm::ArrayRef<std::string> texts, Tally &part);
  /// Spreads `count` cases over the cores. A batch is its first case and its
  /// size.
  void compareBatches(
      size_t count,
      llvm::function_ref<void(size_t, size_t, Tally &)> compareBatch);
  Difference reduce(Difference difference);

  Executor &unpatched, &patched;
  const llvm::StringSet<> known;
  Tally tally;
};

} // namespace rollfuzz

#endif // ROLLFUZZ_ENGINE_VERIFY_CHANGES_H
