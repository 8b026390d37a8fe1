// A value is replaced by one that is later erased with no replacement. The
// commit leaves its users with a null operand.

#ifndef ROLLFUZZ_DRIVER_KNOWN_ERASEDCHAIN_H
#define ROLLFUZZ_DRIVER_KNOWN_ERASEDCHAIN_H

#include "src/driver/known/KnownBugs.h"

namespace rollfuzz::known {

struct ErasedChain : KnownBug {
  static inline const Signature kSignature{Oracle::Reference, "output",
                                           "replaced-by-erased-value"};

  /// Without an `Intent`, the mapping has to say that the value was erased.
  static bool isInMapping(const KnownBugs &run) {
    if (!run.unlinkedReplacement)
      return false;
    std::optional<Entry> entry =
        run.committing->first.find(Table::Mapping, {run.unlinkedReplacement});
    return entry && entry->value.empty();
  }

  void replacementsChange(const Step &step) override {
    if (run->unlinkedReplacement &&
        run->intent->wasDropped(run->unlinkedReplacement))
      run->foresee(
          kSignature, Severity::WrongIR,
          "the commit replaces {0} with {1}, whose op it has already unlinked",
          {step.subject, run->unlinkedReplacement});
  }

  void outputIsWrong() override {
    if (std::string name = run->intent->findReplacedByErased(); !name.empty())
      run->blameOutput(kSignature,
                       name + " is replaced with a value that is erased");
  }
};

} // namespace rollfuzz::known

#endif // ROLLFUZZ_DRIVER_KNOWN_ERASEDCHAIN_H
