// Every known finding that does harm exports to a test that fails, and that
// passes once the bug is fixed.

#include "src/support/RunGoogleTest.h"

#include "llvm/ADT/StringExtras.h"

#include "gmock/gmock.h"
#include "gtest/gtest.h"

using namespace rollfuzz::testing;

TEST(KnownExports, FailOnTheStockDriverAndPassOnTheFixedOne) {
  std::string ordinary = "src/targets/conversion/export/known_ordinary";
  // With no fault on, this is the stock driver with ASan and assertions.
  std::string checked = "src/targets/conversion/export/known_checked";
  std::string fixed = "src/targets/conversion/export/known_fixed";
  std::string listing = runGoogleTest({ordinary, "--gtest_list_tests"}).out;
  std::vector<std::string> names;
  for (llvm::StringRef line : llvm::split(listing, '\n')) {
    if (!line.consume_front("  "))
      continue;
    names.push_back(line.str());
    std::string filter = "--gtest_filter=*." + line.str();
    EXPECT_NE(runGoogleTest({checked, filter}).status, 0) << line.str();
    // This one is misuse, which no fix makes right.
    if (!line.starts_with("root_replaced")) {
      Outcome outcome = runGoogleTest({fixed, filter});
      EXPECT_THAT(outcome.out, ::testing::HasSubstr("[  PASSED  ] 1 test"))
          << line.str() << outcome.errors;
    }
    if (!line.ends_with("_if_checked"))
      EXPECT_NE(runGoogleTest({ordinary, filter}).status, 0) << line.str();
  }
  EXPECT_THAT(names,
              ::testing::IsSupersetOf({"lost_replacement", "orphaned_block"}));
}
