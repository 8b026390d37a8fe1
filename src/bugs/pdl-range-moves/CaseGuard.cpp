// A PDL pattern is matched before any pattern runs, and keeps a range of its
// op's operands. An undo restores operands, but not where they are stored.

#include "src/bugs/CaseGuard.h"

using namespace mlir;
using namespace rollfuzz;
using namespace rollfuzz::events;

static Address storageOfOperands(Operation *op) {
  return op->getNumOperands() > 0 ? op->getOpOperands().data() : nullptr;
}

namespace {
struct PdlRangeMoves : OnRun<PatternsBegin, AttemptBegins> {
  void on(const PatternsBegin &begin) override {
    matched.resize(run.attempts.size());
    matched.push_back(storageOfOperands(begin.real));
  }

  void on(const AttemptBegins &begins) override {
    if (run.attempts.back().recipe->pdl == Pdl::Ranges &&
        storageOfOperands(begins.op) != matched[run.attempts.size() - 1])
      foresee({Oracle::Sanity, "crash", "pdl-range-moves"}, Severity::Crash,
              "a PDL pattern reads the operands of {0} where they were "
              "before an undo",
              {begins.op});
  }

  /// By depth: where the operands were of the op whose patterns last began.
  SmallVector<Address, 8> matched;
};
} // namespace

static InEachRun<PdlRangeMoves> pdlRangeMoves;
