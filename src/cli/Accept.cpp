#include "src/campaign/Accept.h"
#include "src/campaign/Confirm.h"
#include "src/cli/Command.h"
#include "src/support/Files.h"

#include "llvm/Support/FileSystem.h"

using namespace llvm;
using namespace rollfuzz;

static Expected<ExitStatus> acceptOne();
static Command command("accept", "Add a finding to a folder of known findings",
                       acceptOne);

static cl::opt<std::string> path(cl::Positional, cl::Required, cl::sub(command),
                                 cl::cat(optionCategory()),
                                 cl::desc("FILE|findings/ID"));
static cl::opt<std::string> output("o", cl::Required, cl::sub(command),
                                   cl::cat(optionCategory()),
                                   cl::value_desc("DIR"),
                                   cl::desc("The folder of known findings"));
static cl::opt<std::string>
    name("name", cl::sub(command), cl::cat(optionCategory()),
         cl::value_desc("NAME"),
         cl::desc("What reports call it (default: its signature)"));
static cl::opt<std::string>
    signature("signature", cl::sub(command), cl::cat(optionCategory()),
              cl::value_desc("SIGNATURE"),
              cl::desc("The finding to accept, if the case has several new "
                       "ones; its symptoms are then left out"));

static Expected<ExitStatus> acceptOne() {
  if (Error error = requireItsFault(path))
    return std::move(error);
  Expected<std::vector<KnownFinding>> known = loadKnown();
  if (!known)
    return known.takeError();
  if (sys::fs::exists(output)) {
    Expected<std::vector<KnownFinding>> own = loadKnownFindings({output});
    if (!own)
      return own.takeError();
    keepThoseInUse(*own);
    append_range(*known, *own);
  }
  std::vector<KnownFinding> confirmed = confirmKnown(*known);
  std::vector<AcceptSettings> findings{{path, output, name, signature}};
  if (signature.empty())
    append_range(findings, findSymptoms(findings.front()));
  bool wroteOwnFolder = false;
  for (const AcceptSettings &finding : findings) {
    Expected<Acceptance> result = acceptFinding(finding, confirmed);
    if (!result)
      return result.takeError();
    outs() << (&finding == findings.data() ? "" : "its symptom ")
           << result->signature
           << (result->isNew ? " is now known as " : " is already known as ")
           << result->path << '\n';
    wroteOwnFolder |= result->isNew && !isInside(result->path, corpusFolder());
  }
  if (wroteOwnFolder)
    outs() << "Campaigns step over it with --known " << shellWord(output)
           << '\n';
  return kNothingNew;
}
