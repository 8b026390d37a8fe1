#include "src/campaign/Background.h"

#include "llvm/Support/raw_ostream.h"

#include <csignal>
#include <sys/mman.h>
#include <sys/prctl.h>
#include <sys/wait.h>
#include <unistd.h>

using namespace rollfuzz;

Background::Background(llvm::function_ref<std::string()> work)
    : resultFile(memfd_create("background", MFD_CLOEXEC)) {
  llvm::outs().flush();
  pid_t parent = getpid();
  if ((child = fork()) != 0)
    return;
  prctl(PR_SET_PDEATHSIG, SIGKILL);
  if (getppid() == parent)
    llvm::raw_fd_ostream(resultFile, /*shouldClose=*/false) << work();
  _exit(0);
}

Background::~Background() {
  if (child > 0) {
    kill(child, SIGKILL);
    waitpid(child, nullptr, 0);
  }
  close(resultFile);
}

std::optional<std::string> Background::poll() {
  int status = 0;
  if (child > 0 && waitpid(child, &status, WNOHANG) == 0)
    return std::nullopt;
  child = 0;
  off_t size = status == 0 ? lseek(resultFile, 0, SEEK_END) : 0;
  std::string result(std::max<off_t>(size, 0), '\0');
  return pread(resultFile, result.data(), result.size(), 0) == size ? result
                                                                    : "";
}
