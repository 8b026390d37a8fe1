#include "src/targets/conversion/oracle/OracleTest.h"

using namespace rollfuzz;
using namespace rollfuzz::events;

using AdaptorTest = OracleTest;

TEST_F(AdaptorTest, SeesAnotherValueThanTheOperand) {
  auto tamper = [](const OperandHanded &operand) {
    emit(OperandHanded{operand.value, real(kDefiner)->getResults()});
  };
  EXPECT_EQ(findingWith<OperandHanded>(tamper), "reference/adaptor");
}
