// The progress line on standard error: rewritten in place on a terminal, and
// printed every ten seconds elsewhere.

#ifndef ROLLFUZZ_ENGINE_CAMPAIGN_PROGRESS_H
#define ROLLFUZZ_ENGINE_CAMPAIGN_PROGRESS_H

#include "src/records/Summary.h"

#include "llvm/ADT/Twine.h"

namespace rollfuzz {

class Progress {
public:
  void show(const Summary &summary, bool isLast);
  /// `seconds` is the time since the work began.
  void show(std::string line, double seconds, bool isLast);
  void say(const llvm::Twine &message);
  /// Makes way for other output.
  void clear();

private:
  double nextSeconds = 0;
};

} // namespace rollfuzz

#endif // ROLLFUZZ_ENGINE_CAMPAIGN_PROGRESS_H
