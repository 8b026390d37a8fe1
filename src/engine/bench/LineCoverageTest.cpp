#include "src/engine/bench/LineCoverage.h"

#include <gmock/gmock.h>

TEST(LineCoverage, LeavesOutLogging) {
  const char *source = R"(void A::rollback() {
  missed();
  LLVM_DEBUG({
    log();
  });
}
void other() { alsoMissed(); }
)";
  rollfuzz::LineCoverage lines =
      rollfuzz::measureLines(source, "SF:x\nDA:1,5\nDA:2,0\nDA:3,0\nDA:4,0\nDA:"
                                     "5,0\nDA:6,10\nDA:7,0\n");
  EXPECT_EQ(lines.counted, 4U);
  EXPECT_THAT(lines.missed, testing::ElementsAre(2, 7));
  EXPECT_EQ(lines.countedInRollbacks, 3U);
  EXPECT_EQ(lines.missedInRollbacks, 1U);
}
