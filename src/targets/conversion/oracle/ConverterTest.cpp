#include "src/targets/conversion/oracle/OracleTest.h"

using namespace mlir;
using namespace rollfuzz;
using namespace rollfuzz::events;

using ConverterTest = OracleTest;

TEST_F(ConverterTest, SeesAnAnswerThatIsNotCached) {
  EXPECT_EQ(findingWithRepeated<RuleAnswers>(), "converter/not-cached");
}

TEST_F(ConverterTest, SeesAnAnswerAgainstTheRules) {
  input.patterns.erase(input.patterns.begin());
  auto tamper = [](const BodyBegins &body) {
    TypeConverter keepsAll;
    keepsAll.addConversion([](Type type) { return type; });
    emit(BodyBegins{body.op, &keepsAll});
  };
  EXPECT_EQ(findingWith<BodyBegins>(tamper), "converter/types");
}
