#include "src/executor/CaseCache.h"

#include <gtest/gtest.h>

using namespace rollfuzz;

TEST(CaseCache, KeepsWhatIsInUseAndNoMoreThanItsCapacity) {
  CaseCache cache;
  size_t parses = 0;
  auto use = [&](const std::string &text) {
    cache.get(text, [&]() -> InputRef {
      ++parses;
      return nullptr;
    });
  };
  for (size_t number = 0; number < CaseCache::kCapacity; ++number) {
    use("favourite");
    use(std::to_string(number));
  }
  EXPECT_EQ(parses, CaseCache::kCapacity + 1);
  use("1");
  EXPECT_EQ(parses, CaseCache::kCapacity + 1);
  use("0");
  EXPECT_EQ(parses, CaseCache::kCapacity + 2);
}
