// A slow case has slow mutants, so it gets fewer. libFuzzer's own remedy goes
// by the clock, which would make runs of one seed differ. This one counts work.
// A case that undoes nothing gets fewer too, so that most cases test rollback.

#ifndef ROLLFUZZ_EXECUTOR_LINEAGE_H
#define ROLLFUZZ_EXECUTOR_LINEAGE_H

#include "src/executor/Target.h"

#include "llvm/Support/xxhash.h"

namespace rollfuzz {

class Lineage {
public:
  void noteChecked(llvm::StringRef text, const InputRef &input,
                   const Statistics &statistics) {
    uint64_t work = statistics.payloadOps +
                    kRollbackWork * statistics.rollbacks +
                    statistics.undoneSteps();
    if (work <= kQuickWork && statistics.casesWithRealUndo) {
      quickCase = input;
      return;
    }
    uint64_t hash = llvm::xxh3_64bits(text);
    slowCases[hash % slowCases.size()] = {hash, std::max(work, kIdleWork)};
  }

  /// A case to mutate in the place of `text`, or null. The slower that was,
  /// the likelier there is one.
  InputRef findStandIn(llvm::StringRef text, Random &random) const {
    uint64_t hash = llvm::xxh3_64bits(text);
    const SlowCase &slow = slowCases[hash % slowCases.size()];
    bool givesWay =
        slow.hash == hash && random.next() % slow.work >= kQuickWork / 2;
    return givesWay ? quickCase : nullptr;
  }

private:
  /// A unit is what an op or an undone step costs to check.
  static constexpr uint64_t kRollbackWork = 6, kQuickWork = 50;
  /// What a case that undoes nothing counts as, at the least.
  static constexpr uint64_t kIdleWork = 33;

  struct SlowCase {
    uint64_t hash = 0, work = 1;
  };
  /// One that is overwritten only counts as quick again.
  std::vector<SlowCase> slowCases{size_t{1} << 16};
  InputRef quickCase;
};

} // namespace rollfuzz

#endif // ROLLFUZZ_EXECUTOR_LINEAGE_H
