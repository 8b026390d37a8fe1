#include "src/engine/bench/FaultTrials.h"

#include <gtest/gtest.h>

using namespace rollfuzz;

TEST(Median, CountsAMissAsTheLongestTime) {
  EXPECT_EQ(medianTime({3.0, std::nullopt, 1.0}), 3.0);
  EXPECT_EQ(medianTime({std::nullopt, 1.0, std::nullopt}), std::nullopt);
}
