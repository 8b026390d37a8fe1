// The arguments that a function is tried on. They depend only on the function,
// so that a case replays.

#ifndef ROLLFUZZ_SEMANTICS_ARGUMENTS_H
#define ROLLFUZZ_SEMANTICS_ARGUMENTS_H

#include "src/semantics/Machine.h"
#include "src/support/Random.h"

namespace rollfuzz::semantics {

struct Trial {
  Data arguments;
  /// What the memrefs among them hold. No two overlap.
  Memory memory;
};

class ArgumentDrawer {
public:
  /// Numbers near the constants in `function` are favoured.
  ArgumentDrawer(mlir::Operation *function, Layouts &layouts);

  /// It stops at a type that it cannot make a value of.
  Trial draw(unsigned number);

private:
  Datum drawValue(mlir::Type type, Memory &memory);
  Lanes drawLanes(const Layout &element, int64_t count, bool isPosition);
  Shape drawShape(mlir::ShapedType type);
  Datum drawMemRef(mlir::MemRefType type, Memory &memory);

  mlir::TypeRange types;
  Layouts &layouts;
  Lanes constants;
  /// Its integers may well be positions or counts, which must be small.
  bool hasShapes = false;
  int64_t longestVector = 1;

  // Of one trial.
  Random random{0};
  unsigned trialNumber = 0;
  int percentEdges = 0;
  int64_t commonSize = 0;
  Lanes drawn;
};

/// One of the values at which code is likeliest to go wrong.
Scalar drawEdge(const Leaf &leaf, Random &random);

} // namespace rollfuzz::semantics

#endif // ROLLFUZZ_SEMANTICS_ARGUMENTS_H
