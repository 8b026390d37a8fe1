// When a pattern splits or drops a function's argument or result, the later
// ones move, and their attributes must move with them. The verifier cannot
// tell.
//
// An argument is followed through the driver's mapping. A result, or an
// argument of a declaration, is followed only if its type is kept.

#ifndef ROLLFUZZ_PASS_TRACK_ARGUMENTATTRIBUTES_H
#define ROLLFUZZ_PASS_TRACK_ARGUMENTATTRIBUTES_H

#include "src/driver/probe/Probe.h"
#include "src/targets/pass/track/Journal.h"

#include "mlir/IR/BuiltinAttributes.h"

namespace rollfuzz::passes {

class ArgumentAttributes {
public:
  explicit ArgumentAttributes(Journal &journal) : journal(journal) {}

  /// These are for attempts, and nest as those do.
  void patternBegins(mlir::Operation *op);
  void patternEnds(bool succeeded, int attempt, Driver driver);

  /// Reports what is still misplaced, since the pass might have mended it.
  void passSucceeded();
  void forget() { misplaced.clear(); }

private:
  /// A function's arguments, or its results.
  struct Side {
    llvm::SmallVector<mlir::Type> types;
    mlir::ArrayAttr attributes;
  };
  struct Function {
    Side arguments, results;
    /// The arguments of its body, if it has one.
    llvm::SmallVector<Address> values;
  };
  struct Misplaced {
    Serial function;
    bool isOfResults;
    mlir::ArrayAttr attributes;
    int attempt;
    std::string detail;
  };
  using Positions = llvm::SmallVector<unsigned, 2>;

  static std::optional<Function> read(mlir::Operation *op);
  static Positions followType(const Side &before, const Side &after,
                              unsigned index);
  static std::string
  findMisplaced(const Side &before, const Side &after, llvm::StringRef noun,
                llvm::function_ref<std::optional<Positions>(unsigned)> follow);

  Journal &journal;
  /// For each pattern that is running; empty unless it has attributes to keep.
  std::vector<std::optional<Function>> open;
  std::vector<Misplaced> misplaced;
};

} // namespace rollfuzz::passes

#endif // ROLLFUZZ_PASS_TRACK_ARGUMENTATTRIBUTES_H
