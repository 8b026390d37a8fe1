// Keeps a campaign's corpus whole.
//
// libFuzzer writes a case in place and ignores errors, and it deletes a case
// before it writes the smaller one that replaces it. So workers share a folder
// of their own, the queue, and only what is whole is copied to the corpus.

#ifndef ROLLFUZZ_ENGINE_CAMPAIGN_QUEUE_H
#define ROLLFUZZ_ENGINE_CAMPAIGN_QUEUE_H

#include "src/records/Folder.h"

#include "llvm/ADT/StringSet.h"

namespace rollfuzz {

class Queue {
public:
  explicit Queue(const CampaignFolder &folder)
      : queue(folder.queue()), corpus(folder.corpus()) {}

  /// Copies the new cases, and removes the copies of those that they replace.
  llvm::Error copyOut();
  /// The same with no delay, so that the corpus does not depend on when the
  /// queue was last looked at. No worker may be writing.
  llvm::Error settle();
  /// Copies the new cases, and then empties the queue. No worker may be
  /// running.
  llvm::Error close();

private:
  const std::string queue, corpus;
  /// By name: the cases that were met whole, and those that the corpus lacked.
  llvm::StringSet<> seen, added;
  /// Added, and since gone from the queue.
  std::vector<std::string> replaced;
};

} // namespace rollfuzz

#endif // ROLLFUZZ_ENGINE_CAMPAIGN_QUEUE_H
