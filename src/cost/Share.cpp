// conversion_threads
//
// Has two threads convert small inputs with one converter, target and set of
// patterns, under ThreadSanitizer. It fails at a race, or if a conversion does.
//
// The threads take turns, which the sanitizer cannot see. So it finds each pair
// of accesses that the driver's own locks do not order, and does so in each
// run.

#include "src/cost/Families.h"

#include <atomic>
#include <thread>

using namespace mlir;
using namespace rollfuzz;

// NOLINTNEXTLINE(readability-identifier-naming,bugprone-reserved-identifier)
extern "C" const char *__tsan_default_options() { return "halt_on_error=1"; }

static bool convertsInTurns(const Family &family, StringRef mode) {
  constexpr int kCount = 3;
  MLIRContext context;
  // Making a type takes the context's locks, which would order the threads.
  if (failed(Lowering(context).apply(*family.parse(context, kCount), mode)))
    return false;
  Lowering shared(context);
  std::array modules{family.parse(context, kCount),
                     family.parse(context, kCount)};
  std::array<bool, 2> converts{};
  std::atomic<int> turn = 0;
  auto takeTurn = [&](int own) {
    while (turn.load(std::memory_order_relaxed) != own)
      std::this_thread::yield();
    converts[own] = succeeded(shared.apply(*modules[own], mode));
    turn.store(own + 1, std::memory_order_relaxed);
  };
  std::thread first(takeTurn, 0), second(takeTurn, 1);
  first.join();
  second.join();
  return converts[0] && converts[1];
}

int main() {
  for (const Family &family : allFamilies())
    for (const char *mode : kModes)
      if (!convertsInTurns(family, mode)) {
        llvm::errs() << "SUMMARY: " << family.name << '/' << mode
                     << " does not convert\n";
        return 1;
      }
}
