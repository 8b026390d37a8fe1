// Counts work as the edges that the instrumented files take. The count repeats
// exactly, since memory is handed out in order from one fixed address. It
// leaves out what prebuilt code does, such as `memmove`.

#ifndef ROLLFUZZ_COST_METER_H
#define ROLLFUZZ_COST_METER_H

#include <cstdint>

namespace rollfuzz {

/// Counts from zero. At `limit` the program reports that count.
void startMeter(uint64_t limit);

/// Prints the count, and ends the program.
[[noreturn]] void reportWork();

} // namespace rollfuzz

#endif // ROLLFUZZ_COST_METER_H
