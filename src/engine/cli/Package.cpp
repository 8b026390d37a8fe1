#include "src/engine/campaign/Package.h"
#include "src/engine/cli/Command.h"

using namespace llvm;
using namespace rollfuzz;

namespace package_command {
static Expected<ExitStatus> package();
static Command command("package",
                       "Pack the programs and cases to run elsewhere", package);

static cl::opt<std::string> output("o", cl::Required, command,
                                   cl::value_desc("FILE"),
                                   cl::desc("The tar.gz to write"));
static cl::opt<bool>
    clusterFuzz("clusterfuzz", command,
                cl::desc("Take -o for a folder, and fill it as ClusterFuzz's "
                         "$OUT"));

static Expected<ExitStatus> package() {
  orExit(clusterFuzz ? writeClusterFuzzFolder(output, corpusFolder())
                     : writePackage(output, corpusFolder()));
  errs() << "rollfuzz: wrote " << output << '\n';
  return kNothingNew;
}
} // namespace package_command
