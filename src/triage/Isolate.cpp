#include "src/triage/Isolate.h"

#include "src/oracle/Sanity.h"
#include "src/support/ChildProcess.h"
#include "src/triage/Codec.h"

#include "llvm/Support/SaveAndRestore.h"

#include <csignal>
#include <unistd.h>

using namespace llvm;
using namespace rollfuzz;

/// In a search, the case being checked.
static const Input *candidate = nullptr;

static bool wantsStackTrace = true;

static void sendResult(Verdict &verdict) {
  Encoder encoder;
  std::string text = candidate ? candidate->print() : "";
  code(encoder, verdict);
  encoder(text);
  ChildProcess::send(encoder.bytes);
}

/// `body` runs in the child, and must send a result.
static Isolated isolate(function_ref<void()> body, std::string &text) {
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
  ChildProcess::Ending ending = child.wait();
  Isolated result{{}, std::move(ending.errors)};
  Decoder decoder{ending.result};
  code(decoder, result.verdict);
  decoder(text);
  if (ending.result.empty())
    result.verdict.findings.push_back({"sanity/death-without-report",
                                       Severity::Crash,
                                       "the process ended with wait status " +
                                           std::to_string(ending.waitStatus)});
  return result;
}

Isolated rollfuzz::checkIsolated(const Input &input,
                                 const CheckOptions &options) {
  std::string unused;
  return isolate(
      [&] {
        FindingLog log(options);
        input.check(log);
        sendResult(log.verdict);
      },
      unused);
}

Verdict rollfuzz::checkThoroughly(const Input &input,
                                  const StringSet<> &known) {
  CheckOptions options;
  options.known = &known;
  options.thorough = true;
  return checkIsolated(input, options).verdict;
}

static std::string describeRollbackOff(const Verdict &off, const Verdict &on) {
  const Finding *found =
      llvm::find_if(ArrayRef(off.findings),
                    [](const Finding &finding) { return !finding.isNote; });
  if (found == ArrayRef(off.findings).end() || !off.withoutRollback.empty())
    return off.withoutRollback;
  return on.find(found->signature) ? "the same happens" : found->summary;
}

Isolated rollfuzz::explainIsolated(const Input &input, CheckOptions options) {
  options.explain = true;
  Isolated result = checkIsolated(input, options);
  InputRef other = input.withRollbackOff();
  if (!other || result.verdict.statistics.noRollbackTwins > 0 ||
      none_of(result.verdict.findings, [](const Finding &finding) {
        return finding.severity != Severity::Latent;
      }))
    return result;
  options.thorough = options.stopsBeforeKnown = false;
  options.hangMilliseconds = kQuickHangMilliseconds;
  SaveAndRestore isBrief(wantsStackTrace, false);
  Isolated off = checkIsolated(*other, options);
  result.verdict.withoutRollback =
      describeRollbackOff(off.verdict, result.verdict);
  return result;
}

Isolated rollfuzz::searchIsolated(function_ref<InputRef(const Verdict *)> next,
                                  const CheckOptions &options,
                                  std::string &text) {
  return isolate(
      [&] {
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
      },
      text);
}
