// A changed attribute or operand often calls for another type elsewhere in its
// op. The op infers that type, or its verifier names it while refusing.

#include "src/targets/pass/generate/Edits.h"
#include "src/targets/pass/generate/Mutations.h"

#include "mlir/IR/Diagnostics.h"
#include "mlir/Interfaces/InferTypeOpInterface.h"

using namespace mlir;
using namespace rollfuzz;
using namespace rollfuzz::passes;

static bool holds(Operation *op) {
  return succeeded(op->getName().verifyInvariants(op));
}

static SmallVector<Type> typesAskedFor(Operation *op) {
  SmallVector<Type> types;
  bool isMalformed = false;
  ScopedDiagnosticHandler listener(op->getContext(), [&](Diagnostic &said) {
    // As a declared constraint words it. Inference relies on those.
    std::string message = said.str();
    isMalformed |= llvm::any_of(
        ArrayRef<StringRef>{" must be ", "to satisfy", "requires attribute"},
        [&](StringRef words) { return StringRef(message).contains(words); });
    for (const DiagnosticArgument &word : said.getArguments())
      if (word.getKind() == DiagnosticArgument::DiagnosticArgumentKind::Type)
        types.push_back(word.getAsType());
  });
  holds(op);
  auto infers = dyn_cast<InferShapedTypeOpInterface>(op);
  SmallVector<ShapedTypeComponents> shapes;
  if (infers && !isMalformed && op->getNumResults() == 1 &&
      isa<RankedTensorType>(op->getResult(0).getType()) &&
      succeeded(infers.inferReturnTypeComponents(
          op->getContext(), op->getLoc(), ValueRange(op->getOperands()),
          op->getRawDictionaryAttrs(), op->getPropertiesStorage(),
          op->getRegions(), shapes)) &&
      shapes.size() == 1 && shapes[0].hasRank() &&
      llvm::all_of(shapes[0].getDims(), [](int64_t size) {
        return size >= 0 || ShapedType::isDynamic(size);
      }))
    types.push_back(cast<ShapedType>(op->getResult(0).getType())
                        .clone(shapes[0].getDims()));
  return types;
}

static bool mendOp(Operation *op) {
  for (Type type : typesAskedFor(op)) {
    auto isRival = [&](Value value) {
      return value.getType() != type &&
             value.getType().getTypeID() == type.getTypeID();
    };
    for (Value result : llvm::make_filter_range(op->getResults(), isRival)) {
      Type old = result.getType();
      result.setType(type);
      if (holds(op))
        return true;
      result.setType(old);
    }
    Block apart;
    Value standIn = apart.addArgument(type, op->getLoc());
    for (OpOperand &operand : op->getOpOperands()) {
      Value old = operand.get();
      if (!isRival(old))
        continue;
      operand.set(standIn);
      Value fresh = holds(op) ? addArgument(op, type) : nullptr;
      operand.set(fresh ? fresh : old);
      if (fresh)
        return true;
    }
  }
  return false;
}

bool passes::mend(Operation *root) {
  bool hasChanged = false;
  for (Operation *op : mutableOpsIn(root)) {
    FunctionOpInterface function = asPlainFunction(op->getParentOp());
    if (function && llvm::is_contained(returnsOf(function), op)) {
      hasChanged |=
          !llvm::equal(function.getResultTypes(), op->getOperandTypes());
      function.setType(FunctionType::get(op->getContext(),
                                         function.getArgumentTypes(),
                                         op->getOperandTypes()));
    } else if (op->isRegistered() && !holds(op)) {
      if (!mendOp(op))
        return false;
      hasChanged = true;
    }
  }
  return hasChanged;
}
