#include "src/support/TestSupport.h"

#include "src/support/ExitStatus.h"
#include "src/support/Files.h"
#include "src/support/Quoting.h"
#include "src/support/Version.h"

#include "llvm/Support/FileSystem.h"
#include "llvm/Support/Path.h"

#include <cstdlib>
#include <filesystem>
#include <sys/wait.h>

using namespace llvm;
using namespace rollfuzz;

std::string testing::scratchPath(const std::string &name) {
  static int count = 0;
  std::string folder =
      joinPath(getenv("TEST_TMPDIR"), "scratch " + Twine(count++));
  orExit(makeFolder(folder));
  return joinPath(folder, name);
}

std::string testing::contentsOf(const std::string &path) {
  return orExit(readFile(path));
}

std::string testing::writeScratch(const std::string &name,
                                  const std::string &text) {
  std::string path = scratchPath(name);
  orExit(writeFile(path, text));
  return path;
}

testing::Outcome
testing::runProgram(const std::vector<std::string> &command,
                    const std::vector<std::string> &environment) {
  std::string out = scratchPath("out"), errors = out + ".errors",
              line = "exec env";
  for (const auto *words : {&environment, &command})
    for (const std::string &word : *words)
      line += " " + shellWord(word);
  line += " </dev/null >" + shellWord(out) + " 2>" + shellWord(errors);
  int status = system(line.c_str()); // NOLINT(bugprone-command-processor)
  return {WIFEXITED(status) ? WEXITSTATUS(status) : 128 + WTERMSIG(status),
          contentsOf(out), contentsOf(errors)};
}

std::string testing::programPath(const std::string &name) {
  // The programs find each other by their real paths, so links will not do.
  static const std::string kFolder = [] {
    std::string folder = scratchPath("bin");
    orExit(makeFolder(folder));
    for (const auto &file : std::filesystem::directory_iterator("fuzzers"))
      std::filesystem::copy_file(file, folder / file.path().filename());
    return folder;
  }();
  return joinPath(kFolder, name);
}

testing::Outcome testing::runRollfuzz(std::vector<std::string> arguments) {
  arguments.insert(arguments.begin(), programPath("rollfuzz"));
  return runProgram(
      arguments,
      {"ROLLFUZZ_CORPUS=" + std::filesystem::absolute("corpus").string(),
       "ASAN_SYMBOLIZER_PATH=" ROLLFUZZ_LLVM_TOOLS "llvm-symbolizer"});
}
