// The ops of llvm that are not elementwise, by LLVM's language reference.

#include "src/semantics/Machine.h"

#include "mlir/IR/SymbolTable.h"
#include "llvm/ADT/StringSwitch.h"

using namespace mlir;

namespace rollfuzz::semantics {

/// The first lane of a part of an aggregate, and the part's layout.
static std::pair<size_t, const Layout *> findPart(Step &step, Type aggregate,
                                                  Index position) {
  const Layout *layout = &step.machine.layouts.of(aggregate);
  size_t first = 0;
  for (int64_t at : position) {
    require(isInside(at, layout->fields.size()), "an index is out of bounds");
    first += layout->fields[at].firstLeaf;
    layout = layout->fields[at].layout;
  }
  return {first, layout};
}

static void elementPointer(Step &step) {
  constexpr int64_t kDynamic = std::numeric_limits<int32_t>::min();
  const Layout &element =
      step.machine.layouts.of(step.attribute<TypeAttr>("elem_type").getValue());
  Shape indices = step.list("rawConstantIndices");
  Datum made;
  for (size_t lane = 0; lane < step.layout().leaves.size(); ++lane) {
    auto laneOf = [&](unsigned operand) {
      const Lanes &lanes = step.in(operand).lanes;
      return lanes[lane % lanes.size()];
    };
    Scalar address = laneOf(0);
    const Layout *inside = nullptr;
    unsigned next = 1;
    for (int64_t fixed : indices) {
      Scalar index = fixed == kDynamic ? laneOf(next++) : whole(fixed, 64);
      address.isPoison |= index.isPoison;
      APInt count = index.bits.sextOrTrunc(64);
      if (!inside) {
        address.bits += count * (inside = &element)->size;
      } else if (count.ult(inside->fields.size())) {
        const Layout::Field &field = inside->fields[count.getZExtValue()];
        address.bits += field.offset;
        inside = field.layout;
      } else {
        unknown("an address past the end of an array");
      }
    }
    made.lanes.push_back(address);
  }
  step.set(made);
}

/// It serves the globals of llvm, emitc and SPIR-V.
static void addressOfGlobal(Step &step) {
  Machine &machine = step.machine;
  auto attributeOf = [](Operation *op, ArrayRef<StringRef> names) {
    const auto *name = llvm::find_if(
        names, [&](StringRef each) { return op && op->hasAttr(each); });
    return name == names.end() ? Attribute() : op->getAttr(*name);
  };
  Operation *global = SymbolTable::lookupNearestSymbolFrom(
      step.op, cast<SymbolRefAttr>(
                   attributeOf(step.op, {"global_name", "name", "variable"})));
  if (auto known = machine.globals.find(global); known != machine.globals.end())
    return step.set(known->second);
  auto type =
      dyn_cast_or_null<TypeAttr>(attributeOf(global, {"global_type", "type"}));
  Attribute value = attributeOf(global, {"value", "initial_value"});
  bool hasBody =
      type && global->getNumRegions() > 0 && !global->getRegion(0).empty();
  // What one workgroup shares starts out with no value.
  bool isShared = type && step.name() == "spirv.mlir.addressof" &&
                  StringRef(textOf(step.type())).ends_with("Workgroup>");
  if (!type || (!value && !hasBody && !isShared))
    unknown("an outside global, or a function's address");
  Type held = step.layout().pointee ? step.layout().pointee : type.getValue();
  const Layout &layout = machine.layouts.of(held);
  uint64_t address = allocateVariable(step, layout, Memory::Place::Global);
  machine.globals[global] = whole(address, 64);
  Datum initial;
  if (auto text = dyn_cast_or_null<StringAttr>(value))
    for (char byte : text.getValue())
      initial.lanes.push_back(whole(byte, 8));
  else if (value)
    initial = machine.constant(value, held);
  else if (hasBody)
    initial = machine.run(global->getRegion(0), {})[0];
  if (!isShared)
    machine.memory.store(address, layout, initial.lanes);
}

static void atomicUpdate(Step &step) {
  constexpr std::array kOps{"",
                            "llvm.add",
                            "llvm.sub",
                            "llvm.and",
                            "llvm.nand",
                            "llvm.or",
                            "llvm.xor",
                            "llvm.intr.smax",
                            "llvm.intr.smin",
                            "llvm.intr.umax",
                            "llvm.intr.umin",
                            "llvm.fadd",
                            "llvm.fsub",
                            "llvm.intr.maxnum",
                            "llvm.intr.minnum",
                            "llvm.uinc_wrap",
                            "llvm.udec_wrap",
                            "llvm.usub_cond",
                            "llvm.usub_sat",
                            "llvm.intr.maximum",
                            "llvm.intr.minimum"};
  size_t kind = step.integer("bin_op");
  if (kind >= kOps.size())
    unknown("this kind of atomic update");
  Lanes old = step.machine.memory.load(step.number(0), step.layout()),
        stored = step.in(1).lanes;
  for (auto [before, after] : llvm::zip(old, stored))
    if (kind != 0)
      after = step.machine.compute(kOps[kind], {before, after});
  step.machine.memory.store(step.number(0), step.layout(), stored);
  step.set({old});
}

/// Visits the address of each lane that the mask enables.
static void forEachAddress(Step &step, unsigned pointer, unsigned mask,
                           const Leaf &leaf,
                           function_ref<void(size_t, uint64_t)> visit) {
  bool isPacked = step.name().ends_with("expandload") ||
                  step.name().ends_with("compressstore");
  bool hasEach = isa<VectorType>(step.typeIn(pointer));
  size_t enabled = 0;
  for (auto [lane, isOn] : llvm::enumerate(step.in(mask).lanes))
    if (!definite(isOn).isZero())
      visit(lane, hasEach ? numberIn(step.in(pointer).lanes[lane])
                          : step.number(pointer) +
                                leaf.bytes() * (isPacked ? enabled++ : lane));
}

static void defineLlvmMemoryOps(OpTable &table) {
  table.define("llvm.getelementptr", elementPointer);
  table.define("llvm.mlir.addressof spirv.mlir.addressof emitc.get_global",
               addressOfGlobal);
  table.define("llvm.alloca", [](Step &step) {
    Layout all;
    all.size = countOf(step.number(0)) *
               step.machine.layouts
                   .of(step.attribute<TypeAttr>("elem_type").getValue())
                   .size;
    allocateVariable(step, all);
  });
  table.define("llvm.load spirv.Load emitc.load", [](Step &step) {
    step.set({step.machine.memory.load(step.number(0), step.layout())});
  });
  table.define("llvm.store", [](Step &step) {
    step.machine.memory.store(step.number(1),
                              step.machine.layouts.of(step.typeIn(0)),
                              step.in(0).lanes);
  });
  table.define("spirv.Store emitc.assign", [](Step &step) {
    step.machine.memory.store(step.number(0),
                              step.machine.layouts.of(step.typeIn(1)),
                              step.in(1).lanes);
  });
  table.define("llvm.atomicrmw", atomicUpdate);
  table.define("llvm.cmpxchg", [](Step &step) {
    Memory &memory = step.machine.memory;
    Scalar old = memory.load(step.number(0), step.layout().leaves[0]);
    bool isSame = definite(old) == definite(step.in(1).lanes[0]);
    if (isSame)
      memory.store(step.number(0), step.in(2).lanes[0]);
    step.set({{old, truth(isSame)}});
  });
  table.define("llvm.intr.memcpy llvm.intr.memmove", [](Step &step) {
    step.machine.memory.copy(step.number(0), step.number(1), step.number(2));
  });
  table.define(
      "llvm.intr.masked.load llvm.intr.masked.expandload "
      "llvm.intr.masked.gather",
      [](Step &step) {
        const Leaf &leaf = step.layout().leaves[0];
        Datum made = step.op->getNumOperands() > 2
                         ? step.in(2)
                         : Datum(step.layout().poison());
        forEachAddress(step, 0, 1, leaf, [&](size_t lane, uint64_t address) {
          made.lanes[lane] = step.machine.memory.load(address, leaf);
        });
        step.set(made);
      });
  table.define("llvm.intr.masked.store llvm.intr.masked.compressstore "
               "llvm.intr.masked.scatter",
               [](Step &step) {
                 const Lanes &lanes = step.in(0).lanes;
                 forEachAddress(step, 1, 2, Leaf::of(lanes[0]),
                                [&](size_t lane, uint64_t address) {
                                  step.machine.memory.store(address,
                                                            lanes[lane]);
                                });
               });
  table.define("llvm.intr.stacksave",
               [](Step &step) { step.set(step.layout().leaves[0].zero()); });
  table.define("llvm.intr.stackrestore llvm.intr.assume llvm.intr.prefetch "
               "llvm.intr.lifetime.start llvm.intr.lifetime.end llvm.fence",
               [](Step &) {});
}

/// A start value comes first. A predicated one ends with a mask and a length.
static void reduceLanes(Step &step) {
  StringRef own = step.name().rsplit('.').second;
  StringRef kind = llvm::StringSwitch<StringRef>(own)
                       .Case("fadd", "add")
                       .Case("fmul", "mul")
                       .Case("smax", "maxsi")
                       .Case("smin", "minsi")
                       .Case("umax", "maxui")
                       .Case("umin", "minui")
                       .Case("fmax", "maxnumf")
                       .Case("fmin", "minnumf")
                       .Case("fmaximum", "maximumf")
                       .Case("fminimum", "minimumf")
                       .Default(own);
  bool isPredicated = step.name().contains(".vp.");
  bool hasStart = step.op->getNumOperands() > 1;
  Lanes terms = hasStart ? step.in(0).lanes : Lanes();
  for (auto [lane, term] : llvm::enumerate(step.in(hasStart).lanes))
    if (!isPredicated || (static_cast<int64_t>(lane) < step.number(3) &&
                          isEnabled(&step.in(2), lane)))
      terms.push_back(term);
  step.set(reduce(step.machine, kind, terms, step.info.flags));
}

/// A matrix is a flat vector of its columns.
static Datum matrixIn(Step &step, unsigned operand, StringRef rows) {
  int64_t height = step.integer(rows);
  const Lanes &lanes = step.in(operand).lanes;
  presume(height > 0 && lanes.size() % height == 0, "two shapes differ");
  return {lanes, {static_cast<int64_t>(lanes.size()) / height, height}};
}

static void defineLlvmVectorOps(OpTable &table) {
  for (const char *kind :
       {"add", "mul", "and", "or", "xor", "smax", "smin", "umax", "umin",
        "fadd", "fmul", "fmax", "fmin", "fmaximum", "fminimum"})
    for (const char *family : {"vector", "vp"})
      table.define((Twine("llvm.intr.") + family + ".reduce." + kind).str(),
                   reduceLanes);
  static constexpr auto laneIn = [](Step &step, unsigned operand) {
    const Scalar &index = step.in(operand).lanes[0];
    return index.isPoison || index.bits.uge(step.in(0).lanes.size())
               ? std::nullopt
               : std::optional(index.bits.getZExtValue());
  };
  table.define("llvm.extractelement spirv.VectorExtractDynamic",
               [](Step &step) {
                 std::optional<uint64_t> lane = laneIn(step, 1);
                 step.set(lane ? step.in(0).lanes[*lane]
                               : step.layout().leaves[0].poison());
               });
  table.define("llvm.insertelement spirv.VectorInsertDynamic", [](Step &step) {
    Datum made = step.in(0);
    if (std::optional<uint64_t> lane = laneIn(step, 2))
      made.lanes[*lane] = step.in(1).lanes[0];
    else
      made.lanes = step.layout().poison();
    step.set(made);
  });
  table.define("llvm.intr.matrix.transpose", [](Step &step) {
    step.set(transposed(matrixIn(step, 0, "rows"), {1, 0}));
  });
  table.define("llvm.intr.matrix.multiply", [](Step &step) {
    Datum left = matrixIn(step, 0, "lhs_rows"),
          right = matrixIn(step, 1, "lhs_columns");
    step.set(tabulate({right.shape[0], left.shape[1]}, [&](Index at) {
      Lanes terms;
      for (int64_t k = 0; k < left.shape[0]; ++k)
        terms.push_back(step.machine.compute(
            left.lanes[0].format ? "llvm.fmul" : "llvm.mul",
            {left.at({k, at[1]})[0], right.at({at[0], k})[0]}));
      return Lanes{reduce(step.machine, "add", terms)};
    }));
  });
  table.define("llvm.intr.get.active.lane.mask", [](Step &step) {
    step.set(tabulate(step.layout().shape, [&](Index at) {
      unsigned width = step.in(0).lanes[0].width() + 64;
      return Lanes{truth((definite(step.in(0).lanes[0]).zext(width) + at[0])
                             .ult(definite(step.in(1).lanes[0]).zext(width)))};
    }));
  });
}

void defineLlvmOps(OpTable &table) {
  defineLlvmMemoryOps(table);
  defineLlvmVectorOps(table);
  table.define("llvm.mlir.undef spirv.Undef", [](Step &step) {
    step.set({step.machine.unset(step.layout())});
  });
  table.define("llvm.mlir.zero", [](Step &step) {
    Datum made;
    for (const Leaf &leaf : step.layout().leaves)
      made.lanes.push_back(leaf.zero());
    step.set(made);
  });
  table.define("llvm.freeze", [](Step &step) {
    Datum made = step.in(0);
    for (Scalar &lane : made.lanes)
      lane.isPoison &= step.machine.isSource;
    step.set(made);
  });
  table.define("llvm.extractvalue spirv.CompositeExtract", [](Step &step) {
    auto [first, part] =
        findPart(step, step.typeIn(0),
                 step.list(step.has("position") ? "position" : "indices"));
    step.set({ArrayRef(step.in(0).lanes).slice(first, part->leaves.size())});
  });
  table.define("llvm.insertvalue spirv.CompositeInsert", [](Step &step) {
    bool isLlvm = step.has("position");
    Datum made = step.in(!isLlvm);
    size_t first =
        findPart(step, step.type(), step.list(isLlvm ? "position" : "indices"))
            .first;
    llvm::copy(step.in(isLlvm).lanes, made.lanes.begin() + first);
    step.set(std::move(made));
  });
  table.define("arith.select llvm.select spirv.Select", [](Step &step) {
    const Datum &condition = step.in(0);
    if (!condition.shape.empty())
      return applyElementwise(step);
    Datum made = step.in(condition.lanes[0].bits.isZero() ? 2 : 1);
    for (Scalar &lane : made.lanes)
      lane.isPoison |= condition.lanes[0].isPoison;
    step.set(std::move(made));
  });
}

} // namespace rollfuzz::semantics
