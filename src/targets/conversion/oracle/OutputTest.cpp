#include "src/targets/conversion/oracle/OracleTest.h"

using namespace rollfuzz;
using namespace rollfuzz::events;

using OutputTest = OracleTest;

TEST_F(OutputTest, SeesAChangeThatNoPatternMade) {
  auto tamper = [](const DriverReturns &) { moveElsewhere(real(kUser)); };
  EXPECT_EQ(findingWith<DriverReturns>(tamper), "reference/output-op");
}

TEST_F(OutputTest, SeesACastAfterItsUser) {
  auto tamper = [](const DriverReturns &) {
    real(kUser)->getOperand(0).getDefiningOp()->moveAfter(real(kUser));
  };
  EXPECT_EQ(findingWith<DriverReturns>(tamper), "sanity/invalid-output");
}
