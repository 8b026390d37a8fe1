#include "src/targets/pass/run/Helper.h"

#include "src/oracle/Traps.h"
#include "src/support/ChildProcess.h"
#include "src/support/ExitStatus.h"

#include "llvm/Support/Errno.h"

#include <csignal>
#include <fcntl.h>
#include <sanitizer/common_interface_defs.h>
#include <sys/resource.h>
#include <sys/socket.h>
#include <unistd.h>

using namespace llvm;
using namespace rollfuzz;
using namespace rollfuzz::passes;

namespace {
/// Comes ahead of each request and each answer. Both ends are one program, so
/// a function's address means the same to both.
struct Envelope {
  Job job;
  size_t size;
  unsigned seconds;
  bool isLast;
};
} // namespace

static int channel = -1;
/// A forked copy of `owner` must not share its helper, and starts another.
static pid_t helper = 0, owner = 0;
static unsigned jobsDone = 0;

static bool sendAll(const void *bytes, size_t size) {
  for (const char *next = static_cast<const char *>(bytes); size > 0;) {
    ssize_t sent =
        sys::RetryAfterSignal(-1, send, channel, next, size, MSG_NOSIGNAL);
    if (sent <= 0)
      return false;
    next += sent;
    size -= sent;
  }
  return true;
}

static bool receiveAll(void *bytes, size_t size) {
  for (char *next = static_cast<char *>(bytes); size > 0;) {
    ssize_t got = sys::RetryAfterSignal(-1, read, channel, next, size);
    if (got <= 0)
      return false;
    next += got;
    size -= got;
  }
  return true;
}

static bool post(Envelope envelope, StringRef text) {
  envelope.size = text.size();
  return sendAll(&envelope, sizeof envelope) &&
         sendAll(text.data(), text.size());
}

static bool collect(Envelope &envelope, std::string &text) {
  if (!receiveAll(&envelope, sizeof envelope))
    return false;
  text.resize(envelope.size);
  return receiveAll(text.data(), text.size());
}

void passes::answerAndEnd(StringRef answer) {
  post({nullptr, 0, 0, /*isLast=*/true}, answer);
  _exit(1);
}

/// libFuzzer's handlers came with the fork, and would take the helper's end for
/// the fuzzer's.
static void detach() {
  int nowhere = open("/dev/null", O_RDWR);
  for (int stream : {STDIN_FILENO, STDOUT_FILENO, STDERR_FILENO})
    dup2(nowhere, stream);
  // NOLINTNEXTLINE(performance-no-int-to-ptr)
  __sanitizer_set_report_fd(reinterpret_cast<void *>(intptr_t{nowhere}));
  rlimit noCore{0, 0};
  setrlimit(RLIMIT_CORE, &noCore);
  signal(SIGALRM, SIG_DFL);
  __sanitizer_set_death_callback([] { _exit(1); });
  trapCrashes([](FindingLog &) { _exit(1); });
  atexit([] { _exit(1); });
}

[[noreturn]] static void serve() {
  detach();
  Envelope envelope{};
  for (std::string request; collect(envelope, request);) {
    alarm(envelope.seconds);
    std::string answer = envelope.job(request);
    alarm(0);
    post({}, answer);
  }
  _exit(0);
}

static void start() {
  std::array<int, 2> ends{};
  if (socketpair(AF_UNIX, SOCK_STREAM | SOCK_CLOEXEC, 0, ends.data()) < 0) {
    perror("rollfuzz: cannot start a child process");
    _exit(kTrouble);
  }
  helper = forkTied();
  channel = ends[helper == 0];
  close(ends[helper != 0]);
  if (helper == 0)
    serve();
  owner = getpid();
  jobsDone = 0;
}

static void stop() {
  close(channel);
  killAndWait(helper);
  owner = 0;
}

std::optional<std::string> passes::askHelper(Job job, StringRef request,
                                             unsigned seconds) {
  // An MLIR context never frees a type or an attribute.
  constexpr unsigned kMostJobs = 20'000;
  if (owner != getpid())
    start();
  Envelope envelope{job, 0, seconds};
  std::string answer;
  bool hasAnswer = post(envelope, request) && collect(envelope, answer);
  if (!hasAnswer || envelope.isLast || ++jobsDone == kMostJobs)
    stop();
  return hasAnswer ? std::optional(std::move(answer)) : std::nullopt;
}
