#include "src/targets/conversion/oracle/OracleTest.h"

using namespace rollfuzz;
using namespace rollfuzz::events;

using ReconcileTest = OracleTest;

TEST_F(ReconcileTest, SeesACastThatIsLeftUnlisted) {
  input.options.reconcile = input.options.keepCasts = true;
  auto tamper = [](const ReconcilingEnds &end) {
    emit(ReconcilingEnds{end.remaining.drop_back()});
  };
  EXPECT_EQ(findingWith<ReconcilingEnds>(tamper), "reconcile/remaining");
}
