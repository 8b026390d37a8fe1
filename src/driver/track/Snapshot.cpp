#include "src/driver/track/Snapshot.h"

#include "llvm/ADT/DenseSet.h"
#include "llvm/ADT/STLExtras.h"
#include "llvm/ADT/StringExtras.h"

using namespace rollfuzz;

// Flattened, or it would call another file's instrumented templates.
[[gnu::flatten]] void rollfuzz::addFact(Facts &facts, Aspect aspect,
                                        uint32_t index, Address subject,
                                        Address value) {
  facts.push_back({aspect, index, subject, value});
}

static const char *tableName(const Entry &entry) {
  return nameIn(kTableNames, entry.table);
}

std::string Witness::namesOf(llvm::ArrayRef<Address> addresses) const {
  return llvm::join(
      llvm::map_range(addresses, [&](Address at) { return nameOf(at); }), ", ");
}

std::string Witness::describe(const Entry &entry) const {
  std::string text = tableName(entry) + (": " + namesOf(entry.key));
  if (entry.table == Table::Mapping)
    text += " -> (" + namesOf(entry.value) + ")";
  return text;
}

static std::string describeFact(const Fact *found, const Witness &witness) {
  if (!found)
    return "nothing more";
  const Fact &fact = *found;
  std::string subject = witness.nameOf(fact.subject);
  std::string aspect = nameIn(kAspectNames, fact.aspect);
  std::string numbered = aspect + " " + llvm::utostr(fact.index);
  switch (fact.aspect) {
  case Aspect::Op:
  case Aspect::Block:
    if (fact.index >= Fact::kPrevious)
      return subject +
             (fact.index == Fact::kParent ? " is in " : " comes after ") +
             witness.nameOf(fact.value);
    return witness.nameOf(fact.value) + " is at position " +
           llvm::utostr(fact.index) + " of " + subject;
  case Aspect::Operand:
  case Aspect::Successor:
    return numbered + " of " + subject + " is " + witness.nameOf(fact.value);
  case Aspect::Type:
    return numbered + " of " + subject + " is " + witness.show(fact);
  default:
    return subject + " has the " + aspect + " " + witness.show(fact);
  }
}

const Fact &Change::fact() const {
  // Of two unlike facts, one about an op's own parts says more than its order.
  return !is || (was && was->aspect > is->aspect) ? *was : *is;
}

std::vector<std::string> Change::describe(const Witness &witness) const {
  return {"before: " + describeFact(was, witness),
          "after:  " + describeFact(is, witness)};
}

std::optional<Change> rollfuzz::findChange(const Facts &before,
                                           const Facts &after) {
  auto [was, is] =
      std::mismatch(before.begin(), before.end(), after.begin(), after.end());
  Change change{was == before.end() ? nullptr : &*was,
                is == after.end() ? nullptr : &*is};
  return change.was || change.is ? std::optional(change) : std::nullopt;
}

void rollfuzz::compareIR(Oracle oracle, const Facts &before, const Facts &after,
                         const Witness &witness, FindingLog &log) {
  std::optional<Change> change = findChange(before, after);
  if (!change)
    return;
  const Fact &fact = change->fact();
  auto explain = [&](Finding &finding) {
    finding.summary = "the rollback did not restore the IR";
    finding.details = change->describe(witness);
  };
  if (!log.isExplained(symptoms::ChangedIR{fact}, explain))
    log.record({oracle, llvm::Twine("ir-") + nameIn(kAspectNames, fact.aspect)},
               Severity::WrongIR, explain);
  log.stop();
}

namespace {
struct TableComparison {
  const DriverState &before;
  llvm::ArrayRef<UndoneKey> undoneKeys;
  const Witness &witness;
  FindingLog &log;

  auto explanation(const Entry *was, const Entry *is) const {
    return [this, was, is](Finding &finding) {
      finding.summary = "the rollback did not restore the driver's `" +
                        std::string(tableName(was ? *was : *is)) + "`";
      finding.details = {
          "before: " + (was ? witness.describe(*was) : "no such entry"),
          "after:  " + (is ? witness.describe(*is) : "no such entry")};
    };
  }

  void report(const char *what, const Entry *was, const Entry *is) const {
    log.report(
        {Oracle::Snapshot, llvm::Twine(tableName(was ? *was : *is)) + what},
        Severity::Latent, explanation(was, is));
  }

  void lost(const Entry &was) const {
    // These belong to the innermost attempt, and every attempt empties them.
    if (was.table == Table::NewOps || was.table == Table::ModifiedOps ||
        was.table == Table::PatternCasts)
      return;
    if (!log.isExplained(symptoms::LostEntry{was, before, undoneKeys},
                         explanation(&was, nullptr)))
      report("-lost", &was, nullptr);
  }

  void left(const Entry *was, const Entry &is) const {
    if (!isAttemptsOwn(is) ||
        !log.isExplained(symptoms::OwnEntryLeft{is}, explanation(was, &is)))
      report(was ? "-changed" : "-left", was, &is);
  }

  bool isAttemptsOwn(const Entry &entry) const {
    if (ownKeys.empty())
      for (const UndoneKey &written : undoneKeys)
        if (written.table != Table::Mapping)
          ownKeys.insert({written.table, written.key.front()});
    return ownKeys.contains({entry.table, entry.key.front()});
  }

  mutable llvm::SmallDenseSet<std::pair<Table, Address>, 32> ownKeys{0};
};
} // namespace

void rollfuzz::compareTables(const DriverState &before,
                             const DriverState &after,
                             llvm::ArrayRef<UndoneKey> undoneKeys,
                             const Witness &witness, FindingLog &log) {
  TableComparison comparison{before, undoneKeys, witness, log};
  auto was = before.entries.begin(), is = after.entries.begin();
  while (was != before.entries.end() || is != after.entries.end()) {
    if (is == after.entries.end() ||
        (was != before.entries.end() && *was < *is)) {
      comparison.lost(*was++);
    } else if (was == before.entries.end() || *is < *was) {
      comparison.left(nullptr, *is++);
    } else {
      if (was->value != is->value)
        comparison.left(&*was, *is);
      ++was, ++is;
    }
  }
  if (before.stepCount != after.stepCount)
    log.report({Oracle::Snapshot, "rewrites-left"}, Severity::Latent,
               [&](Finding &found) {
                 found.summary =
                     "the rollback did not restore the driver's `rewrites`";
                 found.details = {
                     "before: " + llvm::utostr(before.stepCount) + " steps",
                     "after:  " + llvm::utostr(after.stepCount) + " steps"};
               });
}

void rollfuzz::checkNothingPending(const DriverState &state, Address op,
                                   const Witness &witness, FindingLog &log) {
  // An op that was just folded in place is rightly listed.
  for (const Entry &entry : state.entries)
    if ((entry.table == Table::NewOps || entry.table == Table::ModifiedOps) &&
        entry.key.front() != op)
      TableComparison{state, {}, witness, log}.left(nullptr, entry);
}
