#include "src/targets/conversion/oracle/OracleTest.h"

using namespace mlir;
using namespace rollfuzz;
using namespace rollfuzz::events;

using HandoverTest = OracleTest;

TEST_F(HandoverTest, SeesAnOperandThatIsMissing) {
  auto tamper = [](const PatternCalled &called) {
    emit(PatternCalled{called.op, called.rewriter, 0});
  };
  EXPECT_EQ(findingWith<PatternCalled>(tamper), "handover/operand-count");
}

TEST_F(HandoverTest, SeesAMovedInsertionPoint) {
  auto tamper = [](const CallReturns &returns) {
    const_cast<OpBuilder &>(returns.rewriter).setInsertionPoint(real(kUser));
  };
  EXPECT_EQ(findingWith<CallReturns>(tamper), "handover/insertion-point");
}

TEST_F(HandoverTest, SeesAnotherValueRemapped) {
  auto tamper = [](const ValueRemapped &remapped) {
    emit(ValueRemapped{remapped.value, remapped.key,
                       real(kDefiner)->getResults(), remapped.location});
  };
  EXPECT_EQ(findingWith<ValueRemapped>(tamper), "handover/latest-value");
}
