// Compares a patched tree with the unpatched one, case by case.
//
// A finding is the patch's own only if its case has none without the patch.
// Otherwise it belongs to the cause that the unpatched tree shows there. So a
// known bug cannot excuse a mistake that merely looks like it, and a fix that
// changes a bug's symptom is not taken for a cure.

#ifndef ROLLFUZZ_ENGINE_VERIFY_COMPARISON_H
#define ROLLFUZZ_ENGINE_VERIFY_COMPARISON_H

#include "src/engine/targets/Executor.h"
#include "src/engine/verify/Review.h"
#include "src/records/Known.h"

#include <list>
#include <set>

namespace rollfuzz {

/// A case in which the patched tree has a finding that needs explaining.
struct Suspect {
  std::string signature, text;
  /// What the unpatched tree shows instead; empty if the case is clean there.
  std::string unpatched;

  auto fields() { return std::tie(signature, text, unpatched); }
};

class Comparison {
public:
  using FindExecutor = std::function<std::string(const TargetInfo &)>;

  /// These give a target's programs; the second nothing if it has none.
  Comparison(std::vector<KnownFinding> known, FindExecutor findUnpatched,
             FindExecutor findPatched);

  /// Replays the known cases, to learn which causes the patch touches.
  void examineKnown();

  Executor &unpatched(const TargetInfo &target) {
    return executorAt(target, findUnpatched(target));
  }
  Executor &patched(const TargetInfo &target) {
    return executorAt(target, findPatched(target));
  }

  /// Examines variants of each of the target's causes. Those of the causes that
  /// the patch touches are written to `seedFolder`.
  void examineVariants(const TargetInfo &target, llvm::StringRef seedFolder);
  void examineTexts(const TargetInfo &target,
                    llvm::ArrayRef<std::string> texts) {
    examine(target, texts, found);
  }
  /// Examines each case of the target at `path`.
  void examineFiles(const TargetInfo &target, llvm::StringRef path);

  /// The saved cases of the causes that the patch touches.
  std::vector<std::string> touchedCases(const TargetInfo &target) const;

  /// Reduces and judges the suspects, and saves their cases below `folder`.
  /// `repro` is the shell command that replays one, less its path.
  void conclude(Review &review, llvm::StringRef folder, llvm::StringRef repro);

  const std::vector<KnownFinding> known;

private:
  struct Harvest {
    std::vector<Suspect> suspects;
    uint64_t replayed = 0;
    auto fields() { return std::tie(suspects, replayed); }
  };

  /// The name of the cause of a known signature; empty if it is not known.
  std::string causeOf(llvm::StringRef signature) const;
  Executor &executorAt(const TargetInfo &target, const std::string &program);
  void replayKnown();
  void examine(const TargetInfo &target, llvm::ArrayRef<std::string> texts,
               Harvest &harvest);
  /// Calls `work` for each index, on all cores, and adds to `found`.
  void examineAll(size_t count,
                  llvm::function_ref<void(size_t, Harvest &)> work);
  /// A guard may excuse a symptom without a word, so that the unpatched tree
  /// seems clean. This names the touched cause whose guard does, if both
  /// drivers behave alike.
  std::string findSilentCause(const Suspect &suspect);
  void judge(const Suspect &suspect, Review &review, llvm::StringRef folder,
             llvm::StringRef repro);

  const FindExecutor findUnpatched, findPatched;
  std::list<Executor> executors;
  /// The known findings that the unpatched tree shows.
  std::vector<KnownFinding> confirmed;
  /// The causes of which the patch cures at least one saved case.
  std::set<std::string> touched;
  /// Why a cause is not fixed, although a case of it no longer shows it.
  std::map<std::string, std::string> doubts;
  /// What is excused without the patch, and with it.
  llvm::StringSet<> excusedBefore, excusedAfter;
  Harvest found;
};

} // namespace rollfuzz

#endif // ROLLFUZZ_ENGINE_VERIFY_COMPARISON_H
