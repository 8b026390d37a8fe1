#include "src/targets/conversion/oracle/OracleTest.h"

using namespace mlir;
using namespace rollfuzz;
using namespace rollfuzz::events;

using OwnedRegionsTest = OracleTest;

TEST_F(OwnedRegionsTest, SeesABlockThatDoesNotComeBack) {
  input.patterns.front().actions.front() = {"inline-owned-region"};
  auto tamper = [](const ModelRestored &) {
    currentRun().bound.ownedRegions().front()->getBlocks().clear();
  };
  EXPECT_EQ(findingWith<ModelRestored>(tamper), "snapshot/owned-region");
}
