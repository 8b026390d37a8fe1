// For tests: a campaign that runs until the test stops it, so that no test
// depends on how much a machine does in a given time.

#ifndef ROLLFUZZ_ENGINE_TESTING_RUNNINGCAMPAIGN_H
#define ROLLFUZZ_ENGINE_TESTING_RUNNINGCAMPAIGN_H

#include "src/records/Summary.h"
#include "src/support/TestSupport.h"

#include "llvm/ADT/STLFunctionalExtras.h"

#include <set>
#include <sys/types.h>

namespace rollfuzz::testing {

/// A fault that shows within the first few cases.
inline constexpr const char *kShallowFault = "listener-hears-undone-op";

/// False if the condition has not come true after minutes.
bool eventually(llvm::function_ref<bool()> condition);

/// An empty one if the folder has none yet.
Summary summaryIn(const std::string &out);

/// The names of the files in a folder.
std::set<std::string> namesIn(const std::string &folder);

/// Whether each file in the folder has the SHA-1 of its bytes for its name.
bool holdsWholeCases(const std::string &folder);

class RunningCampaign {
public:
  /// Starts `rollfuzz fuzz` with one worker, in a process group of its own.
  RunningCampaign(std::string out, const std::vector<std::string> &options = {},
                  const std::string &program = "");
  RunningCampaign(const RunningCampaign &) = delete;
  ~RunningCampaign();

  /// Waits for this run's summary to satisfy the condition.
  bool reaches(llvm::function_ref<bool(const Summary &)> condition) const;
  bool checksCases() const;
  bool findsSomethingNew() const;

  /// What it has written to standard error so far.
  std::string errors() const { return contentsOf(log + ".errors"); }

  /// Zero if there is none at present.
  pid_t worker() const;

  /// SIGINT goes to the whole group, as from a terminal; another signal goes to
  /// the campaign alone. The status is -1 if any process outlives it.
  Outcome stop(int signal);

private:
  std::string out, log;
  Summary before;
  pid_t process;
};

} // namespace rollfuzz::testing

#endif // ROLLFUZZ_ENGINE_TESTING_RUNNINGCAMPAIGN_H
