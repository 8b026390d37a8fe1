#include "src/engine/cli/Command.h"
#include "src/engine/targets/Executor.h"
#include "src/engine/triage/Accept.h"
#include "src/engine/triage/Examine.h"
#include "src/records/Report.h"
#include "src/support/Output.h"

using namespace llvm;
using namespace rollfuzz;

namespace reduce_command {
static Expected<ExitStatus> reduceFile();
static Command command("reduce", "Shrink a case, and keep its finding",
                       reduceFile);

static cl::opt<std::string> path(cl::Positional, cl::Required, command,
                                 cl::desc("FILE"));
static cl::opt<std::string> output("o", cl::Required, command,
                                   cl::value_desc("FILE"),
                                   cl::desc("Where the reduced case goes"));
static cl::opt<std::string> signature(
    "signature", command, cl::value_desc("SIGNATURE"),
    cl::desc("The finding to keep (default: a new one, or the worst)"));
static cl::opt<bool>
    noEscalation("no-escalate", command,
                 cl::desc("Do not search for the harm in a latent finding"));

static Expected<ExitStatus> reduceFile() {
  orExit(requireReplaceable(output, path));
  orExit(requireItsFault(path));
  std::vector<KnownFinding> known = loadKnown();
  LoadedCase input = orExit(chooseCase(path, known, signature));
  StringSet<> signatures = signaturesOf(known);
  if (signature.empty()) {
    Verdict verdict = input.check(CheckOptions::inFull(signatures));
    const Finding *finding = chooseFinding(verdict, path, known);
    if (!finding)
      return makeError(path + ": the case has no finding to keep");
    signature = finding->signature.text;
  }
  std::optional<LoadedCase> reduced = input.reduce(signature, signatures);
  if (!reduced)
    return makeError(path + ": the case does not show " + signature);
  std::string text = noEscalation
                         ? reduced->printed
                         : reduced->worsen(signature, signatures).printed;
  orExit(writeOutput(output, text));
  errs() << "rollfuzz: kept " << signature << " in "
         << StringRef(text).count('\n') << " lines, from "
         << StringRef(input.printed).count('\n')
         << "; to see it: " << replayCommand(output, plantedFault) << '\n';
  return kNothingNew;
}
} // namespace reduce_command
