// A look-up never reaches the cached cast of several values once one of them
// has an entry of its own. The commit then uses a value that is already
// replaced.

#include "src/bugs/CaseGuard.h"

using namespace rollfuzz;
using namespace rollfuzz::events;

namespace {
struct HiddenCastOfSeveral : OnRun<ReplacementsFound, CommitEnds> {
  static void foreseeIfHidden(const Commit &commit, Address stale,
                              const char *why) {
    DriverState state;
    commit.driver.capture(state);
    auto hasEntry = [&](Address value) {
      return state.find(Table::Mapping, {value});
    };
    for (const Entry &entry : state.entries)
      if (entry.table == Table::Mapping && entry.key.size() > 1 &&
          llvm::any_of(entry.key, hasEntry))
        foresee({Oracle::Reference, "output", "cast-of-several-hidden"},
                Severity::WrongIR,
                llvm::Twine("the commit replaces {0} with {1}, ") + why,
                {commit.step.subject, stale});
  }

  void on(const ReplacementsFound &found) override {
    const Commit &commit = found.commit;
    if (Address unlinked = commit.unlinked; isInModel(unlinked)) {
      if (!wasDropped(unlinked))
        foreseeIfHidden(commit, unlinked, "whose op it has already unlinked");
      return;
    }
    for (const Addresses &group : commit.replacements)
      for (Address value : group)
        if (llvm::is_contained(replacedValues, value))
          foreseeIfHidden(commit, value, "whose uses it has already replaced");
  }

  void on(const CommitEnds &ends) override {
    const Step &step = ends.commit.step;
    if (step.kind == StepKind::ReplaceValue)
      replacedValues.push_back(step.subject);
  }

  Addresses replacedValues;
};
} // namespace

static InEachRun<HiddenCastOfSeveral> hiddenCastOfSeveral(isOnModernMlir);
