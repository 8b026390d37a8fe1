#include "src/driver/track/Dangling.h"

#include "src/alloc/Pool.h"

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
                             FindingLog &log) {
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
    const char *table = nameIn(kTableNames, entry.table);
    auto explain = [&](Finding &finding) {
      finding.summary =
          std::string("the driver's `") + table + "` names freed IR";
      finding.details = {witness.describe(entry), witness.historyOf(stale)};
    };
    if (!log.isExplained(symptoms::StaleEntry{entry}, explain))
      log.report({Oracle::Dangling, table}, Severity::Latent, explain);
  });
}
