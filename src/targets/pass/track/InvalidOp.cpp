#include "src/targets/pass/track/InvalidOp.h"

#include "src/oracle/Assertions.h"
#include "src/oracle/Traps.h"
#include "src/support/ChildProcess.h"

#include "mlir/IR/Diagnostics.h"
#include "mlir/IR/OpDefinition.h"
#include "mlir/IR/Verifier.h"
#include "llvm/ADT/StringExtras.h"

#include <csignal>
#include <unistd.h>

using namespace mlir;
using namespace rollfuzz;
using namespace rollfuzz::passes;

static constexpr int kCrashed = 1, kRefused = 2;

/// The run's own handlers must not take this crash for the run's.
static void endQuietlyOnCrash() {
  constexpr unsigned kMostSeconds = 10;
  sigset_t none;
  sigemptyset(&none);
  sigprocmask(SIG_SETMASK, &none, nullptr);
  for (int number : {SIGABRT, SIGALRM, SIGBUS, SIGFPE, SIGILL, SIGSEGV})
    signal(number, [](int) { _exit(kCrashed); });
  alarm(kMostSeconds);
  trapCrashes([](FindingLog &) { _exit(kCrashed); });
  setAssertionHandler([](const char *) { _exit(kCrashed); });
  llvm::remove_fatal_error_handler();
  llvm::install_fatal_error_handler(
      [](void *, const char *, bool) { _exit(kCrashed); });
}

/// A function answers for dominance inside it, and a module for the uses of its
/// symbols. The error then names and locates the op that it is about.
static Operation *findSubject(Operation *verified, Location place,
                              StringRef message) {
  StringRef name =
      message.starts_with("'") ? message.drop_front().split('\'').first : "";
  // Any other op that refuses what is inside it has a rule of its own.
  if (!verified->hasTrait<OpTrait::IsIsolatedFromAbove>() &&
      !message.contains("dominate"))
    return verified;
  Operation *subject = verified;
  verified->walk<WalkOrder::PreOrder>([&](Operation *op) {
    if (op->getLoc() != place ||
        (!name.empty() && op->getName().getStringRef() != name))
      return WalkResult::advance();
    subject = op;
    return WalkResult::interrupt();
  });
  return subject;
}

/// The last line that the child sends is its answer.
static void sendSuspect(Operation *op, StringRef message = "") {
  ChildProcess::send("\n" + llvm::utostr(reinterpret_cast<uintptr_t>(op)) +
                     " " + message.split('\n').first.str());
}

static void verifyEach(Operation *root, bool onlyCrashes) {
  endQuietlyOnCrash();
  root->getContext()->printOpOnDiagnostic(false);
  std::optional<std::pair<Location, std::string>> error;
  ScopedDiagnosticHandler handler(root->getContext(), [&](Diagnostic &said) {
    if (!error && said.getSeverity() == DiagnosticSeverity::Error)
      error.emplace(said.getLocation(), said.str());
  });
  root->walk([&](Operation *op) {
    sendSuspect(op);
    error.reset();
    if (succeeded(verify(op, /*verifyRecursively=*/false)) || onlyCrashes)
      return;
    auto [place, message] =
        error.value_or(std::pair(op->getLoc(), "it gives no reason"));
    sendSuspect(findSubject(op, place, message), message);
    _exit(kRefused);
  });
}

std::optional<InvalidOp> passes::findInvalidOp(Operation *root,
                                               bool onlyCrashes) {
  ChildProcess::Ending ending =
      ChildProcess([&] { verifyEach(root, onlyCrashes); }).wait();
  auto [number, message] =
      StringRef(ending.result).rsplit('\n').second.split(' ');
  uintptr_t address = 0;
  if (ending.waitStatus == 0 || number.getAsInteger(10, address))
    return std::nullopt;
  // NOLINTNEXTLINE(performance-no-int-to-ptr)
  return InvalidOp{reinterpret_cast<Operation *>(address), message.str()};
}
