#include "src/targets/pass/run/Run.h"

#include "src/oracle/Assertions.h"
#include "src/protocol/Json.h"
#include "src/support/ChildProcess.h"
#include "src/support/ExitStatus.h"
#include "src/support/Files.h"
#include "src/targets/pass/run/Host.h"
#include "src/targets/pass/track/Guidance.h"
#include "src/targets/pass/track/PassTracker.h"

#include "mlir/Support/FileUtilities.h"
#include "llvm/Support/ManagedStatic.h"
#include "llvm/Support/Signals.h"
#include "llvm/Support/ToolOutputFile.h"

#include <csignal>
#include <fcntl.h>
#include <sanitizer/common_interface_defs.h>
#include <sys/mman.h>
#include <sys/resource.h>
#include <unistd.h>

using namespace llvm;
using namespace rollfuzz;
using namespace rollfuzz::passes;

namespace {
/// Keeps what is written, and passes it on at once.
class Tee : public raw_ostream {
public:
  Tee(std::string &kept, raw_ostream &next)
      : raw_ostream(/*unbuffered=*/true), kept(kept), next(next) {}

private:
  void write_impl(const char *bytes, size_t size) override {
    kept.append(bytes, size);
    next.write(bytes, size);
  }
  uint64_t current_pos() const override { return kept.size(); }

  std::string &kept;
  raw_ostream &next;
};

/// All that the child's crash handlers need.
struct Child {
  const Plan &plan;
  Tally &tally;
  RunResult result;
  FindingLog *log = nullptr;
  PassTracker *tracker = nullptr;
  std::function<size_t()> countTransformSteps;
  Address fault = nullptr;

  void sendResult() {
    tally.transformSteps = countTransformSteps ? countTransformSteps() : 0;
    tracker->finish();
    result.findings = log->verdict.findings;
    result.counters = exportCounters();
    ChildProcess::send(encodeLine(result));
  }
};
} // namespace

static Child *child = nullptr;

/// Ends the process by the signal that mlir-opt's user expects, where ASan
/// would turn it into a status.
[[noreturn]] static void abortPlainly() {
  signal(SIGABRT, SIG_DFL);
  abort();
}

/// Runs the tool with its output where the user asked for it.
static int runVisibly(const Tool &tool,
                      function_ref<bool(raw_ostream &)> runInto) {
  std::string problem;
  std::unique_ptr<ToolOutputFile> file =
      mlir::openOutputFile(tool.outputPath, &problem);
  if (!file) {
    errs() << problem << '\n';
    return 1;
  }
  // Opening a file puts LLVM's signal handlers in the place of ASan's.
  sys::unregisterHandlers();
  bool hasSucceeded = runInto(file->os());
  if (!wasWritten(file->os(),
                  tool.outputPath == "-" ? "standard output" : tool.outputPath))
    return kTrouble;
  if (!hasSucceeded)
    return 1;
  file->keep();
  return 0;
}

int passes::runUnchecked(const Tool &tool, MemoryBufferRef input) {
  setAssertionHandler(getenv("ROLLFUZZ_ASSERTIONS") ? nullptr
                                                    : ignoreAssertion);
  for (int number : {SIGABRT, SIGILL, SIGSEGV})
    signal(number, SIG_DFL);
  int status = runVisibly(tool, [&](raw_ostream &output) {
    return tool.run(input, output, [](mlir::PassManager &) {});
  });
  llvm_shutdown();
  return status;
}

/// Comes before ASan's handler, which keeps the address to itself, and writes a
/// line ahead of its report.
static void interceptSignals() {
  static std::array<struct sigaction, NSIG> theirs;
  struct sigaction ours{};
  ours.sa_flags = SA_SIGINFO | SA_ONSTACK;
  ours.sa_sigaction = [](int number, siginfo_t *info, void *context) {
    child->fault = number == SIGSEGV ? info->si_addr : nullptr;
    ChildProcess::keepErrors();
    if (theirs[number].sa_flags & SA_SIGINFO)
      theirs[number].sa_sigaction(number, info, context);
    abortPlainly();
  };
  for (int number : {SIGABRT, SIGSEGV})
    sigaction(number, &ours, &theirs[number]);
}

