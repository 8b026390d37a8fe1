#include "src/targets/pass/track/Guidance.h"

#include "llvm/ADT/ArrayRef.h"
#include "llvm/Support/xxhash.h"

using namespace rollfuzz;

// The driver's edge counters; the linker names the ends of their section.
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

std::string passes::exportCounters() {
  std::string bytes;
  for (llvm::ArrayRef<uint8_t> counters : allCounters())
    bytes.append(counters.begin(), counters.end());
  return bytes;
}

void passes::importCounters(llvm::StringRef bytes) {
  for (llvm::MutableArrayRef<uint8_t> counters : allCounters()) {
    for (size_t at = 0; at < std::min(counters.size(), bytes.size()); ++at)
      counters[at] = std::max<uint8_t>(counters[at], bytes[at]);
    bytes = bytes.substr(counters.size());
  }
}
