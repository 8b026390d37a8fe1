// Writes down all that a user of the driver can observe in one run, so that two
// builds of the driver can be compared with no model of what is right.
//
// No line has an address, or a number that counts the driver's own casts: one
// of those is described by its inputs. It leaves out the order of use lists.

#ifndef ROLLFUZZ_CONVERSION_RUN_TRANSCRIPT_H
#define ROLLFUZZ_CONVERSION_RUN_TRANSCRIPT_H

#include "src/protocol/Behaviour.h"
#include "src/targets/conversion/actions/Bindings.h"

namespace rollfuzz {

class Transcript {
public:
  /// With no `lines`, nothing is written.
  Transcript(const Bindings &bound, std::vector<std::string> *lines)
      : bound(bound), lines(lines) {}

  /// Adds a line for each of the text's. `text` is called only if that is kept.
  void add(Observable aspect, llvm::function_ref<std::string()> text) {
    if (lines)
      addLines(aspect, text());
  }

  // These take null and freed objects too.

  std::string describe(mlir::Operation *op) const;
  std::string describe(mlir::Block *block) const;
  std::string describe(mlir::ValueRange values, int depth = 0) const;

  /// With its place and its notes.
  static std::string describe(mlir::Diagnostic &diagnostic);
  /// In the generic form, with locations.
  static std::string print(mlir::Operation *root);

private:
  void addLines(Observable aspect, llvm::StringRef text);

  const Bindings &bound;
  std::vector<std::string> *lines;
};

} // namespace rollfuzz

#endif // ROLLFUZZ_CONVERSION_RUN_TRANSCRIPT_H
