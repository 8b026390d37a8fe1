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

TEST_F(MaterializationsTest, SeesAnErrorThatIsNotAboutItsCast) {
  input.converters[0].source = Materializer::Fails;
  auto elsewhere = [](const ErrorBlamesNoOp &error) {
    emit(ErrorBlamesNoOp{{error.error, error.text, 99}});
  };
  EXPECT_EQ(findingWith<ErrorBlamesNoOp>(elsewhere),
            "materialization/needless-error");
  auto vague = [](const ErrorBlamesNoOp &error) {
    emit(ErrorBlamesNoOp{{error.error, "a cast failed", error.location}});
  };
  EXPECT_EQ(findingWith<ErrorBlamesNoOp>(vague),
            "materialization/error-message");
}
