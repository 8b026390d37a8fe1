#include "src/oracle/Snapshot.h"

#include "llvm/ADT/STLExtras.h"
#include "llvm/ADT/StringExtras.h"

using namespace rollfuzz;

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

static std::string describeFact(const Facts &facts, size_t position,
                                const Witness &witness) {
  if (position == facts.size())
    return "nothing more";
  const Fact &fact = facts[position];
  std::string subject = witness.nameOf(fact.subject);
  std::string aspect = nameIn(kAspectNames, fact.aspect);
  std::string numbered = aspect + " " + llvm::utostr(fact.index);
  switch (fact.aspect) {
  case Aspect::Op:
  case Aspect::Block:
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

void rollfuzz::compareIR(llvm::StringRef oracle, const Facts &before,
                         const Facts &after, const Witness &witness,
                         FindingLog &log) {
  auto [was, is] =
      std::mismatch(before.begin(), before.end(), after.begin(), after.end());
  if (was == before.end() && is == after.end())
    return;
  // Of two unlike facts, one about an op's own parts says more than its order.
  const Fact &fact =
      is == after.end() || (was != before.end() && was->aspect > is->aspect)
          ? *was
          : *is;
  bool folded = fact.aspect == Aspect::Properties &&
                witness.wasFoldedInPlace(fact.subject);
  size_t position = was - before.begin();
  log.reportAndStop((folded ? "snapshot" : oracle) + "/ir-" +
                        nameIn(kAspectNames, fact.aspect) +
                        (folded ? "/folded-in-place" : ""),
                    Severity::WrongIR, [&](Finding &finding) {
                      finding.summary = "the rollback did not restore the IR";
                      finding.details = {
                          "before: " + describeFact(before, position, witness),
                          "after:  " + describeFact(after, position, witness)};
                    });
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
    log.report(llvm::Twine("snapshot/") + tableName(was ? *was : *is) + what,
               Severity::Latent, explanation(was, is));
  }

  /// Whether the entry only caches a cast of its key, or marks it erased.
  bool holdsNoReplacement(const Entry &entry) const {
    const Entry *cast = before.find(Table::Casts, entry.value);
    return entry.value.empty() || (cast && cast->value == entry.key);
  }

  void lost(const Entry &was) const {
    // These two belong to the innermost attempt, and every attempt empties
    // them.
    if (was.table == Table::NewOps || was.table == Table::ModifiedOps)
      return;
    // An undo erases the key that its step wrote, whatever that step overwrote.
    const UndoneKey *undone = llvm::find_if(
        undoneKeys, [&](const UndoneKey &each) { return each.key == was.key; });
    if (was.table != Table::Mapping || undone == undoneKeys.end())
      return report("-lost", &was, nullptr);
    bool byCast = undone->writer == StepKind::Cast;
    if (holdsNoReplacement(was))
      log.note(byCast ? kLostCast : kLostCastOfReplaced,
               explanation(&was, nullptr));
    else if (byCast && before.castDefining(was.value.front()))
      report("-lost/cast-overwrote-replacement", &was, nullptr);
    else
      report("-lost", &was, nullptr);
  }

  void left(const Entry *was, const Entry &is) const {
    if (is.table == Table::MappedTo)
      log.note(kStaleMappedTo, explanation(was, &is));
    else if (is.table == Table::RegionConverters)
      log.note(kStaleRegionConverter, explanation(was, &is));
    else
      report(was ? "-changed" : "-left", was, &is);
  }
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
    log.report("snapshot/rewrites-left", Severity::Latent, [&](Finding &found) {
      found.summary = "the rollback did not restore the driver's `rewrites`";
      found.details = {"before: " + llvm::utostr(before.stepCount) + " steps",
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
