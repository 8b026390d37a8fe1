#include "src/targets/conversion/oracle/OracleTest.h"

using namespace rollfuzz;
using namespace rollfuzz::events;

using SanityTest = OracleTest;

TEST_F(SanityTest, SeesAFailedAssertion) {
  auto tamper = [](const CommitStarts &) {
    real(kDefiner)->isBeforeInBlock(currentRun().outermost);
  };
  EXPECT_EQ(findingWith<CommitStarts>(tamper),
            "sanity/assertion/"
            "expected-other-operation-to-have-the-same-parent-block");
}

TEST_F(SanityTest, SeesAFoldThatNeverEnds) {
  auto tamper = [](const FoldBegins &fold) { emit(FoldRepeats{fold.op, 50}); };
  EXPECT_EQ(findingWith<FoldBegins>(tamper),
            "sanity/hang/fold-that-changes-nothing");
}
