#include "src/records/BuiltInKnown.h"

#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/Path.h"

using namespace llvm;
using namespace rollfuzz;

/// Each header line, after its file's name and a colon.
static constexpr StringLiteral kHeaders =
#include "corpus/known_headers.inc"
    ;

std::vector<KnownFinding> rollfuzz::builtInKnownFindings() {
  std::vector<KnownFinding> known;
  for (StringRef line : split(kHeaders, '\n')) {
    auto [path, header] = line.split(':');
    if (std::optional<KnownFinding> finding = parseKnownHeader(header)) {
      finding->name = sys::path::stem(path).str();
      known.push_back(*finding);
    }
  }
  return known;
}
