#include "src/records/Known.h"

#include <gtest/gtest.h>

using namespace rollfuzz;

static bool coversRelease(llvm::StringRef versions, int version) {
  return coversVersion(versions, version, /*isBetweenReleases=*/false);
}

TEST(Known, AVersionFrom22OnStandsForLaterOnes) {
  EXPECT_TRUE(coversRelease("22", 24));
  EXPECT_TRUE(coversRelease("19, 23", 24));
  EXPECT_FALSE(coversRelease("19", 22));
  EXPECT_FALSE(coversRelease("23", 22));
}

TEST(Known, AFixCountsFromItsReleaseOn) {
  EXPECT_TRUE(coversRelease("22, not 23", 22));
  EXPECT_FALSE(coversRelease("22, not 23", 23));
  EXPECT_TRUE(coversVersion("22, not 23", 23, /*isBetweenReleases=*/true));
  EXPECT_FALSE(coversVersion("22, not 23", 24, /*isBetweenReleases=*/true));
}
