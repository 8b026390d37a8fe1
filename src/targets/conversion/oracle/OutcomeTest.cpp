#include "src/targets/conversion/oracle/OracleTest.h"

using namespace rollfuzz;
using namespace rollfuzz::events;

using OutcomeTest = OracleTest;

TEST_F(OutcomeTest, SeesAnAnalysisChangeItsInput) {
  input.options.mode = Mode::Analysis;
  input.options.listener = false;
  auto tamper = [](const DriverReturns &) {
    moveElsewhere(currentRun().outermost);
  };
  EXPECT_EQ(findingWith<DriverReturns>(tamper), "outcome/ir-location");
}

TEST_F(OutcomeTest, SeesAFailureWithNoError) {
  auto tamper = [](const OutputStands &end) {
    OutputStands failed = end;
    failed.succeeded = false;
    emit(failed);
  };
  EXPECT_EQ(findingWith<OutputStands>(tamper), "outcome/status");
}
