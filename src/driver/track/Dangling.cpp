#include "src/driver/track/Dangling.h"

#include "src/alloc/Pool.h"
#include "src/driver/known/ErasedOpStaysListed.h"

using namespace rollfuzz;

void rollfuzz::forEachStaleAddress(
    const DriverState &state,
    llvm::function_ref<void(const Entry &, Address)> visit) {
  const Pool &pool = Pool::get();
  for (const Entry &entry : state.entries)
    for (const Addresses *addresses : {&entry.key, &entry.value})
      for (Address address : *addresses)
        if (pool.isFreed(address))
          visit(entry, address);
}

void rollfuzz::checkDangling(const Snapshot &snapshot, const Witness &witness,
                             FindingLog &log, bool rollsBack) {
  const Pool &pool = Pool::get();
  for (const Fact &fact : snapshot.ir) {
    if ((fact.aspect != Aspect::Operand && fact.aspect != Aspect::Successor) ||
        !pool.isFreed(fact.value))
      continue;
    const char *aspect = nameIn(kAspectNames, fact.aspect);
    log.reportAndStop(
        {Oracle::Dangling, aspect}, Severity::WrongIR, [&](Finding &finding) {
          finding.summary =
              "a freed " +
              (aspect + (" is left in " + witness.nameOf(fact.subject)));
          finding.details = {witness.historyOf(fact.value)};
        });
  }
  forEachStaleAddress(snapshot.driver, [&](const Entry &entry, Address stale) {
    // The snapshot oracle has judged each entry that an undo left in these.
    if (entry.table == Table::MappedTo ||
        entry.table == Table::RegionConverters)
      return;
    std::string table = nameIn(kTableNames, entry.table);
    auto explain = [&](Finding &finding) {
      finding.summary = "the driver's `" + table + "` names freed IR";
      finding.details = {witness.describe(entry), witness.historyOf(stale)};
    };
    if (!rollsBack &&
        (entry.table == Table::NewOps || entry.table == Table::ModifiedOps))
      log.note(known::kErasedOpStaysListed, explain);
    else
      log.report({Oracle::Dangling, table}, Severity::Latent, explain);
  });
}
