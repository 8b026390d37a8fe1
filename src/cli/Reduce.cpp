#include "src/triage/Reduce.h"
#include "src/campaign/Accept.h"
#include "src/cli/Command.h"
#include "src/support/Files.h"
#include "src/target/Targets.h"
#include "src/triage/Replay.h"

using namespace llvm;
using namespace rollfuzz;

static Expected<ExitStatus> reduceFile();
static Command command("reduce", "Shrink a case, and keep its finding",
                       reduceFile);

static cl::opt<std::string> path(cl::Positional, cl::Required, cl::sub(command),
                                 cl::cat(optionCategory()), cl::desc("FILE"));
static cl::opt<std::string> output("o", cl::Required, cl::sub(command),
                                   cl::cat(optionCategory()),
                                   cl::value_desc("FILE"),
                                   cl::desc("Where the reduced case goes"));
static cl::opt<std::string> signature(
    "signature", cl::sub(command), cl::cat(optionCategory()),
    cl::value_desc("SIGNATURE"),
    cl::desc("The finding to keep (default: a new one, or the worst)"));
static cl::opt<bool>
    noEscalation("no-escalate", cl::sub(command), cl::cat(optionCategory()),
                 cl::desc("Do not search for the harm in a latent finding"));

static Expected<ExitStatus> reduceFile() {
  if (Error error = requireItsFault(path))
    return std::move(error);
  Expected<std::vector<KnownFinding>> known = loadKnown();
  if (!known)
    return known.takeError();
  Expected<InputRef> input = loadRunnableInput(path);
  if (!input)
    return input.takeError();
  StringSet<> signatures = signaturesOf(*known);
  if (signature.empty()) {
    Verdict verdict = checkThoroughly(**input, signatures);
    const Finding *finding = chooseFinding(verdict, path, *known);
    if (!finding)
      return makeError(path + ": the case has no finding to keep");
    signature = finding->signature;
  }
  InputRef reduced = noEscalation
                         ? reduce(*input, signature, signatures)
                         : reduceAndEscalate(*input, signature, signatures);
  if (!reduced)
    return makeError(path + ": the case does not show " + signature);
  std::string text = reduced->print();
  if (Error error = writeFile(output, text))
    return std::move(error);
  errs() << "rollfuzz: kept " << signature << " in "
         << StringRef(text).count('\n') << " lines, from "
         << StringRef((*input)->print()).count('\n')
         << "; to see it: " << replayCommand(output) << '\n';
  return kNothingNew;
}
