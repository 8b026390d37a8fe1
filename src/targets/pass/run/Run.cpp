#include "src/targets/pass/run/Run.h"

#include "src/oracle/Assertions.h"
#include "src/protocol/Json.h"
#include "src/protocol/Messages.h"
#include "src/support/ChildProcess.h"
#include "src/support/ExitStatus.h"
#include "src/support/Files.h"
#include "src/support/Programs.h"
#include "src/targets/pass/run/Helper.h"
#include "src/targets/pass/run/Host.h"
#include "src/targets/pass/run/Pipeline.h"
#include "src/targets/pass/run/Settings.h"
#include "src/targets/pass/track/Guidance.h"
#include "src/targets/pass/track/PassTracker.h"

#include "mlir/Support/FileUtilities.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/ManagedStatic.h"
#include "llvm/Support/Regex.h"
#include "llvm/Support/Signals.h"
#include "llvm/Support/ToolOutputFile.h"

#include <csignal>
#include <fcntl.h>
#include <sanitizer/common_interface_defs.h>
#include <sys/mman.h>
#include <sys/resource.h>
#include <sys/wait.h>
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
  ~Tee() override { flush(); }

private:
  void write_impl(const char *bytes, size_t size) override {
    kept.append(bytes, size);
    next.write(bytes, size);
  }
  uint64_t current_pos() const override { return kept.size(); }

  std::string &kept;
  raw_ostream &next;
};

/// Moves what is allocated next, and changes what is left on the stack, as
/// another start of the program would.
[[gnu::noinline]] void disturb(unsigned number) {
  constexpr size_t kLargest = 8192, kStackBytes = size_t{1} << 17;
  if (number == 0)
    return;
  for (size_t size = 1; size <= kLargest; size += 1 + size / 8)
    for (unsigned copies = 0; copies < number * (1 + size % 3); ++copies)
        [[maybe_unused]]
      void *volatile lost = malloc(size);
  std::array<volatile char, kStackBytes> junk;
  for (volatile char &byte : junk)
    byte = static_cast<char>(number);
}

/// A run and what watches it, in the process that it runs in.
struct WatchedRun {
  WatchedRun(const Plan &plan, Tally &tally, StringRef input, bool isInHelper);
  ~WatchedRun();

  bool runInto(const Tool &tool, MemoryBufferRef input, raw_ostream &output) {
    Tee tee(result.output, output);
    // Only a reader needs the output up to a crash.
    if (isInHelper)
      tee.SetBuffered();
    disturb(plan.disturbance);
    tally.succeeded = tool.run(input, tee, [&](mlir::PassManager &manager) {
      tracker.instrument(manager);
    });
    return tally.succeeded;
  }

  std::string encodeResult() {
    tally.transformSteps = countTransformSteps ? countTransformSteps() : 0;
    tracker.finish();
    result.findings = log.verdict.findings;
    result.outputSize = result.output.size();
    std::string ahead(reinterpret_cast<char *>(&tally),
                      isInHelper ? sizeof tally : 0);
    std::string bulk = std::move(result.output) + exportCounters();
    return ahead + encodeLine(std::move(result)) + bulk;
  }

  /// In the helper, this does not return.
  void sendLastResult() {
    if (isInHelper)
      answerAndEnd(encodeResult());
    if (!std::exchange(hasSent, true))
      ChildProcess::send(encodeResult());
  }

  static CheckOptions thoroughly() {
    CheckOptions options;
    options.thorough = options.explain = true;
    return options;
  }

  const Plan &plan;
  Tally &tally;
  const bool isInHelper;
  RunResult result;
  FindingLog log{thoroughly()};
  PoolScope scope{plan.reuse};
  Journal journal{log.verdict.findings, result.leads};
  PassTracker tracker{plan, tally, result, journal, log, [this] {
                        sendLastResult();
                        _exit(1);
                      }};
  std::function<size_t()> countTransformSteps;
  Address fault = nullptr;
  bool hasSent = false;
};
} // namespace

/// For the crash handlers. Between the helper's runs it is null.
static WatchedRun *running = nullptr;

WatchedRun::WatchedRun(const Plan &plan, Tally &tally, StringRef input,
                       bool isInHelper)
    : plan(plan), tally(tally), isInHelper(isInHelper) {
  running = this;
  Pool::get().trapsFreed = true;
  if (host().watchTransforms && !plan.reusesAddresses())
    countTransformSteps = host().watchTransforms(log, input);
}

WatchedRun::~WatchedRun() { running = nullptr; }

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

static void endUnlessRunning() {
  if (!running)
    _exit(1);
}

