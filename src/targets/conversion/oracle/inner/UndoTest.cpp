#include "src/targets/conversion/oracle/OracleTest.h"

using namespace rollfuzz;
using namespace rollfuzz::events;

using UndoTest = OracleTest;

TEST_F(UndoTest, SeesAChangeThatOutlivesTheRollback) {
  auto tamper = [](const ModelRestored &) { moveElsewhere(real(kUser)); };
  EXPECT_EQ(findingWith<ModelRestored>(tamper), "snapshot/ir-location");
}

TEST_F(UndoTest, SeesAnEntryThatTheRollbackLost) {
  auto tamper = [](const RolledBack &undo) {
    Snapshot before = undo.before;
    before.driver.entries.push_back({Table::ReplacedOps, {real(kUser)}});
    llvm::sort(before.driver.entries);
    emit(RolledBack{before, undo.undoneKeys});
  };
  EXPECT_EQ(findingWith<RolledBack>(tamper), "snapshot/replacedOps-lost");
}
