#include "src/targets/pass/track/Validity.h"

#include "src/targets/pass/track/Stack.h"

#include "mlir/IR/Diagnostics.h"
#include "mlir/IR/OpDefinition.h"
#include "mlir/IR/Verifier.h"

#include <csetjmp>
#include <csignal>

using namespace mlir;
using namespace rollfuzz;
using namespace rollfuzz::passes;

static sigjmp_buf *verification = nullptr;

void Validity::survive() {
  if (verification)
    siglongjmp(*verification, 1);
}

/// Nothing if the verifier crashes.
static std::optional<bool> verifySafely(Operation *op) {
  sigjmp_buf place;
  if (sigsetjmp(place, /*savemask=*/0)) {
    verification = nullptr;
    sigset_t none;
    sigemptyset(&none);
    sigprocmask(SIG_SETMASK, &none, nullptr);
    return std::nullopt;
  }
  verification = &place;
  bool isValid = succeeded(verify(op));
  verification = nullptr;
  return isValid;
}

/// Empty if the op verifies. The user sees no diagnostic.
static std::string findError(Operation *op) {
  MLIRContext *context = op->getContext();
  std::string error;
  ScopedDiagnosticHandler handler(context, [&](Diagnostic &said) {
    if (error.empty() && said.getSeverity() == DiagnosticSeverity::Error)
      error = StringRef(said.str()).split('\n').first;
  });
  bool printsOp = context->shouldPrintOpOnDiagnostic();
  context->printOpOnDiagnostic(false);
  std::optional<bool> isValid = verifySafely(op);
  context->printOpOnDiagnostic(printsOp);
  if (!isValid)
    return "the verifier crashes";
  return *isValid ? "" : error.empty() ? "it gives no reason" : error;
}

std::optional<std::string> Validity::verifyIfAffordable(Operation *scope) {
  constexpr int64_t kFewest = 32, kMost = 500;
  if (allowance < kFewest || Pool::get().isFreed(scope))
    return std::nullopt;
  int64_t ops = 0, most = std::min(allowance, kMost);
  scope->walk<WalkOrder::PreOrder>([&](Operation *) {
    return ++ops > most ? WalkResult::interrupt() : WalkResult::advance();
  });
  allowance -= ops;
  return ops > most ? std::nullopt : std::optional(findError(scope));
}

void Validity::driverBegins() {
  hasChanged = hasFound = false;
  pendingFold.reset();
  scopes.clear();
  if (std::exchange(brokenScope, nullptr))
    found.back().lasts = false;
}

void Validity::attemptBegins(Operation *scope) {
  if (auto fold = std::exchange(pendingFold, std::nullopt))
    verifyAfter(fold->first, fold->second);
  auto [entry, isNew] = scopes.try_emplace(scope, false);
  if (!isNew || hasFound)
    return;
  std::optional<std::string> error = verifyIfAffordable(scope);
  entry->second = error == "";
  // A pass may also fold an op in IR that it has yet to finish.
  if (error && !error->empty() && !hasChanged &&
      findPlainDriver() != PlainDriver::Other) {
    hasFound = true;
    found.push_back({kNoAttempt, *error});
  }
}

void Validity::attemptChangedIR(int attempt, Operation *scope) {
  hasChanged = true;
  ++allowance;
  if (journal.attempts[attempt].pattern)
    verifyAfter(attempt, scope);
  else
    pendingFold.emplace(attempt, scope);
}

void Validity::verifyAfter(int attempt, Operation *scope) {
  if (brokenScope) {
    if (verifyIfAffordable(brokenScope).value_or("").empty()) {
      found.back().lasts = false;
      brokenScope = nullptr;
    }
    return;
  }
  if (hasFound || !scopes.lookup(scope))
    return;
  std::optional<std::string> error = verifyIfAffordable(scope);
  // What is invalid after a gap may be the doing of any attempt in it.
  scopes[scope] = error == "";
  if (!error || error->empty())
    return;
  PlainDriver driver = findPlainDriver();
  if (driver == PlainDriver::Other)
    return;
  hasFound = true;
  brokenScope = scope;
  found.push_back({attempt, *error, driver == PlainDriver::Walk});
}

void Validity::verifyOpsOf(int attempt) {
  const Pool &pool = Pool::get();
  auto look = [&](Serial serial) {
    // These depend on other ops, which may be half converted.
    Operation *op = liveOpAt(serial);
    if (!op || op->getNumRegions() || op->hasTrait<OpTrait::IsTerminator>() ||
        !op->getBlock())
      return;
    std::string error = findError(op);
    auto earlier = invalidOps.find(serial);
    if (error.empty())
      invalidOps.erase(serial);
    else if (earlier == invalidOps.end() ||
             gistOf(earlier->second.error) != gistOf(error))
      invalidOps[serial] = {attempt, error};
  };
  const AttemptRecord &record = journal.attempts[attempt];
  for (Serial made = record.firstObject; made < record.pastLastObject; ++made)
    look(made);
  for (const StepRecord &step :
       ArrayRef(journal.steps).drop_front(record.firstStep))
    if (step.kind == StepKind::ModifyOp)
      look(pool.serialAt(step.subject));
}

int Validity::findFirstAuthor(Operation *op, StringRef error) const {
  std::string gist = gistOf(error);
  for (const Invalidity &each : llvm::reverse(found))
    if (each.attempt != kNoAttempt && each.lasts &&
        (!each.isAllowed || gistOf(each.error) == gist))
      return each.attempt;
  auto own = invalidOps.find(Pool::get().serialAt(op));
  if (own == invalidOps.end() || gistOf(own->second.error) != gist)
    return kNoAttempt;
  // A pattern that is given an invalid op only hands the mistake on.
  int author = own->second.attempt;
  for (;;) {
    auto given =
        invalidOps.find(Pool::get().serialAt(journal.attempts[author].root));
    if (given == invalidOps.end() || given->second.attempt >= author)
      return author;
    author = given->second.attempt;
  }
}

void Validity::passEnds() {
  driverBegins();
  found.clear();
  invalidOps.clear();
}