/// Comes before ASan's handler, which keeps the address to itself, and writes a
/// line ahead of its report.
static void interceptSignals() {
  // The handler may go on to run the verifier.
  alignas(std::max_align_t) static std::array<char, size_t{1} << 20> room;
  stack_t stack{room.data(), 0, room.size()};
  sigaltstack(&stack, nullptr);
  static std::array<struct sigaction, NSIG> theirs;
  struct sigaction ours{};
  ours.sa_flags = SA_SIGINFO | SA_ONSTACK;
  ours.sa_sigaction = [](int number, siginfo_t *info, void *context) {
    endUnlessRunning();
    if (running->tracker.survivesSignal(number, *info,
                                        *static_cast<ucontext_t *>(context)))
      return;
    running->fault = number == SIGSEGV ? info->si_addr : nullptr;
    if (!running->isInHelper)
      ChildProcess::keepErrors();
    if (theirs[number].sa_flags & SA_SIGINFO)
      theirs[number].sa_sigaction(number, info, context);
    abortPlainly();
  };
  for (int number : {SIGABRT, SIGSEGV, SIGTRAP})
    sigaction(number, &ours, &theirs[number]);
}

static void trapEndings() {
  interceptSignals();
  trapCrashes([](FindingLog &) {
    endUnlessRunning();
    running->tracker.explainCrash(running->fault);
    running->sendLastResult();
    // ASan's report takes long to symbolize, and only a reader needs it.
    if (!running->plan.explains)
      _exit(1);
  });
  static sighandler_t reportHang;
  reportHang = signal(SIGVTALRM, [](int number) {
    // NOLINTBEGIN(bugprone-signal-handler): it only reads, and sets the timer.
    if (!running || !running->tracker.waitsLonger())
      reportHang(number);
    // NOLINTEND(bugprone-signal-handler)
  });
  __sanitizer_set_death_callback(abortPlainly);
  install_fatal_error_handler([](void *, const char *reason, bool) {
    endUnlessRunning();
    running->tracker.fatalError(reason);
    running->sendLastResult();
    errs() << "LLVM ERROR: " << reason << '\n';
    abortPlainly();
  });
  on_exit(
      [](int status, void *) {
        endUnlessRunning();
        running->tracker.toolExits();
        running->sendLastResult();
        // libFuzzer's own handler would report this as the fuzzer's end.
        if (!running->plan.visible)
          _exit(status);
      },
      nullptr);
}

