// The parts of signatures. Each says what went wrong, and leaves out what
// differs between two inputs that meet one cause.

#ifndef ROLLFUZZ_PASS_TRACK_NAMES_H
#define ROLLFUZZ_PASS_TRACK_NAMES_H

#include "src/targets/pass/track/Lead.h"

#include "llvm/ADT/StringRef.h"

namespace rollfuzz::passes {

/// The text as one part of a signature.
std::string signaturePart(llvm::StringRef text);

/// The fixed words of a diagnostic, without its op, types, names and numbers.
std::string gistOf(llvm::StringRef message);

/// The qualified name that ends a demangled one, less all that is in brackets.
std::string bareName(llvm::StringRef demangled);

/// A lambda that is inlined into `std::function` shows only as a template
/// argument, which starts with the function that it is written in. Empty for a
/// template that is no library's, whose own code is as likely to be running.
std::string findLambdasHome(llvm::StringRef demangled);

/// A folder or an `applyToOne` that is inlined shows only in the template that
/// calls it. Empty for any other function.
std::string findInlinedEntry(llvm::StringRef demangled);

/// Whether a driver, the pass manager or the interpreter calls it.
bool isEntry(llvm::StringRef function);

/// Whether a bare name is of the C++ library, of LLVM, of a class in MLIR's
/// core, or of what ODS generates.
bool isLibraryName(llvm::StringRef function);

/// The innermost function on the stack that is no library's, from the symbol
/// tables. Empty if there are none, and if it is the pattern, folder or pass
/// itself, which a signature names anyway.
std::string findHelperOn(const Stack &stack);

} // namespace rollfuzz::passes

#endif // ROLLFUZZ_PASS_TRACK_NAMES_H
