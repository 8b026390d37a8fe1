#include "src/triage/Isolate.h"

#include "src/oracle/Sanity.h"

#include "llvm/Support/MemoryBuffer.h"

#include <csignal>
#include <sys/mman.h>
#include <sys/prctl.h>
#include <sys/wait.h>
#include <unistd.h>

using namespace llvm;
using namespace rollfuzz;

namespace {
/// Both ends of the channel run the same program, so it is no stable format.
class Encoder {
public:
  template <typename Plain>
  std::enable_if_t<std::is_trivially_copyable_v<Plain>>
  operator()(Plain &value) {
    bytes.append(reinterpret_cast<const char *>(&value), sizeof value);
  }
  void operator()(std::string &text) {
    size_t size = text.size();
    (*this)(size);
    bytes += text;
  }
  std::string bytes;
};

class Decoder {
public:
  template <typename Plain>
  std::enable_if_t<std::is_trivially_copyable_v<Plain>>
  operator()(Plain &value) {
    llvm::copy(take(sizeof value), reinterpret_cast<char *>(&value));
  }
  void operator()(std::string &text) {
    size_t size = 0;
    (*this)(size);
    text = take(size).str();
  }
  StringRef take(size_t size) {
    StringRef taken = bytes.take_front(size);
    bytes = bytes.drop_front(taken.size());
    return taken;
  }
  StringRef bytes;
};
} // namespace

template <typename Coder, typename Item, typename CodeItem>
static void codeList(Coder &coder, std::vector<Item> &items,
                     CodeItem codeItem) {
  size_t size = items.size();
  coder(size);
  items.resize(size);
  for (Item &item : items)
    codeItem(item);
}

template <typename Coder>
static void code(Coder &coder, Verdict &verdict, std::string &text) {
  auto codeLines = [&](std::vector<std::string> &lines) {
    codeList(coder, lines, [&](std::string &line) { coder(line); });
  };
  codeList(coder, verdict.findings, [&](Finding &finding) {
    coder(finding.severity);
    for (std::string *field :
         {&finding.signature, &finding.summary, &finding.pattern, &finding.op,
          &finding.trigger, &finding.usage})
      coder(*field);
    for (auto *lines :
         {&finding.details, &finding.steps, &finding.consequences})
      codeLines(*lines);
  });
  codeList(coder, verdict.exhibits, [&](Exhibit &exhibit) {
    coder(exhibit.title);
    coder(exhibit.text);
  });
  coder(verdict.statistics);
  codeLines(verdict.trace);
  for (std::string *field :
       {&verdict.withoutRollback, &verdict.misuse, &verdict.refusal, &text})
    coder(*field);
}

static int resultFile = -1;
/// In a search, the case being checked.
static const Input *candidate = nullptr;

static void sendResult(Verdict &verdict) {
  Encoder encoder;
  std::string text = candidate ? candidate->print() : "";
  code(encoder, verdict, text);
  raw_fd_ostream(resultFile, /*shouldClose=*/false) << encoder.bytes;
}

static std::string drain(int file) {
  auto buffer =
      MemoryBuffer::getOpenFileSlice(file, "", lseek(file, 0, SEEK_END), 0);
  std::string text = buffer ? (*buffer)->getBuffer().str() : "";
  close(file);
  return text;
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
      if (!log.options.explain)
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
  code(decoder, result.verdict, text);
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
