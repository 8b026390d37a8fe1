#include "src/support/ScratchFolder.h"

#include "src/support/ChildProcess.h"
#include "src/support/ExitStatus.h"

#include "llvm/Support/Errno.h"
#include "llvm/Support/FileSystem.h"

#include <fcntl.h>
#include <thread>
#include <unistd.h>

using namespace llvm;
using namespace rollfuzz;
using namespace std::chrono_literals;

[[noreturn]] static void beJanitor(int lifeline, StringRef folder) {
  // A signal for the owner's whole group must miss this process.
  setsid();
  char nothing = 0;
  sys::RetryAfterSignal(-1, read, lifeline, &nothing, 1);
  // A tool that is being killed may still add a file.
  constexpr int kMostTries = 20;
  for (int tries = 0; tries < kMostTries && sys::fs::exists(folder); ++tries) {
    std::this_thread::sleep_for(tries * 10ms);
    std::ignore = sys::fs::remove_directories(folder);
  }
  _exit(0);
}

ScratchFolder::ScratchFolder() {
  ExitOnError require("rollfuzz: cannot make a temporary folder: ", kTrouble);
  require(errorCodeToError(sys::fs::createUniqueDirectory("rollfuzz", root)));
  std::array<int, 2> ends{};
  if (pipe2(ends.data(), O_CLOEXEC) < 0 || (janitor = fork()) < 0)
    require(makeError(strerror(errno)));
  close(ends[janitor == 0]);
  if (janitor == 0)
    beJanitor(ends[0], root);
  lifeline = ends[1];
}

ScratchFolder::~ScratchFolder() {
  std::ignore = sys::fs::remove_directories(root);
  killAndWait(janitor);
  close(lifeline);
}
