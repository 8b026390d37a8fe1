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
