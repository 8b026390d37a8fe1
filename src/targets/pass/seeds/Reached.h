// Which patterns the fuzzer's cases have reached, and a few cases for each. The
// corpus is drawn to what is new for the driver, which says little of that.

#ifndef ROLLFUZZ_PASS_SEEDS_REACHED_H
#define ROLLFUZZ_PASS_SEEDS_REACHED_H

#include "src/support/Random.h"
#include "src/targets/pass/Case.h"

#include <map>

namespace rollfuzz::passes {

class Reached {
public:
  /// Takes note of the patterns that were tried on the case, and that matched.
  void add(const Case &input, const Verdict &verdict);
  /// A case of a pattern that has matched seldom or never. Null if there is
  /// none.
  const Case *drawRare(Random &random);

private:
  struct Record {
    /// The cases in which it matched, and the times that it was drawn.
    uint64_t attention = 0, cases = 0;
    bool hasMatched = false;
    std::vector<Case> examples;
  };
  std::map<std::string, size_t> places;
  std::vector<Record> records;
};

} // namespace rollfuzz::passes

#endif // ROLLFUZZ_PASS_SEEDS_REACHED_H
