#include "src/targets/conversion/oracle/OracleTest.h"

using namespace rollfuzz;
using namespace rollfuzz::events;

using AgendaTest = OracleTest;

TEST_F(AgendaTest, SeesAPatternOfferedTwice) {
  EXPECT_EQ(findingWithRepeated<PatternOffered>(), "legalizer/pattern-offered");
}

TEST_F(AgendaTest, SeesALegalOpTried) {
  auto tamper = [](const DriverReturns &) {
    emit(FoldBegins{kUser, real(kUser)});
  };
  EXPECT_EQ(findingWith<DriverReturns>(tamper), "legalizer/legal-op");
}

TEST_F(AgendaTest, SeesAnOpGivenUpWithPatternsLeft) {
  auto tamper = [](const PatternsBegin &begin) {
    emit(begin);
    emit(PatternsEnd{/*succeeded=*/false});
  };
  EXPECT_EQ(findingWith<PatternsBegin>(tamper), "legalizer/pattern-left-out");
}

TEST_F(AgendaTest, SeesAnErrorThatLacksItsOp) {
  input.patterns.clear();
  auto tamper = [](const ErrorReported &error) {
    emit(ErrorReported{error.error, "an op failed", error.location});
  };
  EXPECT_EQ(findingWith<ErrorReported>(tamper), "legalizer/error-message");
}
