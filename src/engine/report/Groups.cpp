#include "src/engine/report/Groups.h"

#include "llvm/ADT/IntEqClasses.h"

using namespace llvm;
using namespace rollfuzz;

/// One that waits on another never stands for its group.
static bool comesFirst(const MergedFinding *a, const MergedFinding *b) {
  return std::tuple(!a->waitsOn.empty(), a->known, b->severity,
                    StringRef(a->signature)) <
         std::tuple(!b->waitsOn.empty(), b->known, a->severity,
                    StringRef(b->signature));
}

std::vector<MergedFinding>
rollfuzz::groupByCause(std::vector<MergedFinding> findings) {
  auto sorted = to_vector_of<MergedFinding *>(make_pointer_range(findings));
  sort(sorted, comesFirst);
  IntEqClasses causes(sorted.size());
  StringMap<unsigned> bySignature, byClue;
  for (auto [place, finding] : enumerate(sorted))
    bySignature[finding->signature] = place;
  for (auto [place, finding] : enumerate(sorted)) {
    if (!finding->waitsOn.empty())
      causes.join(place, bySignature.lookup(finding->waitsOn));
    else if (!finding->known)
      for (const std::string &subject : finding->subjects)
        for (const std::string &clue : finding->clues)
          causes.join(
              place,
              byClue.try_emplace((Twine(subject) + "\n" + clue).str(), place)
                  .first->second);
  }
  // This numbers the classes in the order of their first members.
  causes.compress();
  std::vector<MergedFinding> groups;
  for (auto [place, finding] : enumerate(sorted))
    (causes[place] == groups.size() ? groups : groups[causes[place]].symptoms)
        .push_back(std::move(*finding));
  return groups;
}
