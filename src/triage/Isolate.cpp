#include "src/triage/Isolate.h"

#include "src/oracle/Sanity.h"
#include "src/triage/Codec.h"

#include <csignal>
#include <sys/mman.h>
#include <sys/prctl.h>
#include <sys/wait.h>
#include <unistd.h>

using namespace llvm;
using namespace rollfuzz;

static int resultFile = -1;
/// In a search, the case being checked.
static const Input *candidate = nullptr;

static bool wantsStackTrace = true;

static void sendResult(Verdict &verdict) {
  Encoder encoder;
  std::string text = candidate ? candidate->print() : "";
  code(encoder, verdict);
  encoder(text);
  raw_fd_ostream(resultFile, /*shouldClose=*/false) << encoder.bytes;
}

/// `body` runs in the child, and must send a result.
static Isolated isolate(function_ref<void()> body, std::string &text) {
  // For a child that blocks, and so escapes the timer on its CPU time.
  constexpr unsigned kPatienceSeconds = 120;
  resultFile = memfd_create("result", 0);
  int errorFile = memfd_create("errors", 0);
  outs().flush();
  pid_t child = fork();
  if (child < 0 || resultFile < 0 || errorFile < 0) {
    perror("rollfuzz: cannot start a child process");
    _exit(2);
  }
  if (child == 0) {
    prctl(PR_SET_PDEATHSIG, SIGKILL);
    // A Ctrl-C is for the parent, which may want this result before it stops.
    signal(SIGINT, SIG_IGN);
    alarm(kPatienceSeconds);
    dup2(errorFile, STDERR_FILENO);
    trapCrashes([](FindingLog &log) {
      sendResult(log.verdict);
      // ASan's report takes long to symbolize, and only a reader needs it.
      if (!log.options.explain || !wantsStackTrace)
        _exit(0);
    });
    body();
    _exit(0);
  }
  int status = 0;
  while (waitpid(child, &status, 0) < 0 && errno == EINTR) {
  }
  Isolated result;
  std::string bytes = drain(resultFile);
  result.sanitizerReport = drain(errorFile);
  Decoder decoder{bytes};
  code(decoder, result.verdict);
  decoder(text);
  if (bytes.empty())
    result.verdict.findings.push_back(
        {"sanity/death-without-report", Severity::Crash,
         "the process ended with wait status " + std::to_string(status)});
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
  std::string unused;
  Isolated off = isolate(
      [&] {
        wantsStackTrace = false;
        FindingLog log(options);
        other->check(log);
        sendResult(log.verdict);
      },
      unused);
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
