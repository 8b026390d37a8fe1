#include "src/targets/pass/track/Guidance.h"

#include "llvm/ADT/ArrayRef.h"
#include "llvm/Support/Endian.h"
#include "llvm/Support/xxhash.h"

using namespace rollfuzz;

// The edge counters of the driver, and of a tool that was built with them. The
// linker names the ends of their section.
extern uint8_t firstEdge[] asm("__start___sancov_cntrs");
extern uint8_t pastLastEdge[] asm("__stop___sancov_cntrs");

__attribute__((section("__libfuzzer_extra_counters"),
               used)) static std::array<uint8_t, 8192>
    outcomes;

static std::array<llvm::MutableArrayRef<uint8_t>, 2> allCounters() {
  return {{{firstEdge, pastLastEdge}, outcomes}};
}

void passes::noteOutcome(llvm::StringRef pattern,
                         std::optional<Trigger> undoneBy, size_t depth) {
  constexpr size_t kDepths = 3;
  size_t ending = undoneBy ? static_cast<size_t>(*undoneBy) + 1 : 0;
  outcomes[(llvm::xxh3_64bits(pattern) + ending * kDepths +
            std::min(depth, kDepths)) %
           outcomes.size()] = 1;
}

namespace {
struct Counter {
  uint32_t index;
  uint8_t table, value;
};
} // namespace

void passes::clearCounters() {
  for (llvm::MutableArrayRef<uint8_t> counters : allCounters())
    std::fill(counters.begin(), counters.end(), 0);
}

std::string passes::exportCounters() {
  // A tool may have a million counters, of which a run touches a few thousand.
  constexpr size_t kStride = sizeof(uint64_t);
  std::vector<Counter> counts;
  uint8_t table = 0;
  for (llvm::ArrayRef<uint8_t> counters : allCounters()) {
    for (uint32_t at = 0; at < counters.size(); ++at) {
      if (at + kStride <= counters.size() &&
          llvm::support::endian::read64le(&counters[at]) == 0)
        at += kStride - 1;
      else if (counters[at])
        counts.push_back({at, table, counters[at]});
    }
    ++table;
  }
  return {reinterpret_cast<const char *>(counts.data()),
          counts.size() * sizeof(Counter)};
}

void passes::importCounters(llvm::StringRef bytes) {
  auto tables = allCounters();
  for (Counter count; bytes.size() >= sizeof count;
       bytes = bytes.drop_front(sizeof count)) {
    memcpy(&count, bytes.data(), sizeof count);
    uint8_t &own = tables[count.table][count.index];
    own = std::max(own, count.value);
  }
}
