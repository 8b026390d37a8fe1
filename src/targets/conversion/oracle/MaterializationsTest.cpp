#include "src/targets/conversion/oracle/OracleTest.h"
#include "src/targets/conversion/oracle/Symptoms.h"
#include "src/targets/conversion/run/CastRequest.h"

using namespace rollfuzz;
using namespace rollfuzz::events;

using MaterializationsTest = OracleTest;

TEST_F(MaterializationsTest, SeesACastOfTheWrongKind) {
  auto tamper = [](const CastRequested &cast) {
    CastRequest other = cast.request;
    other.isTarget = !*other.isTarget;
    emit(CastRequested{other});
  };
  EXPECT_EQ(findingWith<CastRequested>(tamper), "materialization/kind");
}

TEST_F(MaterializationsTest, SeesAnErrorWithNoCause) {
  auto tamper = [](const CommitIsOver &) { emit(ErrorBlamesNoOp{kUser}); };
  EXPECT_EQ(findingWith<CommitIsOver>(tamper),
            "materialization/needless-error");
}
