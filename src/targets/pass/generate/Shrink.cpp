#include "src/targets/pass/generate/Shrink.h"

#include "src/oracle/Traps.h"
#include "src/protocol/Json.h"
#include "src/targets/pass/generate/Cuts.h"
#include "src/targets/pass/run/Helper.h"
#include "src/targets/pass/run/Text.h"

#include "llvm/Support/xxhash.h"

#include <unordered_set>

using namespace mlir;
using namespace rollfuzz;
using namespace rollfuzz::passes;

namespace {
struct Order {
  bool addsModule;
  size_t kind;
  Window window;
  std::string text;
  auto fields() {
    return std::tie(addsModule, kind, window.start, window.length, text);
  }
};

struct Version {
  /// Empty if the IR does not verify.
  std::string text;
  /// For each kind of cut.
  std::vector<size_t> places;
  auto fields() { return std::tie(text, places); }
};
} // namespace

/// It runs in the helper, since a verifier may crash on what a cut leaves.
static std::string serveCut(StringRef request) {
  Order order{};
  decodeLine(request, order);
  Version version;
  std::unique_ptr<MLIRContext> fresh = makeContextIfResourcesIn(order.text);
  if (std::optional<OwnedIR> root = llvm::expectedToOptional(
          parseIR(order.text, "case", fresh ? *fresh : sharedContext(),
                  order.addsModule))) {
    cut(root->get(), order.kind, order.window);
    version.text = printIfValid(root->get());
    for (size_t kind = 0; !version.text.empty() && kind < countKindsOfCut();
         ++kind)
      version.places.push_back(cut(root->get(), kind, {}));
  }
  return encodeLine(std::move(version));
}

namespace {
struct Shrinker {
  bool addsModule;
  function_ref<bool(StringRef)> isInteresting;
  std::chrono::steady_clock::time_point deadline;
  Version best;
  std::unordered_set<uint64_t> tried;

  bool isTimeUp() const { return std::chrono::steady_clock::now() >= deadline; }

  bool tryCut(size_t kind, Window window) {
    std::string request =
        encodeLine(Order{addsModule, kind, window, best.text});
    if (isTimeUp() || !tried.insert(llvm::xxh3_64bits(request)).second)
      return false;
    Version next;
    decodeLine(askHelper(serveCut, request, kBlockedSeconds).value_or(""),
               next);
    if (next.text.empty() ||
        !tried.insert(llvm::xxh3_64bits(next.text)).second ||
        !isInteresting(next.text))
      return false;
    best = std::move(next);
    return true;
  }

  /// Going backwards keeps the numbers of the places that are still to come.
  bool tryEachPart(size_t kind, size_t parts) {
    size_t length = (best.places[kind] + parts - 1) / parts;
    bool hasCut = false;
    for (size_t end = best.places[kind]; end > 0 && !isTimeUp();) {
      size_t start = end - std::min(end, length);
      hasCut |= tryCut(kind, {start, end - start});
      end = std::min(start, best.places[kind]);
    }
    return hasCut;
  }

  /// The parts get finer while nothing can be cut, and coarser when it can.
  bool sweep() {
    bool hasCut = false;
    for (size_t parts = 1;
         !isTimeUp() && parts / 2 < *llvm::max_element(best.places);) {
      bool hasCutNow = false;
      for (size_t kind = 0; kind < best.places.size(); ++kind)
        if (parts / 2 < best.places[kind])
          hasCutNow |= tryEachPart(kind, parts);
      hasCut |= hasCutNow;
      parts = hasCutNow ? std::max<size_t>(2, parts / 2) : parts * 2;
    }
    return hasCut;
  }
};
} // namespace

std::string passes::shrinkIR(StringRef text, bool addsModule,
                             function_ref<bool(StringRef)> isInteresting,
                             std::chrono::steady_clock::time_point deadline) {
  Shrinker shrinker{addsModule, isInteresting, deadline, {text.str()}};
  // A cut of nothing only prints the IR, and counts its places.
  if (shrinker.tryCut(0, {}))
    while (shrinker.sweep()) {
    }
  return shrinker.best.text;
}
