#include "src/cli/Command.h"
#include "src/passes/Opt.h"
#include "src/probe/Version.h"

using namespace llvm;
using namespace rollfuzz;

/// It is listed for `--help`, but takes its own arguments, since mlir-opt needs
/// LLVM's option parser.
static Command opt("opt", "Run mlir-opt, and check the rollbacks in its passes",
                   nullptr);

static int runOpt(const std::vector<std::string> &words) {
  bool needsFaults =
      std::any_of(words.begin(), find(words, "--"), [](StringRef word) {
        return word.split('=').first == "--plant";
      });
  if (Error error = switchIfNeeded(needsFaults)) {
    errs() << "rollfuzz: " << toString(std::move(error)) << '\n';
    return kTrouble;
  }
  return passes::runOpt(ArrayRef(words).take_front(2),
                        ArrayRef(words).drop_front(2));
}

int main(int argc, char **argv) {
  keepCommandLine(argc, argv);
  if (argc > 1 && argv[1] == opt.getName())
    return runOpt({argv, argv + argc});
  outs().enable_colors(outs().has_colors() && !getenv("NO_COLOR"));
  for (cl::SubCommand *command : cl::getRegisteredSubcommands())
    cl::HideUnrelatedOptions(optionCategory(), *command);
  cl::SetVersionPrinter([](raw_ostream &out) {
    out << "rollfuzz for MLIR " << kMlirRelease << '\n';
  });
  if (!cl::ParseCommandLineOptions(
          argc, argv,
          "Fuzzes the rollback of MLIR's dialect conversion driver\n", &errs()))
    return kTrouble;
  Expected<ExitStatus> status = runCommand();
  outs().flush();
  if (status)
    return *status;
  errs() << "rollfuzz: " << toString(status.takeError()) << '\n';
  return kTrouble;
}