[[noreturn]] static void beChild(const Tool &tool, MemoryBufferRef input,
                                 const Plan &plan, Tally &tally) {
  WatchedRun run(plan, tally, input.getBuffer(), /*isInHelper=*/false);
  trapEndings();
  auto runInto = [&](raw_ostream &output) {
    return run.runInto(tool, input, output);
  };
  int status = plan.visible ? runVisibly(tool, runInto) : !runInto(nulls());
  tally.finished = true;
  run.sendLastResult();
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

/// An empty one, which this process shares with its later children.
static Tally &sharedTally() {
  static void *shared = nullptr;
  static pid_t owner = 0;
  if (std::exchange(owner, getpid()) != getpid())
    shared = mmap(nullptr, sizeof(Tally), PROT_READ | PROT_WRITE,
                  MAP_SHARED | MAP_ANONYMOUS, -1, 0);
  if (shared == MAP_FAILED) {
    perror("rollfuzz: cannot share memory with a child process");
    _exit(kTrouble);
  }
  return *new (shared) Tally;
}

/// The output and the counters follow the line as they are, since encoding them
/// would take a tenth of a run.
static void decodeResult(StringRef sent, RunResult &result) {
  if (!decodeLine(sent, result))
    return;
  StringRef bulk = sent.split('\n').second;
  result.output = bulk.take_front(result.outputSize);
  importCounters(bulk.substr(result.outputSize));
}

/// A crash that overwrites the stack leaves the child unable to report it.
static void addWreck(RunResult &result) {
  const Whereabouts &where = result.tally.whereabouts;
  StringRef pass = where.pass.data(), pattern = where.pattern.data(),
            op = where.op.data();
  if (pass.empty() || !WIFSIGNALED(result.waitStatus) ||
      !is_contained({SIGABRT, SIGBUS, SIGFPE, SIGILL, SIGSEGV},
                    WTERMSIG(result.waitStatus)))
    return;
  Finding crash{{Oracle::Sanity, "wreck",
                 !pattern.empty() ? pattern.str()
                 : !op.empty()    ? "folder-of-" + signaturePart(op)
                                  : "in-" + signaturePart(pass)},
                Severity::Crash,
                "a crash that wrecks the stack or the heap",
                {std::string("the process died of a second fault, and gave no "
                             "stack: ") +
                 strsignal(WTERMSIG(result.waitStatus))}};
  crash.pass = pass;
  crash.pattern = pattern;
  crash.op = op.empty() ? "" : ("'" + op + "'").str();
  crash.blame = !pattern.empty() ? kBlamePattern
                : !op.empty()    ? kBlameFolder
                                 : kBlamePass;
  result.findings.push_back(crash);
}

/// A forked child has its program and its stack where its parent has them.
static RunResult runAfresh(ArrayRef<std::string> arguments,
                           MemoryBufferRef input, const Plan &plan) {
  ChildProcess process([&] {
    confine(plan);
    dup2(ChildProcess::errorFile(), STDOUT_FILENO);
    readFromMemory(input.getBuffer());
    std::vector<std::string> command{sys::fs::getMainExecutable("", nullptr)};
    if (host().path.empty())
      command.push_back((kCommandFlag + "opt").str());
    command.insert(command.end(), {"--no-checks", "--"});
    append_range(command, arguments);
    consumeError(becomeProgram(std::move(command)));
  });
  RunResult result;
  result.output = process.wait().errors;
  return result;
}

void passes::readFromMemory(StringRef input) {
  int copy = memfd_create("input", 0);
  raw_fd_ostream(copy, /*shouldClose=*/false) << input;
  lseek(copy, 0, SEEK_SET);
  dup2(copy, STDIN_FILENO);
}

RunResult passes::runInChild(const Tool &tool, MemoryBufferRef input,
                             const Plan &plan) {
  if (plan.startsAfresh)
    return runAfresh(argumentsForCase(tool.arguments, tool.inputPath), input,
                     plan);
  Tally &tally = sharedTally();
  ChildProcess process([&] {
    confine(plan);
    beChild(tool, input, plan, tally);
  });
  ChildProcess::Ending ending = process.wait();
  RunResult result{tally};
  result.waitStatus = ending.waitStatus;
  result.cpuSeconds = ending.cpuSeconds;
  result.sanitizerReport = std::move(ending.errors);
  decodeResult(ending.result, result);
  if (ending.result.empty())
    addWreck(result);
  return result;
}

namespace {
struct HastyRun {
  std::vector<std::string> arguments;
  std::string file;
  Plan plan;
  auto fields() { return std::tie(arguments, file, plan); }
};
} // namespace

/// The answer starts with the tally, for which the helper shares no memory.
static std::string serveRun(StringRef request) {
  static bool hasTraps = false;
  if (!std::exchange(hasTraps, true))
    trapEndings();
  HastyRun asked;
  decodeLine(request, asked);
  MemoryBufferRef input(request.split('\n').second, asked.file);
  const Tool *quick = cantFail(findQuickTool(asked.arguments));
  if (quick)
    forgetArguments();
  const Tool &tool = quick ? *quick : toolForArguments(asked.arguments);
  clearCounters();
  Tally tally;
  WatchedRun run(asked.plan, tally, input.getBuffer(), /*isInHelper=*/true);
  run.runInto(tool, input, nulls());
  tally.finished = true;
  return run.encodeResult();
}

RunResult passes::runHastily(ArrayRef<std::string> arguments,
                             MemoryBufferRef input, const Plan &plan) {
  if (plan.startsAfresh)
    return runAfresh(arguments, input, plan);
  RunResult result;
  // Here, so that each new helper finds the dialects loaded.
  if (errorToBool(findQuickTool(arguments).takeError()))
    return result;
  std::string request =
      encodeLine(HastyRun{arguments, input.getBufferIdentifier().str(), plan});
  std::optional<std::string> answer =
      askHelper(serveRun, request.append(input.getBuffer()), kBlockedSeconds);
  if (!answer)
    return result;
  memcpy(&result.tally, answer->data(), sizeof(Tally));
  decodeResult(StringRef(*answer).drop_front(sizeof(Tally)), result);
  return result;
}

std::string passes::findInputError(const Tool &tool, MemoryBufferRef input) {
  ChildProcess process([&] {
    confine(Plan());
    ChildProcess::keepErrors();
    setAssertionHandler(ignoreAssertion);
    bool isExpected =
        tool.run(input, nulls(), [](mlir::PassManager &) { _exit(0); });
    // `--verify-diagnostics=only-expected` lets any error pass.
    _exit(isExpected && input.getBuffer().contains("expected-error") ? 0 : 1);
  });
  ChildProcess::Ending ending = process.wait();
  if (ending.waitStatus == 0)
    return "";
  for (StringRef line : split(ending.errors, '\n'))
    if (line.contains("error: "))
      return Regex("^within split at (.*):1 offset ").sub("\\1", line);
  StringRef text = input.getBuffer();
  return (input.getBufferIdentifier() + ":" +
          Twine(text.size() - text.ltrim('\n').size() + 1) +
          ": the part that starts here does not parse")
      .str();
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
