// Work in a child process, so that a campaign can look after its workers
// meanwhile, and answer a Ctrl-C at once.

#ifndef ROLLFUZZ_CAMPAIGN_BACKGROUND_H
#define ROLLFUZZ_CAMPAIGN_BACKGROUND_H

#include "llvm/ADT/STLFunctionalExtras.h"

#include <optional>
#include <string>
#include <sys/types.h>

namespace rollfuzz {

/// The child ends when this object does, and when this process does.
class Background {
public:
  explicit Background(llvm::function_ref<std::string()> work);
  Background(const Background &) = delete;
  ~Background();

  /// Nothing while the work goes on. Then its result, which is empty if the
  /// child could not start or has died.
  std::optional<std::string> poll();

private:
  int resultFile;
  pid_t child;
};

} // namespace rollfuzz

#endif // ROLLFUZZ_CAMPAIGN_BACKGROUND_H
