#include "src/engine/cli/Command.h"
#include "src/engine/targets/OwnTool.h"
#include "src/protocol/Tool.h"
#include "src/support/Programs.h"
#include "src/support/Quoting.h"
#include "src/support/Version.h"

#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/FileSystem.h"

#include <list>

using namespace llvm;
using namespace rollfuzz;

/// Takes `--tool PATH` out of the words ahead of any `--`.
static std::optional<std::string> takeTool(std::vector<std::string> &words) {
  auto end = find(words, "--");
  auto flag = std::find_if(words.begin(), end, [](StringRef word) {
    return word.split('=').first == "--tool";
  });
  if (flag == end)
    return std::nullopt;
  bool isApart = *flag == "--tool" && flag + 1 != end;
  std::string path =
      isApart ? flag[1] : StringRef(*flag).split('=').second.str();
  words.erase(flag, flag + 1 + isApart);
  return path;
}

/// A target's own command takes its own arguments, so its executor takes over.
static Error handOver(const TargetInfo &target,
                      std::vector<std::string> words) {
  if (std::optional<std::string> tool = takeTool(words)) {
    orExit(chooseTool(*tool));
    words.erase(words.begin());
    words[0] = chosenTool();
    return becomeProgram(std::move(words));
  }
  auto has = [&](StringRef flag) {
    return std::any_of(words.begin(), find(words, "--"), [&](StringRef word) {
      return word.split('=').first == flag;
    });
  };
  words[0] = orExit(buildExecutor(target, has("--fixed")   ? Build::Fixed
                                          : has("--plant") ? Build::Planted
                                                           : Build::Stock));
  words[1].insert(0, kCommandFlag);
  return becomeProgram(std::move(words));
}

/// LLVM points at the program's help, which lacks the command's options.
static void printUsageError(StringRef message, StringRef program) {
  std::string help = helpCommand();
  std::string theirs = (program + " --help").str();
  errs() << printable(join(split(message, theirs), help));
  if (!message.contains(theirs))
    errs() << "rollfuzz: see `" << help << "`\n";
}

int main(int argc, char **argv) {
  guardStandardStreams();
  unsetenv(kToolVariable);
  if (const char *symbolizer = ROLLFUZZ_LLVM_TOOLS "llvm-symbolizer";
      sys::fs::can_execute(symbolizer))
    for (const char *name : {"ASAN_SYMBOLIZER_PATH", "TSAN_SYMBOLIZER_PATH"})
      setenv(name, symbolizer, /*replace=*/0);
  std::list<Command> listedInHelp;
  for (const TargetInfo &target : allTargets()) {
    for (const auto &[name, description] : target.commands) {
      if (argc > 1 && argv[1] == name)
        orExit(handOver(target, {argv, argv + argc}));
      listedInHelp.emplace_back(name, description, nullptr);
    }
  }
  outs().enable_colors(outs().has_colors() && !getenv("NO_COLOR"));
  for (cl::SubCommand *command : cl::getRegisteredSubcommands())
    cl::HideUnrelatedOptions(optionCategory(), *command);
  cl::SetVersionPrinter([](raw_ostream &out) {
    out << "rollfuzz for MLIR " << kMlirRelease << '\n';
  });
  std::string mistakes;
  raw_string_ostream mistakesOut(mistakes);
  if (!cl::ParseCommandLineOptions(
          argc, argv,
          "Finds bugs in MLIR's passes and its dialect conversion driver\n",
          &mistakesOut)) {
    printUsageError(mistakes, argv[0]);
    return kTrouble;
  }
  Expected<ExitStatus> status = runCommand();
  outs().flush();
  return orExit(std::move(status));
}
