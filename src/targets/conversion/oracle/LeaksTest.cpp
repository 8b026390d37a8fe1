#include "src/targets/conversion/oracle/OracleTest.h"

using namespace mlir;
using namespace rollfuzz;
using namespace rollfuzz::events;

using LeaksTest = OracleTest;

TEST_F(LeaksTest, SeesAnOpThatNothingOwns) {
  auto tamper = [](const ConversionBegins &) {
    OperationState state(real(kUser)->getLoc(), real(kUser)->getName());
    Operation::create(state);
  };
  EXPECT_EQ(findingWith<ConversionBegins>(tamper), "sanity/leaked-op");
}
