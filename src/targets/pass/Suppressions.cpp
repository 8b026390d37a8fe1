#include "src/targets/pass/Suppressions.h"

#include "src/support/Files.h"

#include "llvm/ADT/STLExtras.h"
#include "llvm/ADT/StringExtras.h"

using namespace llvm;
using namespace rollfuzz;
using namespace rollfuzz::passes;

Expected<Suppressions> Suppressions::load(ArrayRef<std::string> files) {
  Suppressions loaded;
  for (const std::string &file : files) {
    if (Error error = readFile(file).moveInto(loaded.texts.emplace_back()))
      return std::move(error);
    StringRef text = loaded.texts.back();
    text.consume_front("\xEF\xBB\xBF");
    size_t number = 0;
    for (StringRef line : split(text, '\n')) {
      std::string place = file + ":" + utostr(++number) + ": ";
      line = line.split('#').first.trim();
      if (line.empty())
        continue;
      if (any_of(line, isSpace))
        return makeError(place + "expected one signature, which has no spaces");
      Expected<GlobPattern> glob = GlobPattern::create(line);
      if (!glob)
        return makeError(place + toString(glob.takeError()));
      loaded.globs.push_back(std::move(*glob));
    }
  }
  return loaded;
}

bool Suppressions::covers(StringRef signature) const {
  // The oracle's name alone is no signature.
  for (; signature.contains('/'); signature = signature.rsplit('/').first)
    if (any_of(globs,
               [&](const GlobPattern &glob) { return glob.match(signature); }))
      return true;
  return false;
}
