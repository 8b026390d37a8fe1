// conversion_threads
//
// Has two threads convert small inputs with one converter, target and set of
// patterns, under ThreadSanitizer. It fails at a race, or if a conversion does.
//
// The threads take turns, which the sanitizer cannot see. So it finds each pair
// of accesses that the driver's own locks do not order, and does so in each
// run.

#include "src/cost/Lowering.h"

#include <atomic>
#include <thread>

using namespace mlir;
using namespace rollfuzz;

// NOLINTNEXTLINE(readability-identifier-naming,bugprone-reserved-identifier)
extern "C" const char *__tsan_default_options() { return "halt_on_error=1"; }

/// `work` is told which thread it is on.
static void takeTurns(function_ref<void(int)> work) {
  std::atomic<int> turn = 0;
  auto takeTurn = [&](int own) {
    while (turn.load(std::memory_order_relaxed) != own)
      std::this_thread::yield();
    work(own);
    turn.store(own + 1, std::memory_order_relaxed);
  };
  std::thread first(takeTurn, 0), second(takeTurn, 1);
  first.join();
  second.join();
}

/// Each kind of answer gets a converter of its own, since the lock that a later
/// answer takes would order the threads.
static void askInTurns() {
  MLIRContext context;
  Builder builder(&context);
  for (Type type : std::initializer_list<Type>{
           builder.getI8Type(), builder.getI16Type(), builder.getI32Type(),
           builder.getF16Type(), builder.getF32Type(), builder.getF64Type()}) {
    Lowering shared(context);
    takeTurns([&](int) {
      SmallVector<Type> answer;
      (void)shared.converter().convertType(type, answer);
    });
  }
}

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
  takeTurns([&](int own) {
    converts[own] = succeeded(shared.apply(*modules[own], mode));
  });
  return converts[0] && converts[1];
}

int main() {
  askInTurns();
  for (const Family &family : allFamilies())
    for (const char *mode : allModes())
      if (!convertsInTurns(family, mode)) {
        llvm::errs() << "SUMMARY: " << family.name << '/' << mode
                     << " does not convert\n";
        return 1;
      }
}
