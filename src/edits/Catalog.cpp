#include "src/edits/Catalog.h"

#include "src/support/Version.h"

#include "llvm/ADT/STLExtras.h"

using namespace llvm;
using namespace rollfuzz;

/// The last release that the fixes' `Releases` were checked against.
static constexpr int kNewestMlir = 23;

namespace {
struct File {
  StringRef path, text, misfit;
};
} // namespace

static const File kFiles[] = {
#include "src/edits/catalog.inc"
};

static File findFile(const Twine &name) {
  for (const File &file : kFiles)
    if (file.path == ("src/bugs/" + name).str())
      return file;
  return {};
}

ArrayRef<Fix> rollfuzz::allFixes() {
  static const std::vector<Fix> kFixes = [] {
    std::vector<Fix> fixes;
    for (const File &file : kFiles)
      if (file.path.ends_with("/fix")) {
        Fix &fix =
            fixes.emplace_back(Fix{cantFail(parseEdits(file.path, file.text))});
        fix.symptoms = fix.wordsOf("Symptoms");
        fix.symptoms.insert(fix.symptoms.begin(), fix.name);
      }
    return fixes;
  }();
  return kFixes;
}

const Fix *rollfuzz::findFix(StringRef symptom) {
  for (const Fix &fix : allFixes())
    if (is_contained(fix.symptoms, symptom) && !fix.edits.empty())
      return &fix;
  return nullptr;
}

bool rollfuzz::needsNoFix(StringRef name) {
  return !findFix(name) && !findFixFile(name + "/fix").empty();
}

bool rollfuzz::isForThisMlir(const Fix &fix) {
  return is_contained(fix.wordsOf("Releases"),
                      std::to_string(std::min(kMlirVersion, kNewestMlir)));
}

StringRef rollfuzz::findMisfit(const Fix &fix) {
  return findFile(fix.name + "/fix").misfit;
}

StringRef rollfuzz::findFixFile(const Twine &name) {
  return findFile(name).text;
}

void rollfuzz::dropFixed(std::vector<KnownFinding> &known) {
  // By signature, since a user's copy of a finding may have another name.
  StringSet<> fixed;
  for (const KnownFinding &finding : known)
    if (const Fix *fix = findFix(finding.name);
        fix ? findMisfit(*fix).empty() : needsNoFix(finding.name))
      fixed.insert(finding.signature);
  erase_if(known, [&](const KnownFinding &finding) {
    return fixed.contains(finding.signature);
  });
}
