
#include "src/oracle/Traps.h"

#include "src/alloc/Pool.h"
#include "src/oracle/Assertions.h"

#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/ErrorHandling.h"

#include <csignal>
#include <exception>
#include <sanitizer/asan_interface.h>
#include <sys/resource.h>
#include <sys/time.h>

using namespace rollfuzz;
using llvm::StringRef;

std::string rollfuzz::slugOf(StringRef message) {
  constexpr size_t kLongest = 60;
  std::string slug;
  bool quoted = false;
  // What follows the first sentence is detail, such as a list of ops.
  for (char c : message.split(". ").first) {
    // What a fatal error quotes is the name of a pattern or an op.
    quoted ^= c == '\'';
    if (!quoted && llvm::isAlnum(c))
      slug += llvm::toLower(c);
    else if (!slug.empty() && slug.back() != '-')
      slug += '-';
  }
  return StringRef(slug).take_front(kLongest).rtrim('-').str();
}

std::string rollfuzz::messageOfAssertion(StringRef expression) {
  // By convention an assertion ends with its message, as string literals.
  StringRef literals = expression.split('"').second.rtrim(" \")");
  return literals.empty() ? expression.str()
                          : llvm::join(llvm::split(literals, "\" \""), "");
}

static RefusalTrap::Handler refusalHandler;

[[noreturn]] static void refuse(StringRef message, bool isFatal) {
  refusalHandler(message, isFatal);
  FindingLog::current()->stop();
}

RefusalTrap::RefusalTrap(Handler handler) {
  refusalHandler = std::move(handler);
  setAssertionHandler([](const char *expression) {
    refuse(messageOfAssertion(expression), /*isFatal=*/false);
  });
  llvm::install_fatal_error_handler([](void *, const char *reason, bool) {
    refuse(reason, /*isFatal=*/true);
  });
}

void rollfuzz::reportFatalError(const llvm::Twine &reason) {
  if (refusalHandler)
    refuse(reason.str(), /*isFatal=*/true);
  llvm::report_fatal_error(reason);
}

RefusalTrap::~RefusalTrap() {
  llvm::remove_fatal_error_handler();
  setAssertionHandler(nullptr);
  refusalHandler = nullptr;
}

static void (*crashHandler)(FindingLog &) = nullptr;

/// Whole seconds that are left after the timer's next signal.
static volatile sig_atomic_t secondsLeft = 0;

static void setTimer(int milliseconds) {
  secondsLeft = std::max(0, milliseconds - 1) / 1000;
  int first = milliseconds - 1000 * secondsLeft;
  itimerval timer{{secondsLeft > 0, 0}, {first / 1000, first % 1000 * 1000L}};
  if (crashHandler)
    setitimer(ITIMER_VIRTUAL, &timer, nullptr);
}

/// An endless loop that allocates must not take the machine with it.
static bool mayRunOn() {
  constexpr long kMostKilobytes = 4 << 20;
  rusage usage{};
  getrusage(RUSAGE_SELF, &usage);
  return secondsLeft-- > 0 && usage.ru_maxrss < kMostKilobytes;
}

HangTimer::HangTimer(int milliseconds) { setTimer(milliseconds); }
HangTimer::~HangTimer() { setTimer(0); }

static void recordCrash(const std::string &what, Address address) {
  FindingLog *log = FindingLog::current();
  if (!log || !crashHandler)
    return;
  setTimer(0);
  std::string phase = log->phase;
  if (log->phaseSubject)
    phase += std::string("-of-") + log->phaseSubject;
  if (Pool::get().isFreed(address))
    log->freedInCrash = address;
  log->record({Oracle::Sanity, what, "in-" + phase}, Severity::Crash,
              [&](Finding &finding) {
                std::replace(phase.begin(), phase.end(), '-', ' ');
                finding.summary = what + " in the " + phase;
                if (log->freedInCrash && log->describeAddress)
                  finding.details = {log->describeAddress(address)};
              });
  log->endAtFinding();
  crashHandler(*log);
}

/// ASan calls this before it prints its report.
extern "C" void __asan_on_error() { // NOLINT(bugprone-reserved-identifier)
  StringRef what = __asan_get_report_description();
  Address address = __asan_get_report_address();
  // The pool poisons freed memory by hand, which ASan has another word for.
  if (what.ends_with("use-after-free") || Pool::get().isFreed(address))
    what = "use-after-free";
  recordCrash(what.str(), address);
}

/// Options that the environment can still override.
// NOLINTNEXTLINE(bugprone-reserved-identifier)
extern "C" const char *__asan_default_options() {
  return "dump_registers=0:handle_abort=1:handle_sigill=1:detect_stack_use_"
         "after_return=0:"
         "quarantine_size_mb=2:allocator_release_to_os_interval_ms=-1:malloc_"
         "context_size=8:max_malloc_fill_size=0";
}

/// Leaks are found by counting, which also says which case leaked.
// NOLINTNEXTLINE(bugprone-reserved-identifier)
extern "C" int __lsan_is_turned_off() { return 1; }

/// A run that stops inside a destructor cannot be left, so the process ends.
/// That abort is rollfuzz's own, and no consequence of the finding.
static void endIfStoppedInDestructor() {
  FindingLog *log = FindingLog::current();
  if (!crashHandler || !log || !log->root() || !std::current_exception())
    return;
  try {
    throw;
  } catch (const RunEnded &) {
    setTimer(0);
    std::exchange(crashHandler, nullptr)(*log);
    abort();
  } catch (...) { // NOLINT(bugprone-empty-catch)
    // Any other exception is a crash like any other.
  }
}

void rollfuzz::trapCrashes(void (*onCrash)(FindingLog &)) {
  crashHandler = onCrash;
  static std::terminate_handler usual = std::set_terminate([] {
    endIfStoppedInDestructor();
    usual();
  });
  signal(SIGVTALRM, [](int) {
    if (mayRunOn()) // NOLINT(bugprone-signal-handler)
      return;
    // The process is about to end, so a deadlock is the only risk of using the
    // heap here, and whoever started the process bounds its time.
    recordCrash("hang", nullptr); // NOLINT(bugprone-signal-handler)
    crashHandler = nullptr;
    abort();
  });
}
