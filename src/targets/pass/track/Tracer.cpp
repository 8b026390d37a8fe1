#include "src/targets/pass/track/Tracer.h"

#include "src/alloc/Pool.h"
#include "src/targets/pass/track/Stack.h"

#include <sys/mman.h>
#include <utility>

using namespace rollfuzz;
using namespace rollfuzz::passes;

static constexpr int64_t kPageBytes = 4096;

static char *bytesAt(int64_t address) {
  return reinterpret_cast<char *>(address); // NOLINT(performance-no-int-to-ptr)
}

void Tracer::attemptBegins(int attempt) {
  if (attempt != lead.deed.attempt)
    return;
  isInAttempt = true;
  protect(/*isReadOnly=*/true);
}

void Tracer::attemptEnds(int attempt) {
  if (attempt != lead.deed.attempt)
    return;
  protect(/*isReadOnly=*/false);
  isInAttempt = false;
}

bool Tracer::hasCaught(int attempt) const {
  return attempt == lead.deed.attempt &&
         (lead.isExact || lead.deed.kind == Deed::Unknown ||
          lead.deed.kind == Deed::Entered);
}

static constexpr size_t kMostInstructions = 20'000;

void Tracer::codeBegins(int attempt) {
  constexpr int kMostSteps = 100'000;
  if (attempt != lead.deed.attempt || lead.deed.kind != Deed::Entered)
    return;
  // An attempt that did nothing has left its number to this one.
  lead.stack.clear();
  // The steps go through `malloc` too, so their handler must not call it.
  lead.stack.reserve(kMostInstructions);
  reached.assign(4 * kMostInstructions, 0);
  stepsLeft = kMostSteps;
  __builtin_debugtrap();
}

void Tracer::codeEnds(int attempt) {
  if (attempt == lead.deed.attempt)
    stepsLeft = 0;
}

void Tracer::noteInstruction(uint64_t address) {
  size_t slot = address % reached.size();
  while (reached[slot] && reached[slot] != address)
    slot = (slot + 1) % reached.size();
  // The symbolizer steps back from an address, as for a return address.
  if (!std::exchange(reached[slot], address))
    lead.stack.push_back(address + 1);
}

void Tracer::catchIf(Deed::Kind kind, int64_t subject) {
  if (kind != lead.deed.kind || subject != lead.deed.subject)
    return;
  lead.stack = captureStack();
  lead.isExact = true;
}

void Tracer::stepLogged(size_t index, bool isDriversOwn) {
  if (isInAttempt && !isDriversOwn && lead.stack.empty() &&
      lead.deed.kind != Deed::Entered)
    lead.stack = captureStack();
  catchIf(Deed::Logged, static_cast<int64_t>(index));
}

void Tracer::made(int32_t object) { catchIf(Deed::Made, object); }

void Tracer::freed(int32_t object) { catchIf(Deed::Freed, object); }

void Tracer::inserted(const void *op, const void *listener) {
  if (lead.deed.kind == Deed::Made && listener &&
      Pool::get().serialAt(op) == lead.deed.subject)
    lead.listener = *static_cast<const uint64_t *>(listener);
}

// A write is caught by making its page read-only. Each write to that page then
// faults, and is let through for a single instruction.

void Tracer::protect(bool isReadOnly) const {
  const Deed &deed = lead.deed;
  int64_t start = deed.subject / kPageBytes * kPageBytes;
  if (deed.kind == Deed::Wrote)
    mprotect(bytesAt(start), deed.subject + deed.size - start,
             isReadOnly ? PROT_READ : PROT_READ | PROT_WRITE);
}

/// The object may not be made yet, so this must get past ASan's poison.
std::string Tracer::watchedBytes() const {
  const volatile char *watched = bytesAt(lead.deed.subject);
  std::string bytes;
  for (uint32_t at = 0; at < lead.deed.size; ++at)
    bytes += watched[at];
  return bytes;
}

bool Tracer::handles(int number, const siginfo_t &info, ucontext_t &context) {
  constexpr greg_t kSingleStep = 0x100;
  greg_t &flags = context.uc_mcontext.gregs[REG_EFL];
  if (lead.deed.kind == Deed::Entered && number == SIGTRAP) {
    flags &= ~kSingleStep;
    if (stepsLeft > 0 && lead.stack.size() < kMostInstructions) {
      stepsLeft = stepsLeft - 1;
      noteInstruction(context.uc_mcontext.gregs[REG_RIP]);
      flags |= kSingleStep;
    }
    return true;
  }
  if (lead.deed.kind != Deed::Wrote || !isInAttempt)
    return false;
  if (number == SIGTRAP && (flags & kSingleStep)) {
    flags &= ~kSingleStep;
    if (watchedBytes() != bytesBeforeWrite) {
      lead.stack = std::move(writer);
      lead.isExact = true;
    }
    protect(/*isReadOnly=*/true);
    return true;
  }
  if (number != SIGSEGV || info.si_code != SEGV_ACCERR || (flags & kSingleStep))
    return false;
  protect(/*isReadOnly=*/false);
  bytesBeforeWrite = watchedBytes();
  writer = captureStack();
  flags |= kSingleStep;
  return true;
}
