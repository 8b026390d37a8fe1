#ifndef ROLLFUZZ_SUPPORT_RANDOM_H
#define ROLLFUZZ_SUPPORT_RANDOM_H

#include <cstddef>
#include <cstdint>
#include <iterator>

namespace rollfuzz {

/// SplitMix64. Unlike the standard distributions, it gives the same numbers
/// with every library.
class Random {
public:
  explicit Random(uint64_t seed) : state(seed) {}

  uint64_t next() {
    uint64_t bits = state += 0x9E3779B97F4A7C15;
    bits = (bits ^ bits >> 30) * 0xBF58476D1CE4E5B9;
    bits = (bits ^ bits >> 27) * 0x94D049BB133111EB;
    return bits ^ bits >> 31;
  }
  size_t below(size_t limit) { return next() % limit; }
  int between(int low, int high) { return low + below(high - low + 1); }
  bool percent(int chance) { return between(1, 100) <= chance; }

  /// From 0 to `limit`, each number half as likely as the one before.
  int small(int limit) {
    int number = 0;
    while (number < limit && percent(50))
      ++number;
    return number;
  }

  /// The range must not be empty.
  template <typename Range>
  decltype(auto) oneOf(Range &range) {
    return *(std::begin(range) + below(std::size(range)));
  }
  template <typename Item>
  Item oneOf(std::initializer_list<Item> items) {
    return *(items.begin() + below(items.size()));
  }

private:
  uint64_t state;
};

} // namespace rollfuzz

#endif // ROLLFUZZ_SUPPORT_RANDOM_H
