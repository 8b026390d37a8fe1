// The ops of memref.

#include "src/semantics/Machine.h"

#include "mlir/IR/SymbolTable.h"
#include "llvm/Config/llvm-config.h"
#include "llvm/Support/SaveAndRestore.h"

using namespace mlir;

namespace rollfuzz::semantics {

StringRef atomicKind(int64_t kind) {
  constexpr std::array kOps{
      "arith.addf",     "arith.addi",    "arith.andi",  "",
      "arith.maximumf", "arith.maxnumf", "arith.maxsi", "arith.maxui",
      "arith.minimumf", "arith.minnumf", "arith.minsi", "arith.minui",
      "arith.mulf",     "arith.muli",    "arith.ori",   "arith.xori"};
  // Older versions number them otherwise.
  if (LLVM_VERSION_MAJOR < 22 || kind >= static_cast<int64_t>(kOps.size()))
    unknown("this kind of atomic update");
  return kOps[kind];
}

static View allocateView(Step &step, Index sizes, Memory::Place place) {
  if (!cast<MemRefType>(step.type()).getLayout().isIdentity())
    unknown("an allocation with a layout");
  View view = View::allocate(step.machine.memory, sizes,
                             step.machine.layouts.ofElement(step.type()));
  step.machine.memory.blocks.back().place = place;
  step.machine.spend(countOf(sizes) / 8);
  return view;
}

static Index fixedSizes(Step &step) {
  auto ranked = dyn_cast<MemRefType>(step.type());
  if (!ranked)
    unknown("an unranked memref");
  return ranked.getShape();
}

template <Memory::Place Where>
static void allocateMemRef(Step &step) {
  step.setView(
      allocateView(step, step.mixed(fixedSizes(step), step.from(0)), Where));
}

static void getGlobal(Step &step) {
  Machine &machine = step.machine;
  Operation *global = SymbolTable::lookupNearestSymbolFrom(
      step.op, step.attribute<SymbolRefAttr>("name"));
  if (!global || !global->hasAttr("initial_value"))
    unknown("an outside global");
  if (!machine.globals.contains(global)) {
    View view = allocateView(step, fixedSizes(step), Memory::Place::Global);
    if (auto initial = global->getAttrOfType<ElementsAttr>("initial_value"))
      view.write(machine.memory, machine.constant(initial, initial.getType()));
    if (global->hasAttr("constant"))
      machine.memory.blocks.back().place = Memory::Place::Constant;
    machine.globals[global] = view.describe(machine.layouts.indexWidth);
  }
  step.set(machine.globals[global]);
}

static void copyView(Step &step, const View &from, const View &to) {
  step.machine.spend(countOf(from.sizes));
  to.write(step.machine.memory, from.read(step.machine.memory));
}

static void subview(Step &step) {
  View source = step.view(0), made = source;
  Shape offsets = step.mixed(step.list("static_offsets"), step.segment(1)),
        sizes = step.mixed(step.list("static_sizes"), step.segment(2)),
        strides = step.mixed(step.list("static_strides"), step.segment(3));
  Shape fixed = step.list("static_sizes");
  Index kept = fixedSizes(step);
  made.sizes.clear();
  made.strides.clear();
  for (size_t dim = 0; dim < sizes.size(); ++dim) {
    int64_t last =
        plus(offsets[dim], times(plus(sizes[dim], -1), strides[dim]));
    presume(sizes[dim] >= 0 && isInside(offsets[dim], source.sizes[dim]) &&
                (sizes[dim] == 0 || isInside(last, source.sizes[dim])),
            "a subview is out of bounds");
    made.offset = plus(made.offset, times(offsets[dim], source.strides[dim]));
    // Which of several dimensions of size 1 is dropped changes no address.
    size_t next = made.sizes.size();
    if (fixed[dim] == 1 && (next == kept.size() || kept[next] != 1))
      continue;
    made.sizes.push_back(sizes[dim]);
    made.strides.push_back(times(strides[dim], source.strides[dim]));
  }
  step.setView(made);
}

static void collapseMemRef(Step &step) {
  View source = step.view(0), made = source;
  made.sizes.clear();
  made.strides.clear();
  for (Attribute group : step.attribute<ArrayAttr>("reassociation")) {
    int64_t size = 1, stride = 1;
    bool hasStride = false;
    Shape dims = listIn(group);
    for (int64_t dim : llvm::reverse(dims)) {
      // Only a size that is known to be 1 is sure to be passed over.
      if (cast<MemRefType>(step.typeIn(0)).getDimSize(dim) == 1)
        continue;
      if (!std::exchange(hasStride, true))
        stride = source.strides[dim];
      presume(source.strides[dim] == times(stride, size),
              "what is collapsed is not contiguous");
      size = times(size, source.sizes[dim]);
    }
    made.sizes.push_back(size);
    made.strides.push_back(stride);
  }
  step.setView(made);
}

static void expandMemRef(Step &step) {
  View source = step.view(0), made = source;
  made.sizes = step.mixed(step.list("static_output_shape"), step.from(1));
  made.strides.assign(made.sizes.size(), 1);
  for (auto [from, group] :
       llvm::enumerate(step.attribute<ArrayAttr>("reassociation"))) {
    int64_t size = 1;
    Shape dims = listIn(group);
    for (int64_t dim : llvm::reverse(dims)) {
      made.strides[dim] = times(source.strides[from], size);
      size = times(size, made.sizes[dim]);
    }
    presume(size == source.sizes[from], "two shapes differ");
  }
  presume(countOf(made.sizes) > 0, "an empty memref is expanded");
  step.setView(made);
}

static void reinterpretMemRef(Step &step) {
  View made = step.view(0);
  made.offset = step.mixed(step.list("static_offsets"), step.segment(1))[0];
  made.sizes = step.mixed(step.list("static_sizes"), step.segment(2));
  made.strides = step.mixed(step.list("static_strides"), step.segment(3));
  step.setView(made);
}

static void extractMetadata(Step &step) {
  View view = step.view(0), base = view;
  base.offset = 0;
  base.sizes = base.strides = {};
  step.setView(base);
  step.setNumber(view.offset, 1);
  size_t rank = view.sizes.size();
  for (size_t dim = 0; dim < rank; ++dim) {
    step.setNumber(view.sizes[dim], 2 + dim);
    step.setNumber(view.strides[dim], 2 + rank + dim);
    // A stride that reaches no element may be any.
    if (view.sizes[dim] == 1 || llvm::is_contained(view.sizes, 0))
      step.machine[step.op->getResult(2 + rank + dim)].lanes[0].isPoison =
          step.machine.isSource;
  }
}

static void defineViewOps(OpTable &table) {
  table.define("memref.cast memref.memory_space_cast",
               [](Step &step) { step.setView(step.view(0)); });
  table.define("memref.subview", subview);
  table.define("memref.collapse_shape", collapseMemRef);
  table.define("memref.expand_shape", expandMemRef);
  table.define("memref.reinterpret_cast", reinterpretMemRef);
  table.define("memref.extract_strided_metadata", extractMetadata);
  table.define("memref.transpose", [](Step &step) {
    AffineMap map = step.attribute<AffineMapAttr>("permutation").getValue();
    View made = step.view(0);
    made.sizes = applyMap(map, made.sizes);
    made.strides = applyMap(map, made.strides);
    step.setView(made);
  });
  table.define("memref.reshape", [](Step &step) {
    View made = step.view(0);
    int64_t count = countOf(made.sizes);
    presume(made.isRowMajor(), "what is reshaped is not contiguous");
    made.sizes.clear();
    for (const Scalar &size : step.view(1).read(step.machine.memory).lanes)
      made.sizes.push_back(numberIn(size));
    presume(countOf(made.sizes) == count, "two shapes differ");
    made.strides = rowMajorStrides(made.sizes);
    step.setView(made);
  });
  table.define("memref.view", [](Step &step) {
    View made = step.view(0);
    int64_t shift = step.number(1), room = made.sizes[0];
    const Layout &element = step.machine.layouts.ofElement(step.type());
    made.sizes = step.mixed(fixedSizes(step), step.from(2));
    presume(shift >= 0 && shift % element.alignment == 0 &&
                plus(shift, countOf(made.sizes) * element.size) <= room,
            "a view is out of bounds, or not aligned");
    made.aligned += shift;
    made.strides = rowMajorStrides(made.sizes);
    step.setView(made);
  });
  table.define("memref.assume_alignment memref.distinct_objects",
               [](Step &step) { step.setAll(step.all(step.from(0))); });
  table.define("memref.extract_aligned_pointer_as_index", [](Step &step) {
    Scalar address =
        whole(step.view(0).aligned, step.machine.layouts.indexWidth);
    address.isPoison = step.machine.isSource;
    step.set(address);
  });
  table.define("memref.rank",
               [](Step &step) { step.setNumber(step.view(0).sizes.size()); });
  table.define("memref.dim", [](Step &step) {
    Shape sizes = step.view(0).sizes;
    presume(isInside(step.number(1), sizes.size()),
            "there is no such dimension");
    step.setNumber(sizes[step.number(1)]);
  });
}

void defineMemRefOps(OpTable &table) {
  defineViewOps(table);
  table.define("memref.alloc", allocateMemRef<Memory::Place::Heap>);
  table.define("memref.alloca", allocateMemRef<Memory::Place::Stack>);
  table.define("memref.get_global", getGlobal);
  table.define("memref.dealloc", [](Step &step) {
    step.machine.memory.release(numberIn(step.view(0).allocated));
  });
  table.define("memref.realloc", [](Step &step) {
    View old = step.view(0),
         made = allocateView(step, step.mixed(fixedSizes(step), step.from(1)),
                             Memory::Place::Heap),
         common = made;
    common.sizes = old.sizes = {std::min(old.sizes[0], made.sizes[0])};
    copyView(step, old, common);
    step.machine.memory.release(numberIn(old.allocated));
    step.setView(made);
  });
  table.define("memref.alloca_scope", [](Step &step) {
    step.setAll(step.machine.runInScope(step.op->getRegion(0), {}));
  });
  table.define("memref.load tensor.extract", [](Step &step) {
    Shape at = step.numbers(step.from(1));
    step.set(
        isa<TensorType>(step.typeIn(0))
            ? Datum(step.in(0).at(at))
            : Datum(Elements(step.machine, step.op->getOperand(0)).read(at)));
  });
  table.define("memref.store", [](Step &step) {
    Elements(step.machine, step.op->getOperand(1))
        .write(step.numbers(step.from(2)), step.in(0).lanes);
  });
  table.define("memref.copy", [](Step &step) {
    View from = step.view(0), to = step.view(1);
    presume(!step.machine.isSource || from.allocated.bits != to.allocated.bits,
            "a buffer is copied into itself");
    copyView(step, from, to);
  });
  table.define("bufferization.clone", [](Step &step) {
    View from = step.view(0),
         made = allocateView(step, from.sizes, Memory::Place::Heap);
    copyView(step, from, made);
    step.setView(made);
  });
  table.define("memref.prefetch affine.prefetch", [](Step &) {});
  table.define("memref.atomic_rmw", [](Step &step) {
    Elements buffer(step.machine, step.op->getOperand(1));
    Shape at = step.numbers(step.from(2));
    StringRef kind = atomicKind(step.integer("kind"));
    Memory::Races *&races = step.machine.memory.races;
    bool onlyAdds = races && kind == "arith.addi" && step.op->use_empty();
    if (onlyAdds)
      races->note(buffer.view->addressOf(at), Memory::Races::Adds);
    llvm::SaveAndRestore unwatched(races, onlyAdds ? nullptr : races);
    Scalar old = buffer.read(at)[0], given = step.in(0).lanes[0];
    buffer.write(at, kind.empty() ? given
                                  : step.machine.compute(kind, {old, given}));
    step.set(old);
  });
  table.define("memref.generic_atomic_rmw", [](Step &step) {
    Elements buffer(step.machine, step.op->getOperand(0));
    Shape at = step.numbers(step.from(1));
    Datum old(buffer.read(at));
    // A lowering compares it in a loop.
    definite(old.lanes[0]);
    buffer.write(at, step.run(0, old)[0].lanes);
    step.set(old);
  });
}

} // namespace rollfuzz::semantics
