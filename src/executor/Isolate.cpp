#include "src/executor/Isolate.h"

#include "src/oracle/Traps.h"
#include "src/protocol/Json.h"
#include "src/support/ChildProcess.h"

#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/SaveAndRestore.h"

#include <csignal>
#include <unistd.h>

using namespace llvm;
using namespace rollfuzz;

/// In a search, the case being checked.
static const Input *candidate = nullptr;

static bool wantsStackTrace = true;

namespace {
struct Result {
  Verdict verdict;
  /// In a search, the case.
  std::string text;
  auto fields() { return std::tie(verdict, text); }
};
} // namespace

static void sendResult(const Verdict &verdict) {
  ChildProcess::send(
      encodeLine(Result{verdict, candidate ? candidate->print() : ""}));
}

/// A run that may take more CPU time may also take longer by the clock.
static void limitBlocking(const CheckOptions &options) {
  alarm(kBlockedSeconds * std::max(1, options.hangMilliseconds / 1000));
}

static ChildProcess::Ending runInChild(function_ref<void()> body) {
  ChildProcess child([&] {
    // A Ctrl-C is for the parent, which may want this result before it stops.
    signal(SIGINT, SIG_IGN);
    alarm(kBlockedSeconds);
    ChildProcess::keepErrors();
    trapCrashes([](FindingLog &log) {
      sendResult(log.verdict);
      // ASan's report takes long to symbolize, and only a reader needs it.
      if (!log.options.explain || !wantsStackTrace)
        _exit(0);
    });
    body();
  });
  return child.wait();
}

/// The first result that the child sent, or else one that says how it died.
static Result resultOf(ChildProcess::Ending ending) {
  Result result;
  if (!decodeLine(ending.result, result))
    result.verdict.findings.push_back({{Oracle::Sanity, "death-without-report"},
                                       Severity::Crash,
                                       "the process ended with wait status " +
                                           std::to_string(ending.waitStatus)});
  result.verdict.sanitizerReport = std::move(ending.errors);
  return result;
}

/// `body` runs in the child, and must send a result.
static Result isolate(function_ref<void()> body) {
  return resultOf(runInChild(body));
}

std::vector<Verdict> rollfuzz::checkEach(ArrayRef<InputRef> inputs,
                                         const CheckOptions &options) {
  std::vector<Verdict> verdicts;
  while (verdicts.size() < inputs.size()) {
    ChildProcess::Ending ending = runInChild([&] {
      for (const InputRef &input : inputs.drop_front(verdicts.size())) {
        limitBlocking(options);
        FindingLog log(options);
        input->check(log);
        sendResult(log.verdict);
      }
    });
    // A child that dies in silence is blamed only on the case that it ran
    // first.
    for (StringRef line : split(StringRef(ending.result).rtrim(), '\n'))
      verdicts.push_back(resultOf({ending.waitStatus, 0, line.str()}).verdict);
  }
  return verdicts;
}

Verdict rollfuzz::checkIsolated(const Input &input,
                                const CheckOptions &options) {
  return isolate([&] {
           limitBlocking(options);
           FindingLog log(options);
           input.check(log);
           sendResult(log.verdict);
         })
      .verdict;
}

static std::string describeRollbackOff(const Verdict &off, const Verdict &on) {
  const Finding *found =
      llvm::find_if(ArrayRef(off.findings),
                    [](const Finding &finding) { return !finding.isNote; });
  if (found == ArrayRef(off.findings).end() || !off.withoutRollback.empty())
    return off.withoutRollback;
  return on.find(found->signature.text) ? "the same happens" : found->summary;
}

Verdict rollfuzz::explainIsolated(const Input &input, CheckOptions options) {
  options.explain = true;
  Verdict verdict = checkIsolated(input, options);
  InputRef other = input.withRollbackOff();
  if (!other || verdict.statistics.noRollbackTwins > 0 ||
      none_of(verdict.findings, [](const Finding &finding) {
        return finding.severity != Severity::Latent;
      }))
    return verdict;
  options.thorough = options.stopsBeforeKnown = false;
  SaveAndRestore isBrief(wantsStackTrace, false);
  verdict.withoutRollback = describeRollbackOff(
      checkIsolated(*other, options.forSmallCase()), verdict);
  return verdict;
}

Verdict rollfuzz::searchIsolated(function_ref<InputRef(const Verdict *)> next,
                                 const CheckOptions &options,
                                 std::string &text) {
  Result result = isolate([&] {
    Verdict verdict;
    InputRef last;
    for (InputRef input = next(nullptr); input; input = next(&verdict)) {
      last = input;
      candidate = last.get();
      FindingLog log(options);
      input->check(log);
      verdict = std::move(log.verdict);
    }
    sendResult(verdict);
  });
  text = result.text;
  return result.verdict;
}
