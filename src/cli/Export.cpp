#include "src/export/Export.h"
#include "src/campaign/Accept.h"
#include "src/cli/Command.h"
#include "src/support/Files.h"
#include "src/target/ConversionTarget.h"
#include "src/target/Targets.h"
#include "src/triage/Reduce.h"
#include "src/triage/Replay.h"

#include "llvm/Support/Path.h"

using namespace llvm;
using namespace rollfuzz;

static Expected<ExitStatus> exportFile();
static Command command("export", "Write a finding as a GoogleTest file",
                       exportFile);

static cl::opt<std::string> path(cl::Positional, cl::Required, cl::sub(command),
                                 cl::cat(optionCategory()), cl::desc("FILE"));
static cl::opt<std::string> output("o", cl::Required, cl::sub(command),
                                   cl::cat(optionCategory()),
                                   cl::value_desc("FILE"),
                                   cl::desc("Where the C++ file goes"));
static cl::opt<std::string> signature(
    "signature", cl::sub(command), cl::cat(optionCategory()),
    cl::value_desc("SIGNATURE"),
    cl::desc("The finding to export (default: a new one, or the worst)"));
static cl::opt<bool>
    noEscalation("no-escalate", cl::sub(command), cl::cat(optionCategory()),
                 cl::desc("Do not search for the harm in a latent finding"));

static Expected<ExitStatus> exportFile() {
  if (Error error = requireItsFault(path))
    return std::move(error);
  Expected<std::vector<KnownFinding>> known = loadKnown();
  if (!known)
    return known.takeError();
  Expected<InputRef> loaded = loadRunnableInput(path);
  if (!loaded)
    return loaded.takeError();
  InputRef input = *loaded;
  if (&input->target() != &kConversionTarget)
    return makeError(path + ": only a case of the conversion target exports");

  StringSet<> signatures = signaturesOf(*known);
  Verdict verdict = checkThoroughly(*input, signatures);
  const Finding *finding = signature.empty()
                               ? chooseFinding(verdict, path, *known)
                               : verdict.find(signature);
  if (!finding)
    return makeError(path + (signature.empty()
                                 ? ": the case has no finding to export"
                                 : ": the case does not show " + signature));
  std::string chosen = finding->signature;
  if (finding->severity == Severity::Latent && !noEscalation) {
    errs() << "rollfuzz: " << chosen << " is latent; searching for its harm\n";
    if (InputRef worse = reduceAndEscalate(input, chosen, signatures))
      input = worse;
    verdict = checkThoroughly(*input, signatures);
    finding = verdict.find(chosen);
  }
  if (!finding || finding->severity == Severity::Latent)
    return makeError(path + ": " + chosen +
                     " is latent: it has shown no wrong IR and no crash for a "
                     "test to check");

  Expected<Case> data = readConversionCase(input->print(), path);
  if (!data)
    return data.takeError();
  std::string origin = sys::path::filename(path).str();
  if (activeFault >= 0)
    origin += ", with the planted fault " + activeFaultName().str();
  Expected<std::string> text =
      exportTest(std::move(*data), *finding, signatures, origin);
  if (!text)
    return makeError(path + ": " + toString(text.takeError()));
  if (Error error = writeFile(output, *text))
    return std::move(error);
  errs() << "rollfuzz: wrote a test for " << chosen << " to " << output << '\n';
  return kNothingNew;
}
