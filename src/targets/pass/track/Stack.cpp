#include "src/targets/pass/track/Stack.h"

#include "mlir/IR/Verifier.h"
#include "llvm/ADT/STLFunctionalExtras.h"
#include "llvm/Support/ErrorHandling.h"

#include <sanitizer/asan_interface.h>
#include <unwind.h>

using namespace rollfuzz;
using namespace rollfuzz::passes;

using Visit = llvm::function_ref<void(_Unwind_Context *)>;

static void forEachFrame(Visit visit) {
  constexpr int kMostFrames = 96;
  std::pair<Visit, int> walk{visit, 0};
  _Unwind_Backtrace(
      [](_Unwind_Context *frame, void *state) {
        auto &[visit, depth] = *static_cast<decltype(walk) *>(state);
        visit(frame);
        return ++depth < kMostFrames ? _URC_NO_REASON : _URC_END_OF_STACK;
      },
      &walk);
}

static bool reportsCrash(uintptr_t function) {
  void (*reportFatalError)(const llvm::Twine &, bool) =
      llvm::report_fatal_error;
  return function == reinterpret_cast<uintptr_t>(&__asan_on_error) ||
         function == reinterpret_cast<uintptr_t>(reportFatalError);
}

Stack passes::captureStack() {
  Stack stack;
  forEachFrame([&](_Unwind_Context *frame) {
    int wasSignalled = 0;
    uint64_t address = _Unwind_GetIPInfo(frame, &wasSignalled);
    if (wasSignalled || reportsCrash(_Unwind_GetRegionStart(frame)))
      stack.clear();
    // ASan's symbolizer takes a return address, and steps back from it.
    if (address)
      stack.push_back(address + wasSignalled);
  });
  return stack;
}

bool passes::isVerifierRunning() {
  bool found = false;
  forEachFrame([&](_Unwind_Context *frame) {
    found |= _Unwind_GetRegionStart(frame) ==
             reinterpret_cast<uintptr_t>(&mlir::verify);
  });
  return found;
}
