// An interpreter for MLIR, written from the documentation of its ops, and never
// from their folders or lowerings. It knows ops by name, and links no dialect.

#ifndef ROLLFUZZ_SEMANTICS_MACHINE_H
#define ROLLFUZZ_SEMANTICS_MACHINE_H

#include "src/semantics/Memory.h"
#include "src/semantics/Scalars.h"

#include "mlir/IR/Operation.h"

#include <deque>

namespace rollfuzz::semantics {

class Step;
using Data = SmallVector<Datum, 4>;
using Meaning = void (*)(Step &);

class OpTable {
public:
  static const OpTable &get();
  /// `names` are separated by spaces.
  void define(StringRef names, Meaning meaning);

  llvm::StringMap<Meaning> ops;
};

/// What is worked out once for each op.
struct Decoded {
  /// Null for a terminator that ends its region.
  Meaning meaning = nullptr;
  const ScalarOp *scalar = nullptr;
  /// With its properties.
  mlir::DictionaryAttr attributes;
  Flags flags;
};

/// What `Machine::convert` may find no meaning for.
inline constexpr const char *kNoConvention =
    "a change of type that changes the bits";

/// Runs the functions of one module. Whatever ends a run early throws `Stop`.
class Machine {
public:
  /// The source is run strictly, so that all which may rightly differ is
  /// marked. Lowered code is run as one real machine might run it.
  Machine(Layouts &layouts, bool isSource)
      : layouts(layouts), isSource(isSource) {}

  /// Forgets the last run.
  void reset(const Memory &initial, uint64_t mostSteps);
  Data call(mlir::Operation *function, ArrayRef<Datum> arguments);
  /// Gives the operands of the terminator that ends it.
  Data run(mlir::Region &region, ArrayRef<Datum> arguments);
  /// The same, and then frees what it has allocated on the stack.
  Data runInScope(mlir::Region &region, ArrayRef<Datum> arguments);
  void execute(mlir::Operation *op);

  Datum &operator[](mlir::Value value) {
    return frames[depth][value.getAsOpaquePointer()];
  }
  const Decoded &decode(mlir::Operation *op);
  /// The value of an enum, or its flags, as it is printed.
  StringRef wordIn(mlir::Attribute attribute);
  void spend(uint64_t work);

  /// The result has the type of the first operand, unless `to` is given.
  Scalar compute(StringRef op, ArrayRef<Scalar> in, Flags flags = {},
                 std::optional<Leaf> to = std::nullopt) const;
  /// What a value holds before anything is written to it.
  Lanes unset(const Layout &layout) const;
  Datum constant(mlir::Attribute value, mlir::Type type);
  /// Takes the lanes of `from` in order, as values of other types.
  Data regroup(ArrayRef<Datum> from, mlir::TypeRange types);
  /// What stands for the values once a conversion has changed their types. It
  /// stops unless there is a convention for that.
  Data convert(ArrayRef<Datum> values, mlir::TypeRange from,
               mlir::TypeRange to);

  Layouts &layouts;
  const bool isSource;
  Memory memory;
  uint64_t steps = 0;
  /// Whether any op of this run gave poison, or had its meaning from its
  /// folder.
  bool madePoison = false, usedFolder = false;
  /// The op that was begun last.
  mlir::Operation *current = nullptr;
  /// The numbers that this run has printed.
  Lanes printed;
  /// An integer may be held in a wider one, as SPIR-V's lowerings do.
  bool widensIntegers = false;
  /// If set, it is called after each op.
  std::function<void(const Step &)> watch;

  // What an op tells those around or inside it.

  std::optional<unsigned> successor;
  /// The mask of the `vector.mask` around the op.
  const Datum *mask = nullptr;
  /// Where the innermost linalg op is in its loops.
  Index loopIndex;
  /// The order of float additions and multiplications is open.
  bool reassociates = false;
  llvm::DenseMap<mlir::Operation *, Datum> globals;

private:
  uint64_t mostSteps = 0;
  size_t depth = 0;
  std::deque<std::unordered_map<const void *, Datum>> frames{1};
  std::unordered_map<mlir::Operation *, Decoded> decoded;
  std::unordered_map<const void *, std::string> words;
};

/// One execution of one op.
class Step {
public:
  StringRef name() const { return op->getName().getStringRef(); }
  mlir::Type type(unsigned result = 0) const {
    return op->getResult(result).getType();
  }
  mlir::Type typeIn(unsigned operand) const {
    return op->getOperand(operand).getType();
  }
  const Layout &layout() const { return machine.layouts.of(type()); }

  const Datum &in(unsigned operand) const {
    return machine[op->getOperand(operand)];
  }
  Data all(mlir::ValueRange values) const;
  mlir::OperandRange from(unsigned first) const {
    return op->getOperands().drop_front(first);
  }
  /// One group of operands, by `operandSegmentSizes`.
  mlir::OperandRange segment(unsigned group) const;
  int64_t number(unsigned operand) const {
    return numberIn(in(operand).lanes[0]);
  }
  Shape numbers(mlir::ValueRange values) const;
  /// `fixed`, with each dynamic entry taken from `values`.
  Shape mixed(Index fixed, mlir::ValueRange values) const;
  View view(unsigned operand) const;

