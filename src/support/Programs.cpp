#include "src/support/Programs.h"

#include "src/support/ChildProcess.h"
#include "src/support/Files.h"

#include "llvm/ADT/STLExtras.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/Path.h"
#include "llvm/Support/Program.h"

#include <csignal>
#include <sys/prctl.h>
#include <thread>
#include <unistd.h>

using namespace llvm;
using namespace rollfuzz;
using namespace std::chrono_literals;

/// In a child: when the parent ends, so does everything started from here on.
static void tieDescendants() {
  setpgid(0, 0);
  signal(SIGTERM, [](int) { kill(0, SIGKILL); });
  prctl(PR_SET_PDEATHSIG, SIGTERM);
}

Error rollfuzz::runTool(ArrayRef<std::string> words, StringRef folder,
                        StringRef log, function_ref<void()> meanwhile) {
  std::vector<StringRef> command{"env", "-C", folder};
  append_range(command, words);
  ChildProcess keeper([&] {
    tieDescendants();
    _exit(sys::ExecuteAndWait("/usr/bin/env", command, std::nullopt,
                              {StringRef(), log, log}) != 0);
  });
  std::optional<ChildProcess::Ending> ending;
  for (; meanwhile && !(ending = keeper.poll());
       std::this_thread::sleep_for(50ms))
    meanwhile();
  if ((ending ? *ending : keeper.wait()).waitStatus == 0)
    return Error::success();
  std::string output = expectedToOptional(readFile(log)).value_or("");
  const std::string *program =
      find_if(words, [](StringRef word) { return !word.contains('='); });
  return makeError(*program + " failed:\n" +
                   StringRef(output).take_back(1000).rtrim());
}

std::string rollfuzz::siblingProgram(const Twine &name) {
  // Asked once, since there is no answer after a rebuild has replaced the file.
  static const std::string kSelf = sys::fs::getMainExecutable("", nullptr);
  return joinPath(sys::path::parent_path(kSelf), name);
}

Error rollfuzz::becomeProgram(std::vector<std::string> words) {
  std::vector<char *> pointers;
  pointers.reserve(words.size() + 1);
  for (std::string &word : words)
    pointers.push_back(word.data());
  pointers.push_back(nullptr);
  execvp(pointers.front(), pointers.data());
  return makeError("cannot run " + words.front() + ": " + strerror(errno));
}
