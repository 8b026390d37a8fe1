// What `verify` has learnt about a patch.

#ifndef ROLLFUZZ_ENGINE_VERIFY_REVIEW_H
#define ROLLFUZZ_ENGINE_VERIFY_REVIEW_H

#include "llvm/Support/JSON.h"
#include "llvm/Support/raw_ostream.h"

#include <array>
#include <string>
#include <vector>

namespace rollfuzz {

/// Beside `kFindingsFolder`, in the output folder.
inline constexpr llvm::StringLiteral kPartlyFixedFolder = "partly-fixed",
                                     kUnpatchedFolder = "unpatched-findings",
                                     kChangedFolder = "changed",
                                     kThreadsLog = "threads.log";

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

/// The work for one family of inputs, at a small size and at ten times that.
struct CostRow {
  std::string id;
  /// 0 if the run does not succeed.
  std::array<uint64_t, 2> before{}, after{};

  /// The input succeeds without the patch.
  bool isCompared() const { return before[0] && before[1]; }
  /// The patched driver fails, or its work grows clearly faster.
  bool isWorse() const;
};

struct TestResults {
  /// Why upstream's tests were not run; empty if they were.
  std::string whyNotRun;
  /// Of the lit tests.
  size_t run = 0, passed = 0;
  size_t unitTests = 0;
  /// They fail with the patch, and either pass without it or come with it.
  std::vector<std::string> broken;
  /// They fail, but may need a change to mlir/test/lib that is not built.
  std::vector<std::string> notJudged;
};

struct ThreadResults {
  /// Why the check says nothing of the patch; empty if it does.
  std::string whyNotRun;
  /// The race or the failure that the patch brings; empty if there is none.
  std::string broken;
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
  std::vector<CostRow> cost;
  /// The driver's new members.
  std::vector<std::string> unwatched;
  /// The patch claims to change no behaviour.
  bool isNfc = false;
  TestResults tests;
  ThreadResults threads;
  /// Some tests were wanted, and could not judge the patch.
  bool lacksTests = false;

  bool findsFault() const {
    return !brought.empty() || !tests.broken.empty() ||
           !threads.broken.empty() || (isNfc && !changed.empty()) ||
           llvm::any_of(cost, [](const CostRow &row) { return row.isWorse(); });
  }
};

/// As summary.json.
llvm::json::Object describeReview(const Review &review);

/// For people: what differs, and then the verdict on a patch. `folder` is the
/// output folder.
void printDifferences(llvm::raw_ostream &out, const Review &review,
                      llvm::StringRef folder);
void printReview(llvm::raw_ostream &out, const Review &review,
                 llvm::StringRef folder);

} // namespace rollfuzz

#endif // ROLLFUZZ_ENGINE_VERIFY_REVIEW_H
