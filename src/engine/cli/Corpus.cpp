#include "src/engine/campaign/Merge.h"
#include "src/engine/cli/Command.h"
#include "src/support/Files.h"

using namespace llvm;
using namespace rollfuzz;

namespace corpus_command {
static Expected<ExitStatus> corpus();
static Command command("corpus",
                       "`corpus merge` joins corpora and prunes the result",
                       corpus);

static cl::list<std::string> words(cl::Positional, command,
                                   cl::desc("merge FILE|DIR..."));
static cl::opt<std::string>
    output("o", command, cl::value_desc("DIR"),
           cl::desc("The corpus to make, or to add to"));
static cl::opt<bool> prunes(
    "prune", command,
    cl::desc("Also remove the cases in -o that add nothing, and keep the "
             "runs' new findings in its folder `open`"));

static Expected<ExitStatus> corpus() {
  if (words.size() < 2 || words.front() != "merge" || output.empty())
    return usageError("expected `corpus merge FILE|DIR... -o DIR`");
  std::vector<KnownFinding> known = loadKnown();
  std::vector<std::string> inputs(words.begin() + 1, words.end());
  orExit(requireFault(targetsIn(inputs)));
  MergeCounts counts = orExit(mergeCorpora(inputs, output, known, prunes));
  // A short first run may not get past its seeds, and that is nothing to prune.
  if (counts.read == 0 && (!prunes || counts.broken > 0))
    return makeError("the inputs hold no case");
  if (prunes && counts.read > 0 && counts.chosen == 0)
    return makeError("the merge chose no case, so " + output +
                     " is not pruned");
  outs() << counts.read << " distinct cases read, " << counts.added
         << " added to " << output;
  if (counts.tooNew)
    outs() << " (" << counts.tooNew << " unchecked: they need a newer MLIR)";
  outs() << "; broken files skipped: " << counts.broken << '\n';
  if (prunes)
    outs() << "prune-corpus: kept " << counts.chosen << " cases in " << output
           << ", and removed " << counts.removed << '\n';
  return kNothingNew;
}
} // namespace corpus_command
