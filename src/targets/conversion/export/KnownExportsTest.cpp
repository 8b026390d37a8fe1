// Every known finding that does harm exports to a test that fails.

#include "src/targets/conversion/export/RunGoogleTest.h"

#include "llvm/ADT/StringExtras.h"

#include "gmock/gmock.h"
#include "gtest/gtest.h"

using namespace rollfuzz::testing;

TEST(KnownExports, FailOnTheStockDriver) {
  std::string ordinary = "src/targets/conversion/export/known_ordinary";
  // With no fault on, this is the stock driver with ASan and assertions.
  std::string checked = "src/targets/conversion/export/known_checked";
  std::string listing = runGoogleTest({ordinary, "--gtest_list_tests"}).out;
  std::vector<std::string> names;
  for (llvm::StringRef line : llvm::split(listing, '\n')) {
    if (!line.consume_front("  "))
      continue;
    names.push_back(line.str());
    std::string filter = "--gtest_filter=*." + line.str();
    EXPECT_NE(runGoogleTest({checked, filter}).status, 0) << line.str();
    if (!line.ends_with("_if_checked"))
      EXPECT_NE(runGoogleTest({ordinary, filter}).status, 0) << line.str();
  }
  EXPECT_THAT(names,
              ::testing::IsSupersetOf({"lost_replacement", "orphaned_block"}));
}
