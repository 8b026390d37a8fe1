// Every known finding that does harm exports to a test that fails, and that
// passes once the bug is fixed.

#include "src/support/RunGoogleTest.h"

#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/FormatVariadic.h"

#include "gmock/gmock.h"
#include "gtest/gtest.h"

using namespace rollfuzz::testing;

TEST(KnownExports, FailOnTheStockDriverAndPassOnTheFixedOne) {
  std::string ordinary = "src/targets/conversion/export/known_ordinary";
  // With no fault on, this is the stock driver with ASan and assertions.
  std::string checked = "src/targets/conversion/export/known_checked";
  std::string fixed = "src/targets/conversion/export/known_fixed";
  std::string source = contentsOf("src/targets/conversion/export/known.cpp");
  std::vector<std::string> names;
  for (llvm::StringRef line : llvm::split(source, '\n')) {
    if (!line.consume_front("// test "))
      continue;
    std::string name = names.emplace_back(line.trim());
    std::string filter = llvm::formatv("--gtest_filter={0}.*:*/{0}.*", name);
    EXPECT_NE(runGoogleTest({checked, filter}).status, 0) << name;
    // This one is misuse, which no fix makes right.
    if (!line.starts_with("root_replaced")) {
      Outcome outcome = runGoogleTest({fixed, filter});
      EXPECT_EQ(outcome.status, 0) << name << outcome.out << outcome.errors;
    }
    if (!line.contains("_if_checked") || line.starts_with("orphaned_block"))
      EXPECT_NE(runGoogleTest({ordinary, filter}).status, 0) << name;
  }
  EXPECT_THAT(names, ::testing::IsSupersetOf(
                         {"lost_replacement", "orphaned_block_if_checked"}));
}
