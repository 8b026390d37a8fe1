// The scalars that a type has, and where they lie in memory.
//
// Types of other dialects are known by name, so that no dialect is linked.

#ifndef ROLLFUZZ_SEMANTICS_LAYOUT_H
#define ROLLFUZZ_SEMANTICS_LAYOUT_H

#include "src/semantics/Datum.h"

#include "mlir/IR/BuiltinTypes.h"

#include <unordered_map>

namespace rollfuzz::semantics {

/// The length of every scalable dimension is this many times its least.
inline constexpr int64_t kVectorScale = 2;

struct Leaf {
  static Leaf of(const Scalar &scalar) {
    return {scalar.width(), scalar.format};
  }
  /// Unlike in LLVM, each lane of a vector has bytes of its own.
  uint64_t bytes() const { return llvm::PowerOf2Ceil((width + 7) / 8); }
  Scalar zero() const { return {APInt(width, 0), format}; }
  Scalar poison() const {
    Scalar made = zero();
    made.isPoison = true;
    return made;
  }

  unsigned width;
  Format format = nullptr;
  bool isUnsigned = false, isPointer = false;
  uint64_t offset = 0;
};

struct Layout {
  struct Field {
    const Layout *layout;
    size_t firstLeaf;
    uint64_t offset;
  };

  Lanes poison() const;

  SmallVector<Leaf, 1> leaves;
  /// Of a struct, an array or a vector.
  SmallVector<Field, 0> fields;
  /// Of a vector.
  Shape shape;
  uint64_t size = 0, alignment = 1;
  /// Its fields are all alike.
  bool isArray = false;
  /// Of a pointer whose type says what it points at.
  mlir::Type pointee;
};

class Layouts {
public:
  explicit Layouts(unsigned indexWidth) : indexWidth(indexWidth) {}

  /// For a tensor, that of an element. It stops at a type that it does not
  /// know.
  const Layout &of(mlir::Type type);
  /// For a vector or a memref too, that of an element.
  const Layout &ofElement(mlir::Type type);

  const unsigned indexWidth;

private:
  Layout compute(mlir::Type type);
  Layout computeForDialect(mlir::Type type);

  std::unordered_map<const void *, Layout> known;
};

template <typename Printable>
std::string textOf(Printable printable) {
  std::string text;
  llvm::raw_string_ostream(text) << printable;
  return text;
}

} // namespace rollfuzz::semantics

#endif // ROLLFUZZ_SEMANTICS_LAYOUT_H
