// libFuzzer mutates a case of its corpus, then that mutant, and so on for a few
// steps. This steers each such line towards cases that undo much for their
// work. It counts work and not time, so that runs of one seed repeat.

#ifndef ROLLFUZZ_EXECUTOR_LINEAGE_H
#define ROLLFUZZ_EXECUTOR_LINEAGE_H

#include "src/executor/Target.h"

#include <algorithm>

namespace rollfuzz {

class Lineage {
public:
  void noteChecked(const InputRef &input, const Statistics &statistics) {
    uint64_t undos = statistics.undoneSteps();
    uint64_t work = kCaseWork + statistics.payloadOps +
                    kRollbackWork * statistics.rollbacks + undos;
    latest = input;
    chanceToGoOn = std::clamp<uint64_t>(100 * kWorkPerUndo * undos / work,
                                        kLeastChance, 100) *
                   kMostWork / std::max(work, kMostWork);
    if (chanceToGoOn == 100)
      richCase = input;
  }

  /// The case to mutate when libFuzzer asks for `asked`. If that is the one
  /// just checked and it undid little, it is often the latest that undid much.
  InputRef chooseBase(const InputRef &asked, Random &random) const {
    return asked != latest || !richCase || random.percent(chanceToGoOn)
               ? asked
               : richCase;
  }

private:
  /// A unit is what an op or an undone step costs to check.
  static constexpr uint64_t kCaseWork = 30, kRollbackWork = 6;
  /// A rich case takes no more than these.
  static constexpr uint64_t kWorkPerUndo = 3, kMostWork = 450;
  /// In percent. A case with rollback off undoes nothing, and still matters.
  static constexpr uint64_t kLeastChance = 25;

  InputRef latest, richCase;
  int chanceToGoOn = 100;
};

} // namespace rollfuzz

#endif // ROLLFUZZ_EXECUTOR_LINEAGE_H
