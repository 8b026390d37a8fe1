#include "src/targets/conversion/oracle/OracleTest.h"

using namespace rollfuzz;
using namespace rollfuzz::events;

using ListenerTest = OracleTest;

TEST_F(ListenerTest, SeesAnAttemptBeginTwice) {
  EXPECT_EQ(findingWithRepeated<BeginNotified>(),
            "listener/pattern-begin-and-end");
}

TEST_F(ListenerTest, SeesNewsOfAnErasureThatNeverWas) {
  auto tamper = [](const DriverReturns &) {
    emit(Notified{Notice::OpErased, real(kUser)});
  };
  EXPECT_EQ(findingWith<DriverReturns>(tamper), "listener/false-op-erased");
}

TEST_F(ListenerTest, SeesABridgeThatIsNotAnnounced) {
  EXPECT_EQ(findingWithRepeated<BridgeMade>(), "listener/materialization");
}

TEST_F(ListenerTest, SeesAnOpReplacedAfterItIsErased) {
  auto tamper = [](const CommitEnds &ends) {
    emit(Notified{Notice::OpReplaced, ends.commit.step.subject});
  };
  auto isReplacement = [](const CommitEnds &ends) {
    return ends.commit.step.kind == StepKind::ReplaceOp;
  };
  EXPECT_EQ(findingWith<CommitEnds>(tamper, isReplacement), "listener/order");
}