static void trapEndings() {
  interceptSignals();
  trapCrashes([](FindingLog &) {
    child->tracker->explainCrash(child->fault);
    child->sendResult();
    // ASan's report takes long to symbolize, and only a reader needs it.
    if (!child->plan.explains)
      _exit(1);
  });
  __sanitizer_set_death_callback(abortPlainly);
  install_fatal_error_handler([](void *, const char *reason, bool) {
    child->tracker->fatalError(reason);
    child->sendResult();
    errs() << "LLVM ERROR: " << reason << '\n';
    abortPlainly();
  });
}

[[noreturn]] static void beChild(const Tool &tool, MemoryBufferRef input) {
  const Plan &plan = child->plan;
  Tally &tally = child->tally;
  CheckOptions options;
  options.thorough = options.explain = true;
  FindingLog log(options);
  PoolScope scope(plan.reuse);
  Pool::get().trapsFreed = true;
  Journal journal(log.verdict.findings);
  KnownBugs knownBugs(log, journal, /*intent=*/nullptr);
  PassTracker tracker(plan, tally, child->result, journal, knownBugs, [] {
    child->sendResult();
    _exit(1);
  });
  child->log = &log;
  child->tracker = &tracker;
  trapEndings();
  if (host().watchTransforms && !plan.reusesAddresses())
    child->countTransformSteps = host().watchTransforms(log, input.getBuffer());

  auto runInto = [&](raw_ostream &output) {
    Tee tee(child->result.output, output);
    return tool.run(input, tee, [&](mlir::PassManager &manager) {
      tracker.instrument(manager);
    });
  };
  int status = plan.visible ? runVisibly(tool, runInto) : !runInto(nulls());
  tally.finished = true;
  child->sendResult();
  if (plan.visible) {
    llvm_shutdown();
    if (!wasWritten(outs(), "standard output"))
      status = kTrouble;
  }
  _exit(status);
}

static void confine(const Plan &plan) {
  intptr_t reportFile = ChildProcess::errorFile();
  // NOLINTNEXTLINE(performance-no-int-to-ptr)
  __sanitizer_set_report_fd(reinterpret_cast<void *>(reportFile));
  if (plan.visible)
    return;
  int nowhere = open("/dev/null", O_WRONLY);
  dup2(nowhere, STDOUT_FILENO);
  dup2(nowhere, STDERR_FILENO);
  rlimit noCore{0, 0}, time{plan.mostSeconds, plan.mostSeconds};
  setrlimit(RLIMIT_CORE, &noCore);
  if (plan.mostSeconds)
    setrlimit(RLIMIT_CPU, &time);
}

RunResult passes::runInChild(const Tool &tool, MemoryBufferRef input,
                             const Plan &plan) {
  void *shared = mmap(nullptr, sizeof(Tally), PROT_READ | PROT_WRITE,
                      MAP_SHARED | MAP_ANONYMOUS, -1, 0);
  if (shared == MAP_FAILED) {
    perror("rollfuzz: cannot share memory with a child process");
    _exit(kTrouble);
  }
  ChildProcess process([&] {
    confine(plan);
    child = new Child{plan, *new (shared) Tally};
    beChild(tool, input);
  });
  ChildProcess::Ending ending = process.wait();
  RunResult result{*static_cast<Tally *>(shared)};
  munmap(shared, sizeof(Tally));
  result.waitStatus = ending.waitStatus;
  result.cpuSeconds = ending.cpuSeconds;
  result.sanitizerReport = std::move(ending.errors);
  decodeLine(ending.result, result);
  importCounters(result.counters);
  return result;
}

Expected<std::string> passes::runApart(function_ref<std::string()> work) {
  ChildProcess process([&] {
    ChildProcess::keepErrors();
    ChildProcess::send(work());
  });
  ChildProcess::Ending ending = process.wait();
  if (ending.waitStatus != 0)
    return makeError(StringRef(ending.errors).split('\n').first);
  return ending.result;
}
