// Plain data as C++ text.

#ifndef ROLLFUZZ_CONVERSION_EXPORT_SPELLING_H
#define ROLLFUZZ_CONVERSION_EXPORT_SPELLING_H

#include "src/targets/conversion/case/Case.h"

#include "llvm/ADT/STLExtras.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/raw_ostream.h"

namespace rollfuzz::exporter {

/// `{a, b}`, with each item as `spell` gives it.
template <typename Range, typename Spell>
std::string braced(const Range &items, Spell spell) {
  std::string text;
  for (const auto &item : items)
    text += (text.empty() ? "" : ", ") + spell(item);
  return "{" + text + "}";
}

std::string stringLiteral(llvm::StringRef text);
std::string opLiteral(OpKind kind);
std::string locationLiteral(int location);

/// These use the `Builder` that is named `builder`.
std::string typeExpression(TypeKind type, llvm::StringRef builder);
std::string typeList(llvm::ArrayRef<TypeKind> types, llvm::StringRef builder);

/// One `//` comment line. No text can end it early or continue it.
std::string commentLine(llvm::StringRef text);

/// Breaks long lines of code where it can. Comments and literals stay whole.
std::string wrapCode(llvm::StringRef code);

} // namespace rollfuzz::exporter

#endif // ROLLFUZZ_CONVERSION_EXPORT_SPELLING_H
