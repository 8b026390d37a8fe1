// What a function prints is a result too. Only the numbers are noted, and no
// function of the runner's library is really called.

#include "src/semantics/Machine.h"

#include "mlir/AsmParser/AsmParser.h"
#include "llvm/ADT/StringExtras.h"

using namespace mlir;

namespace rollfuzz::semantics {

static void notePrinted(Machine &machine, ArrayRef<Scalar> numbers) {
  if (machine.memory.races)
    unknown("printing from a parallel loop");
  machine.spend(numbers.size());
  llvm::append_range(machine.printed, numbers);
}

/// A lowered call has a rank and a descriptor's address, or points at those.
static void printElements(Step &step, StringRef suffix) {
  Machine &machine = step.machine;
  Type type = step.typeIn(0);
  // The runner's printers of a ranked memref have the rank in their names.
  if (isa<MemRefType, RankedTensorType>(type) && !suffix.contains('d'))
    unknown("a call of an outside function");
  if (isa<TensorType>(type))
    return notePrinted(machine, step.in(0).lanes);
  Datum memref = step.in(0);
  if (!isa<BaseMemRefType>(type)) {
    if (!llvm::is_contained(
            {"I8", "I16", "I32", "I64", "F16", "BF16", "F32", "F64"}, suffix))
      unknown("a call of an outside function");
    type = parseType("memref<*x" + suffix.lower() + ">", type.getContext());
    if (step.op->getNumOperands() == 1)
      memref.lanes =
          machine.memory.load(step.number(0), machine.layouts.of(type));
    else
      memref.lanes.append(step.in(1).lanes);
  }
  notePrinted(machine, viewIn(memref, type, machine.memory, machine.layouts)
                           .read(machine.memory)
                           .lanes);
}

bool callPrinter(Step &step, StringRef name) {
  unsigned operands = step.op->getNumOperands();
  name.consume_front("_mlir_ciface_");
  if (!name.consume_front("print") || step.op->getNumResults() > 0)
    return false;
  if (llvm::is_contained({"Open", "Close", "Comma", "Newline", "String"}, name))
    return true;
  if (operands > 0 && name.consume_front("Memref") &&
      !name.starts_with("Shape"))
    printElements(step, name);
  else if (operands > 0 &&
           llvm::is_contained(
               {"I64", "U64", "F16", "BF16", "F32", "F64", "ApFloat"}, name))
    notePrinted(step.machine, step.in(operands - 1).lanes);
  else
    return false;
  return true;
}

void definePrintingOps(OpTable &table) {
  table.define("vector.print", [](Step &step) {
    if (step.op->getNumOperands() > 0)
      notePrinted(step.machine, step.in(0).lanes);
  });
}

} // namespace rollfuzz::semantics