  bool has(StringRef name) const { return info.attributes.contains(name); }
  template <typename Kind = mlir::Attribute>
  Kind attribute(StringRef name) const {
    auto found = llvm::dyn_cast_or_null<Kind>(info.attributes.get(name));
    if (!found)
      unknown("this form of " + this->name());
    return found;
  }
  int64_t integer(StringRef name) const;
  Shape list(StringRef name) const;
  /// Empty if there is no such attribute.
  StringRef word(StringRef name) const;

  /// It stops if the value does not fit the result's type.
  void set(Datum value, unsigned result = 0) const;
  void setAll(Data values) const;
  void setNumber(int64_t number, unsigned result = 0) const;
  void setView(View view, unsigned result = 0) const;
  Data run(unsigned region, ArrayRef<Datum> arguments = {}) const {
    return machine.run(op->getRegion(region), arguments);
  }

  Machine &machine;
  mlir::Operation *op;
  const Decoded &info;
};

/// The elements of a memref, or of a copy of any other value.
class Elements {
public:
  Elements(Machine &machine, mlir::Value value);

  Index shape() const { return view ? view->sizes : copy.shape; }
  Lanes read(Index at) const;
  void write(Index at, ArrayRef<Scalar> element);

  std::optional<View> view;
  Datum copy;

private:
  Memory &memory;
};

Shape listIn(mlir::Attribute attribute);
/// Whether a value of one type can stand for one of the other, lane by lane.
bool haveSameLanes(mlir::TypeRange left, mlir::TypeRange right,
                   Layouts &layouts);

/// The meaning of every op in the scalar table.
void applyElementwise(Step &step);
void applyElementwise(Step &step, const ScalarOp &scalar, ArrayRef<Datum> in);
/// The meaning of an op that the interpreter does not know.
void applyFolder(Step &step);
/// False unless it is one of the functions with which MLIR's runner prints.
bool callPrinter(Step &step, StringRef name);
/// A function of a runtime library that lowered code calls.
void callLibrary(Step &step, StringRef name);
/// By its name in C, or in a GPU's library. Null if there is none.
const ScalarOp *findMathFunction(StringRef name);
/// A file of the MLIR under test.
std::string inMlirPrefix(StringRef path);
void reinterpretBits(Step &step);
/// Sets the result to the address of a new variable, and gives that.
uint64_t allocateVariable(Step &step, const Layout &layout,
                          Memory::Place place = Memory::Place::Stack);

/// Visits the counters of each iteration. It stops if two iterations race.
void forEachInParallel(Step &step, Index lower, Index upper, Index strides,
                       function_ref<void(ArrayRef<Datum>)> visit);
Shape applyMap(mlir::AffineMap map, Index operands, unsigned width = 64);
/// The name of the scalar op for an `arith::AtomicRMWKind`; empty to assign.
StringRef atomicKind(int64_t kind);
/// Folds `terms` with the op that a `vector::CombiningKind` names.
Scalar reduce(Machine &machine, StringRef kind, ArrayRef<Scalar> terms,
              Flags flags = {});
/// As `vector.load` and `vector.store` do.
void loadVector(Step &step, Index start);
void storeVector(Step &step, Index start);
/// True if there is no mask.
bool isEnabled(const Datum *mask, Index at);
void setReshaped(Step &step, Datum value, Index shape);
Datum padded(const Datum &source, Index low, Index high,
             function_ref<Lanes(Index)> paddingAt);
/// The same, with the meaning of one of tosa's elementwise ops.
Scalar foldWithTosaOp(Step &step, StringRef op, ArrayRef<Scalar> terms);
Shape tosaShapeIn(Step &step, unsigned operand);
Datum transposed(const Datum &source, Index permutation);
Datum concatenated(ArrayRef<Datum> parts, size_t dim);
Datum sliceOf(const Datum &source, Index offsets, Index sizes, Index strides);
void insertSlice(Datum &whole, Datum part, Index offsets, Index sizes,
                 Index strides);

void defineControlOps(OpTable &table);
void defineAffineOps(OpTable &table);
void defineMemRefOps(OpTable &table);
void defineVectorOps(OpTable &table);
void defineVectorMemoryOps(OpTable &table);
void defineTensorOps(OpTable &table);
void defineTosaOps(OpTable &table);
void defineTosaWindowOps(OpTable &table);
void defineLlvmOps(OpTable &table);
void defineOpenMpOps(OpTable &table);
void defineSpirvOps(OpTable &table);
void defineEmitCOps(OpTable &table);
void definePrintingOps(OpTable &table);
/// Null unless the op is one of linalg's structured ones.
Meaning findLinalgMeaning(mlir::Operation *op);

} // namespace rollfuzz::semantics

#endif // ROLLFUZZ_SEMANTICS_MACHINE_H
