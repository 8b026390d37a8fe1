#include "src/targets/conversion/export/Helpers.h"

#include "llvm/ADT/STLExtras.h"
#include "llvm/ADT/StringExtras.h"

using namespace llvm;
using namespace rollfuzz;

static constexpr StringLiteral kHelpers =
#include "src/targets/conversion/export/helpers.text"
    ;
static constexpr StringLiteral kAllocatorHooks =
#include "src/targets/conversion/export/hooks.text"
    ;

/// Each part starts with a line `//@ TEXT...`, and is needed if the code after
/// it holds one of those texts.
static std::string selectParts(StringRef library, StringRef code) {
  SmallVector<StringRef> parts;
  library.split(parts, "//@ ", -1, /*KeepEmpty=*/false);
  std::string selected;
  for (StringRef part : reverse(parts)) {
    auto [triggers, text] = part.split('\n');
    if (any_of(split(triggers, ' '), [&](StringRef trigger) {
          return code.contains(trigger) ||
                 StringRef(selected).contains(trigger);
        }))
      selected.insert(0, text.str());
  }
  return selected;
}

std::string exporter::helpersFor(StringRef code) {
  return selectParts(kHelpers, code);
}

std::string exporter::allocatorHooksFor(StringRef code) {
  return selectParts(kAllocatorHooks, code);
}
