// Each fix's unit test fails on the stock driver as its issue text says, and
// passes with the fixes. scripts/checks/fix-tests does the same for the lit
// tests.

#include "src/edits/Catalog.h"
#include "src/support/RunGoogleTest.h"

#include "llvm/ADT/StringExtras.h"

#include "gmock/gmock.h"
#include "gtest/gtest.h"

using namespace rollfuzz;
using namespace rollfuzz::testing;

TEST(FixTests, FailWithoutTheFixAndPassWithIt) {
  int count = 0;
  for (const Fix &fix : allFixes()) {
    if (findFixFile(fix.name + "/test.inc").empty())
      continue;
    ++count;
    SCOPED_TRACE(fix.name.str());
    std::string filter =
        "--gtest_filter=" +
        llvm::convertToCamelFromSnakeCase(
            llvm::join(llvm::split(fix.name, '-'), "_"), true) +
        ".*";
    Outcome fixed = runGoogleTest({"src/edits/unit_tests_fixed", filter});
    EXPECT_THAT(fixed.out, ::testing::HasSubstr("[       OK ] "));
    EXPECT_EQ(fixed.status, 0) << fixed.out << fixed.errors;
    // Then that one shows the bug, and this one only guards the fix.
    if (!findFixFile(fix.name + "/test.mlir").empty())
      continue;
    Outcome stock = runGoogleTest({"src/edits/unit_tests_stock", filter});
    EXPECT_EQ(stock.status != 0, isForThisMlir(fix));
    if (!isForThisMlir(fix))
      continue;
    llvm::SmallVector<llvm::StringRef> pieces;
    fix.header("Fails").split(pieces, '`');
    EXPECT_GT(pieces.size(), 1U) << "its header Fails quotes nothing";
    for (size_t quoted = 1; quoted < pieces.size(); quoted += 2)
      EXPECT_THAT(stock.out + stock.errors,
                  ::testing::HasSubstr(pieces[quoted].str()));
  }
  EXPECT_GT(count, 0);
}
