#include "src/engine/cli/Command.h"
#include "src/engine/targets/Executor.h"
#include "src/engine/triage/Accept.h"
#include "src/engine/triage/Examine.h"
#include "src/support/Output.h"

using namespace llvm;
using namespace rollfuzz;

namespace export_command {
static Expected<ExitStatus> exportFile();
static Command command("export", "Write a finding as a GoogleTest file",
                       exportFile);

static cl::opt<std::string> path(cl::Positional, cl::Required, command,
                                 cl::desc("FILE"));
static cl::opt<std::string> output("o", cl::Required, command,
                                   cl::value_desc("FILE"),
                                   cl::desc("Where the C++ file goes"));
static cl::opt<std::string> signature(
    "signature", command, cl::value_desc("SIGNATURE"),
    cl::desc("The finding to export (default: a new one, or the worst)"));
static cl::opt<bool>
    noEscalation("no-escalate", command,
                 cl::desc("Do not search for the harm in a latent finding"));

static Expected<ExitStatus> exportFile() {
  orExit(requireReplaceable(output, path));
  orExit(requireItsFault(path));
  std::vector<KnownFinding> known = loadKnown();
  LoadedCase input = orExit(chooseCase(path, known, signature));
  if (input.target != &defaultTarget())
    return makeError(path + ": only a case of the " + defaultTarget().name +
                     " target exports");

  StringSet<> signatures = signaturesOf(known);
  Verdict verdict = input.check(CheckOptions::inFull(signatures));
  const Finding *finding = signature.empty()
                               ? chooseFinding(verdict, path, known)
                               : verdict.find(signature);
  if (!finding)
    return makeError(path + (signature.empty()
                                 ? ": the case has no finding to export"
                                 : ": the case does not show " + signature));
  std::string chosen = finding->signature.text;
  if (finding->severity == Severity::Latent && !noEscalation) {
    errs() << "rollfuzz: " << chosen << " is latent; searching for its harm\n";
    if (std::optional<LoadedCase> small = input.reduce(chosen, signatures))
      input = small->worsen(chosen, signatures);
    verdict = input.check(CheckOptions::inFull(signatures));
    finding = verdict.find(chosen);
  }
  if (!finding || finding->severity == Severity::Latent)
    return makeError(path + ": " + chosen +
                     " is latent: it has shown no wrong IR and no crash for a "
                     "test to check");

  Request request = Request::toServe("export");
  request.options.known = &signatures;
  request.signature = chosen;
  orExit(writeOutput(output, orExit(input.ask(request)).text));
  errs() << "rollfuzz: wrote a test for " << chosen << " to " << output << '\n';
  return kNothingNew;
}
} // namespace export_command
