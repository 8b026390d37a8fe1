#include "src/targets/conversion/oracle/Twins.h"
#include "src/targets/conversion/oracle/OracleTest.h"

using namespace rollfuzz;

namespace {
struct TwinsTest : OracleTest {
  /// Of a twin whose case `change` has altered.
  std::string compareWith(Twin twin, void (*change)(Case &)) {
    FindingLog log({/*thorough=*/true});
    RunOutput first = *runConversion(input, {}, log).output;
    Case other = input;
    change(other);
    compareTwins(twin, first, *runConversion(other, {}, log).output, log);
    return log.root() ? log.root()->signature.text : "";
  }
};
} // namespace

TEST_F(TwinsTest, SeesAnotherOp) {
  EXPECT_EQ(compareWith(Twin::Skipped, [](Case &) {}), "");
  EXPECT_EQ(compareWith(
                Twin::Skipped,
                [](Case &other) { other.payload.ops[kUser].traits.note = 1; }),
            "skipped-twin/op");
}

TEST_F(TwinsTest, OnlyRollbackOffMayHaveOtherCasts) {
  auto keepCasts = [](Case &other) { other.options.keepCasts = true; };
  EXPECT_EQ(compareWith(Twin::Reuse, keepCasts), "reuse-twin/casts");
  EXPECT_EQ(compareWith(Twin::NoRollback, keepCasts), "");
}
