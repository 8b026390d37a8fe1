// A look-up never reaches the cached cast of several values once one of them
// has an entry of its own. The commit then uses a value that is already
// replaced.

#ifndef ROLLFUZZ_DRIVER_KNOWN_HIDDENCASTOFSEVERAL_H
#define ROLLFUZZ_DRIVER_KNOWN_HIDDENCASTOFSEVERAL_H

#include "src/driver/known/KnownBugs.h"

namespace rollfuzz::known {

struct HiddenCastOfSeveral : KnownBug {
  void foreseeIfHidden(const Step &step, Address stale, const char *why) {
    DriverState state;
    run->committing->first.capture(state);
    auto hasEntry = [&](Address value) {
      return state.find(Table::Mapping, {value});
    };
    for (const Entry &entry : state.entries)
      if (entry.table == Table::Mapping && entry.key.size() > 1 &&
          llvm::any_of(entry.key, hasEntry))
        run->foresee({Oracle::Reference, "output", "cast-of-several-hidden"},
                     Severity::WrongIR,
                     llvm::Twine("the commit replaces {0} with {1}, ") + why,
                     {step.subject, stale});
  }

  void replacementsChange(const Step &step) override {
    if (Address unlinked = run->unlinkedReplacement;
        run->intent->knows(unlinked)) {
      if (!run->intent->wasDropped(unlinked))
        foreseeIfHidden(step, unlinked, "whose op it has already unlinked");
      return;
    }
    for (const Addresses &group : run->replacements)
      for (Address value : group)
        if (llvm::is_contained(replacedValues, value))
          foreseeIfHidden(step, value, "whose uses it has already replaced");
  }

  void commitEnds(const Step &step) override {
    if (step.kind == StepKind::ReplaceValue)
      replacedValues.push_back(step.subject);
  }

  Addresses replacedValues;
};

} // namespace rollfuzz::known

#endif // ROLLFUZZ_DRIVER_KNOWN_HIDDENCASTOFSEVERAL_H
