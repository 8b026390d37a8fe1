// What `verify` has learnt about a patch.

#ifndef ROLLFUZZ_ENGINE_VERIFY_REVIEW_H
#define ROLLFUZZ_ENGINE_VERIFY_REVIEW_H

#include "llvm/Support/raw_ostream.h"

#include <string>
#include <vector>

namespace rollfuzz {

/// Beside `kFindingsFolder`, in the output folder.
inline constexpr llvm::StringLiteral kPartlyFixedFolder = "partly-fixed",
                                     kUnpatchedFolder = "unpatched-findings",
                                     kChangedFolder = "changed";

/// A case that fails with the patch.
struct FailingCase {
  /// The name of the known cause, or else one made from the signature.
  std::string id;
  std::string signature, summary;
  /// Relative to the output folder.
  std::string casePath;
};

/// One way in which the patched driver behaves differently.
struct Change {
  /// The first aspect that differs, or "order" if only their interleaving does.
  std::string id;
  /// The reduced case, relative to the output folder.
  std::string casePath;
  uint64_t cases = 0;
  /// The lines around the difference.
  std::string before, after;
};

struct TestResults {
  /// Why upstream's tests were not run; empty if they were.
  std::string whyNotRun;
  size_t run = 0, passed = 0;
  /// They fail with the patch, and either pass without it or come with it.
  std::vector<std::string> broken;
  /// They fail, but may need C++ in mlir/test that the patch changes.
  std::vector<std::string> notJudged;
};

struct Review {
  std::string patch;
  std::vector<std::string> fixed;
  /// Causes whose saved cases no longer show them, and why that proves no fix.
  std::vector<std::pair<std::string, std::string>> undecided;
  std::vector<FailingCase> partlyFixed;
  /// The unpatched tree has no finding in these cases.
  std::vector<FailingCase> brought;
  /// These fail without the patch too, and their signatures are not known.
  std::vector<FailingCase> notBrought;
  /// Cases that both trees checked, and those of the patched tree's campaign.
  uint64_t replayed = 0, fuzzed = 0;
  std::vector<Change> changed;
  /// The cases whose behaviour was compared.
  uint64_t compared = 0;
  /// The patch claims to change no behaviour.
  bool isNfc = false;
  TestResults tests;
  /// Some tests were wanted, and could not judge the patch.
  bool lacksTests = false;

  bool findsFault() const {
    return !brought.empty() || !tests.broken.empty() ||
           (isNfc && !changed.empty());
  }
};

/// As summary.json.
std::string printReviewSummary(const Review &review);

/// For people. `folder` is the output folder.
void printReview(llvm::raw_ostream &out, const Review &review,
                 llvm::StringRef folder);

} // namespace rollfuzz

#endif // ROLLFUZZ_ENGINE_VERIFY_REVIEW_H
