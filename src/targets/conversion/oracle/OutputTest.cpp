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

TEST_F(OutputTest, SeesTheValuesOfAReplacementSwapped) {
  input.converters[0].rules[static_cast<size_t>(TypeKind::I32)] = {
      TypeKind::I64, TypeKind::I64};
  auto tamper = [](const DriverReturns &) {
    mlir::Operation *cast = real(kUser)->getOperand(0).getDefiningOp();
    cast->setOperands({cast->getOperand(1), cast->getOperand(0)});
  };
  EXPECT_EQ(findingWith<DriverReturns>(tamper), "reference/output-order");
}
