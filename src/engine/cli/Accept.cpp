#include "src/engine/triage/Accept.h"
#include "src/engine/cli/Command.h"
#include "src/engine/triage/Confirm.h"
#include "src/support/Files.h"
#include "src/support/Quoting.h"

#include "llvm/Support/FileSystem.h"

using namespace llvm;
using namespace rollfuzz;

namespace accept_command {
static Expected<ExitStatus> acceptOne();
static Command command("accept", "Add a finding to a folder of known findings",
                       acceptOne);

static cl::opt<std::string> path(cl::Positional, cl::Required, command,
                                 cl::desc("FILE|findings/ID"));
static cl::opt<std::string> output("o", cl::Required, command,
                                   cl::value_desc("DIR"),
                                   cl::desc("The folder of known findings"));
static cl::opt<std::string>
    name("name", command, cl::value_desc("NAME"),
         cl::desc("What reports call it (default: its signature)"));
static cl::opt<std::string>
    signature("signature", command, cl::value_desc("SIGNATURE"),
              cl::desc("The finding to accept, if the case has several new "
                       "ones; its symptoms are then left out"));

static Expected<ExitStatus> acceptOne() {
  orExit(requireItsFault(path));
  std::vector<KnownFinding> known = loadKnown();
  if (sys::fs::exists(output))
    append_range(known, orExit(loadKnownFindings({output})));
  std::vector<KnownFinding> confirmed =
      confirmKnown(targetOfFile(caseFileAt(path)), known);
  std::vector<AcceptSettings> findings{{path, output, name, signature}};
  if (signature.empty())
    append_range(findings, findSymptoms(findings.front()));
  bool wroteOwnFolder = false;
  for (const AcceptSettings &finding : findings) {
    Acceptance result = orExit(acceptFinding(finding, confirmed));
    outs() << (&finding == findings.data() ? "" : "its symptom ")
           << result.signature
           << (result.isNew ? " is now known as " : " is already known as ")
           << result.path << '\n';
    wroteOwnFolder |= result.isNew && !isInside(result.path, corpusFolder());
  }
  if (wroteOwnFolder)
    outs() << "Campaigns step over it with --known " << shellWord(output)
           << '\n';
  return kNothingNew;
}
} // namespace accept_command
