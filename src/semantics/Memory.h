// Bytes at made-up addresses, which memrefs and LLVM's pointers share.

#ifndef ROLLFUZZ_SEMANTICS_MEMORY_H
#define ROLLFUZZ_SEMANTICS_MEMORY_H

#include "src/semantics/Layout.h"

#include <map>

namespace rollfuzz::semantics {

/// An access outside a live block stops the run as undefined.
class Memory {
public:
  /// Where blocks start.
  static constexpr uint64_t kFirst = 1 << 28, kLast = 1 << 29;

  enum class State : uint8_t {
    Unset,
    Set,
    Poison,
    /// Part of a float whose bits may rightly be others.
    Inexact
  };
  enum class Place : uint8_t { Heap, Stack, Global, Constant };
  struct Block {
    uint64_t start;
    std::vector<uint8_t> bytes;
    std::vector<State> states;
    Place place = Place::Heap;
    bool isLive = true;
  };

  /// While one lives, it is undefined for an iteration to touch what another
  /// writes.
  class Races {
  public:
    explicit Races(Memory &memory)
        : memory(memory), outer(std::exchange(memory.races, this)) {}
    Races(const Races &) = delete;
    ~Races() { memory.races = outer; }

    void beginIteration() { ++iteration; }
    /// Iterations may all add to one integer, if none reads it.
    enum Access : uint8_t { Reads = 1, Adds = 2, Writes = Reads | Adds };
    void note(uint64_t address, Access access);

  private:
    struct Touch {
      /// Zero if it is several.
      uint64_t iteration;
      unsigned accesses;
    };
    Memory &memory;
    Races *outer;
    uint64_t iteration = 0;
    llvm::DenseMap<uint64_t, Touch> touches;
  };

  /// Its address fits in 31 bits, and is that of a page.
  Block &allocate(uint64_t size);
  /// The live block that holds those bytes.
  Block &find(uint64_t address, uint64_t size = 0);
  void release(uint64_t address);

  Lanes load(uint64_t address, const Layout &layout);
  Scalar load(uint64_t address, const Leaf &leaf);
  void store(uint64_t address, const Layout &layout, ArrayRef<Scalar> lanes);
  void store(uint64_t address, const Scalar &scalar);
  void copy(uint64_t to, uint64_t from, uint64_t size);

  /// In the source, what was never written is poison. Lowered code may rightly
  /// read it, and mask it out.
  bool isSource = true;
  /// The innermost, or null.
  Races *races = nullptr;
  std::vector<Block> blocks;

private:
  std::map<uint64_t, Scalar> inexact;
};

/// A ranked memref, as its descriptor has it.
struct View {
  static View of(ArrayRef<Scalar> descriptor, const Layout &element);
  /// A new buffer in row-major order.
  static View allocate(Memory &memory, Index sizes, const Layout &element);
  Datum describe(unsigned indexWidth) const;

  /// It stops at an index that is out of bounds.
  uint64_t addressOf(Index index) const;
  bool isRowMajor() const;
  /// Its elements, as a tensor has them.
  Datum read(Memory &memory) const;
  void write(Memory &memory, const Datum &elements) const;
  /// Stops unless the view is one that the type describes.
  void conformTo(mlir::MemRefType type);

  Scalar allocated;
  uint64_t aligned = 0;
  int64_t offset = 0;
  Shape sizes, strides;
  const Layout *element = nullptr;
};

/// These take a memref of any rank. An unranked one points at a descriptor.
View viewIn(const Datum &memref, mlir::Type type, Memory &memory,
            Layouts &layouts);
Datum valueOf(View view, mlir::Type type, Memory &memory, Layouts &layouts);

Shape rowMajorStrides(Index sizes);
/// Those that the type fixes; the others are `ShapedType::kDynamic`.
std::pair<Shape, int64_t> stridesAndOffsetOf(mlir::MemRefType type);

} // namespace rollfuzz::semantics

#endif // ROLLFUZZ_SEMANTICS_MEMORY_H
