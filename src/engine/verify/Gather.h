#ifndef ROLLFUZZ_ENGINE_VERIFY_GATHER_H
#define ROLLFUZZ_ENGINE_VERIFY_GATHER_H

#include "src/protocol/Json.h"
#include "src/support/ChildProcess.h"
#include "src/support/ExitStatus.h"
#include "src/support/Files.h"

#include "llvm/Support/Threading.h"

#include <list>

namespace rollfuzz {

/// Calls `work` for each index, in a copy of this process for each core, and
/// gives what each copy has put in its `Harvest`.
template <typename Harvest>
std::vector<Harvest> gather(size_t count,
                            llvm::function_ref<void(size_t, Harvest &)> work) {
  size_t jobs = llvm::hardware_concurrency().compute_thread_count();
  std::list<ChildProcess> children;
  for (size_t job = 0; job < std::min(jobs, count); ++job)
    children.emplace_back([&] {
      Harvest harvest;
      for (size_t index = job; index < count; index += jobs)
        work(index, harvest);
      ChildProcess::send(encodeLine(std::move(harvest)));
    });
  std::vector<Harvest> harvests;
  for (ChildProcess &child : children)
    if (!decodeLine(child.wait().result, harvests.emplace_back()))
      orExit(makeError("the comparison ended early"));
  return harvests;
}

} // namespace rollfuzz

#endif // ROLLFUZZ_ENGINE_VERIFY_GATHER_H
