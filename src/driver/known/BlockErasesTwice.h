// On 19, `eraseBlock` erases each op in the block, even one that is replaced.

#ifndef ROLLFUZZ_DRIVER_KNOWN_BLOCKERASESTWICE_H
#define ROLLFUZZ_DRIVER_KNOWN_BLOCKERASESTWICE_H

#include "src/driver/known/KnownBugs.h"

namespace rollfuzz::known {

struct BlockErasesTwice : KnownBug {
  void stepLogged(const Step &step) override {
    std::optional<CallInProgress> call = run->intent->currentCall();
    if (step.kind == StepKind::ReplaceOp && call &&
        call->idiom == Idiom::EraseBlock &&
        run->intent->wasErased(step.subject))
      run->foresee({Oracle::Sanity, "crash", "erased-block-replaces-again"},
                   Severity::Crash,
                   "`eraseBlock` erases {0}, which is already replaced",
                   {step.subject});
  }
};

} // namespace rollfuzz::known

#endif // ROLLFUZZ_DRIVER_KNOWN_BLOCKERASESTWICE_H
