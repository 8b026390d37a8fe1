#include "src/support/ChildProcess.h"

#include "src/support/ExitStatus.h"

#include "llvm/Support/Errno.h"
#include "llvm/Support/MemoryBuffer.h"
#include "llvm/Support/raw_ostream.h"

#include <csignal>
#include <sys/mman.h>
#include <sys/prctl.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

using namespace rollfuzz;

/// In a child, the object that made it.
static const ChildProcess *self = nullptr;

static void requireStart(bool hasStarted) {
  if (hasStarted)
    return;
  perror("rollfuzz: cannot start a child process");
  _exit(kTrouble);
}

pid_t rollfuzz::forkTied() {
  llvm::outs().flush();
  pid_t parent = getpid(), child = fork();
  requireStart(child >= 0);
  if (child == 0 &&
      (prctl(PR_SET_PDEATHSIG, SIGKILL) < 0 || getppid() != parent))
    _exit(0);
  return child;
}

void rollfuzz::killAndWait(pid_t child) {
  if (child > 0 && kill(child, SIGKILL) == 0)
    waitpid(child, nullptr, 0);
}

ChildProcess::ChildProcess(llvm::function_ref<void()> work)
    : results(memfd_create("results", MFD_CLOEXEC)),
      errors(memfd_create("errors", MFD_CLOEXEC)) {
  requireStart(results >= 0 && errors >= 0);
  if ((process = forkTied()) > 0)
    return;
  self = this;
  work();
  _exit(0);
}

ChildProcess::~ChildProcess() {
  killAndWait(process);
  close(results);
  close(errors);
}

static std::string contentsOf(int file) {
  auto buffer = llvm::MemoryBuffer::getOpenFileSlice(
      file, "", lseek(file, 0, SEEK_END), 0);
  return buffer ? (*buffer)->getBuffer().str() : "";
}

std::optional<ChildProcess::Ending> ChildProcess::reap(int options) {
  int status = 0;
  rusage usage{};
  if (llvm::sys::RetryAfterSignal(-1, wait4, process, &status, options,
                                  &usage) == 0)
    return std::nullopt;
  process = 0;
  return Ending{status, usage.ru_utime.tv_sec + usage.ru_utime.tv_usec / 1e6,
                contentsOf(results), contentsOf(errors)};
}

ChildProcess::Ending ChildProcess::wait() { return *reap(0); }

std::optional<ChildProcess::Ending> ChildProcess::poll() {
  return reap(WNOHANG);
}

void ChildProcess::send(llvm::StringRef bytes) {
  llvm::raw_fd_ostream(self->results, /*shouldClose=*/false) << bytes;
}

int ChildProcess::errorFile() { return self->errors; }

void ChildProcess::keepErrors() { dup2(self->errors, STDERR_FILENO); }
