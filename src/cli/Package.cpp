#include "src/campaign/Package.h"
#include "src/cli/Command.h"

using namespace llvm;
using namespace rollfuzz;

static Expected<ExitStatus> package();
static Command command("package",
                       "Pack the programs and cases to run elsewhere", package);

static cl::opt<std::string> output("o", cl::Required, cl::sub(command),
                                   cl::cat(optionCategory()),
                                   cl::value_desc("FILE"),
                                   cl::desc("The tar.gz to write"));
static cl::opt<bool>
    clusterFuzz("clusterfuzz", cl::sub(command), cl::cat(optionCategory()),
                cl::desc("Take -o for a folder, and fill it as ClusterFuzz's "
                         "$OUT"));

static Expected<ExitStatus> package() {
  if (Error error = clusterFuzz ? writeClusterFuzzFolder(output, corpusFolder())
                                : writePackage(output, corpusFolder()))
    return std::move(error);
  errs() << "rollfuzz: wrote " << output << '\n';
  return kNothingNew;
}
