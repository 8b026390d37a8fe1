// Each fix's unit test fails on the stock driver, and passes with the fixes.
// scripts/checks/fix-tests does the same for the lit tests.

#include "src/fixes/Catalog.h"
#include "src/support/RunGoogleTest.h"

#include "llvm/ADT/StringExtras.h"

#include "gmock/gmock.h"
#include "gtest/gtest.h"

using namespace rollfuzz;
using namespace rollfuzz::testing;

TEST(FixTests, FailWithoutTheFixAndPassWithIt) {
  int count = 0;
  for (const Fix &fix : allFixes()) {
    if (findFixFile(fix.name + ".inc").empty())
      continue;
    ++count;
    SCOPED_TRACE(fix.name.str());
    std::string filter =
        "--gtest_filter=" +
        llvm::convertToCamelFromSnakeCase(
            llvm::join(llvm::split(fix.name, '-'), "_"), true) +
        ".*";
    Outcome fixed = runGoogleTest({"src/fixes/unit_tests_fixed", filter});
    EXPECT_THAT(fixed.out, ::testing::HasSubstr("[  PASSED  ] 1 test"))
        << fixed.errors;
    EXPECT_EQ(runGoogleTest({"src/fixes/unit_tests_stock", filter}).status != 0,
              isForThisMlir(fix));
  }
  EXPECT_GT(count, 0);
}
