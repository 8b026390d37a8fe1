// What the generators of payload and of scripts share.

#ifndef ROLLFUZZ_TRANSFORM_WRITER_H
#define ROLLFUZZ_TRANSFORM_WRITER_H

#include "src/support/Random.h"
#include "src/targets/transform/Outline.h"

#include "llvm/ADT/ArrayRef.h"
#include "llvm/ADT/STLExtras.h"
#include "llvm/ADT/Twine.h"

namespace rollfuzz::handles {

/// Writes statements at one place in a case.
struct Writer {
  Random &random;
  int nextNumber;
  /// What a statement here may use, the latest last.
  Names visible;
  Lines lines;

  void add(const llvm::Twine &line) { lines.push_back(line.str()); }
  std::string number() { return std::to_string(nextNumber++); }
  std::string fresh(char letter) { return std::string{'%', letter} + number(); }

  /// A visible name with one of these letters, or none. It favours late ones.
  std::string pick(llvm::StringRef letters) {
    std::vector<const std::string *> fit;
    for (const std::string &name : llvm::reverse(visible))
      if (name.size() > 1 && name[0] == '%' && letters.contains(name[1]))
        fit.push_back(&name);
    if (fit.empty())
      return "";
    return random.percent(40) ? *fit[random.small(fit.size() - 1)]
                              : *random.oneOf(fit);
  }

  /// Adds `%name = op`, and makes the name visible.
  std::string define(char letter, const llvm::Twine &op) {
    std::string name = fresh(letter);
    add(name + " = " + op);
    visible.push_back(name);
    return name;
  }
};

} // namespace rollfuzz::handles

#endif // ROLLFUZZ_TRANSFORM_WRITER_H
