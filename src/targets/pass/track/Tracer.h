// Catches one deed in the act, in a run that repeats the one which named it.
// The pool's addresses and serial numbers are the same in both.

#ifndef ROLLFUZZ_PASS_TRACK_TRACER_H
#define ROLLFUZZ_PASS_TRACK_TRACER_H

#include "src/alloc/Events.h"
#include "src/targets/pass/track/Lead.h"

#include <csignal>

namespace rollfuzz::passes {

class Tracer : public IREvents {
public:
  /// It fills in the rest of `lead`, whose deed is set.
  explicit Tracer(Lead &lead) : lead(lead) { irEvents = this; }
  ~Tracer() override { irEvents = nullptr; }

  void attemptBegins(int attempt);
  void attemptEnds(int attempt);
  /// Between those two, these are right around the call of its code.
  void codeBegins(int attempt);
  void codeEnds(int attempt);
  /// Whether nothing is left to catch, once this attempt has ended.
  bool hasCaught(int attempt) const;
  void stepLogged(size_t index, bool isDriversOwn);

  /// For the handlers of SIGSEGV and SIGTRAP. True if the signal came from the
  /// tracer's own watch, and the code may go on.
  bool handles(int number, const siginfo_t &info, ucontext_t &context);

private:
  void made(int32_t object) override;
  void freed(int32_t object) override;
  void inserted(const void *op, const void *listener) override;
  void catchIf(Deed::Kind kind, int64_t subject);
  void noteInstruction(uint64_t address);
  void protect(bool isReadOnly) const;
  std::string watchedBytes() const;

  Lead &lead;
  bool isInAttempt = false;
  /// While the one instruction of a write runs.
  std::string bytesBeforeWrite;
  Stack writer;
  /// While the code runs step by step: a hash set of the instructions so far.
  std::vector<uint64_t> reached;
  volatile int stepsLeft = 0;
};

} // namespace rollfuzz::passes

#endif // ROLLFUZZ_PASS_TRACK_TRACER_H
