// A value is replaced by one that is later erased with no replacement. The
// commit leaves its users with a null operand.

#include "src/bugs/CaseGuard.h"
#include "src/targets/conversion/case/Printer.h"

using namespace rollfuzz;
using namespace rollfuzz::events;

static const Signature kErasedChain{Oracle::Reference, "output",
                                    "replaced-by-erased-value"};

static Whenever erasedChain(+[](const ReplacementsFound &found) {
  const Commit &commit = found.commit;
  if (commit.unlinked && wasDropped(commit.unlinked))
    foresee(
        kErasedChain, Severity::WrongIR,
        "the commit replaces {0} with {1}, whose op it has already unlinked",
        {commit.step.subject, commit.unlinked});
});

static Whenever erasedChainOn19(+[](const OutputIsWrong &) {
  if (!isJudgedOn19(currentRun()))
    return;
  const PlainIR &ir = currentRun().model;
  for (auto [id, value] : llvm::enumerate(ir.values)) {
    Ids leaves;
    if (value.fate == Fate::OpReplaced || value.fate == Fate::UsesReplaced)
      appendLeaves(ir, id, leaves);
    for (Id leaf : leaves)
      if (ir.values[leaf].fate == Fate::Dropped &&
          ir.ops[ir.values[leaf].op].kind != OpKind::Anchor)
        return foresee(kErasedChain, Severity::WrongIR,
                       valueName(ir, id) +
                           " is replaced with a value that is erased");
  }
});
