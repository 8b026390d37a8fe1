#include "src/campaign/Channel.h"
#include "src/campaign/RunningCampaign.h"

#include <filesystem>
#include <gmock/gmock.h>

using namespace rollfuzz;
using namespace rollfuzz::testing;

TEST(WholeCases, AWriteThatFailsLeavesNoPartOfACase) {
  std::string corpus = scratchPath("corpus");
  std::filesystem::create_directory(corpus);
  // Few cases fit in one block.
  Outcome outcome = runProgram(
      {"sh", "-c", "trap '' XFSZ; ulimit -f 1; exec \"$@\"", "sh",
       programPath("conversion_fuzzer"), "-seed=1", "-runs=200",
       "-handle_xfsz=0", "-close_fd_mask=3", "-verbosity=0", corpus});
  EXPECT_EQ(outcome.status, kCannotWrite);
  EXPECT_TRUE(holdsWholeCases(corpus));
}
