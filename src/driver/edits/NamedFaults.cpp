// Faults that upstream has had, and faults that show only for some shape of IR.

#include "src/driver/edits/Planter.h"

using namespace rollfuzz::planter;

namespace {
struct NamedFault {
  const char *name, *change;
  const char *function, *anchor;
  /// Takes the anchor's place. `$` is the anchor, and `FAULT` the switch.
  const char *replacement;
  /// The tests of campaigns need one fault that every driver has.
  bool inEveryDriver = false;
};
} // namespace

static constexpr NamedFault kFaults[] = {
    {"stale-cast-mapping",
     "undoing a cast erases each input's entry, not the recorded key",
     "UnresolvedMaterializationRewrite::rollback",
     "rewriterImpl.mapping.erase(mappedValues);",
     "{ if (FAULT) { for (Value input : op->getOperands()) "
     "rewriterImpl.mapping.erase({input}); } else $ }"},
    {"dropped-materialization",
     "a value with no users is dead, even if another is mapped to it",
     "ConversionPatternRewriterImpl::findOrBuildReplacementValue",
     "!mapping.isMappedTo(value)", "(FAULT || $)"},

    {"seventh-result-stays-mapped",
     "undoing a replacement skips results stored out of line",
     "ReplaceOperationRewrite::rollback",
     "rewriterImpl.mapping.erase({result});",
     "{ if (!FAULT || result.getResultNumber() < 6) $ }"},
    {"multiple-replacement-stays-mapped",
     "undoing a replacement skips 1:N entries",
     "ReplaceOperationRewrite::rollback",
     "rewriterImpl.mapping.erase({result});",
     "{ if (!FAULT || rewriterImpl.mapping.lookup({result}).size() < 2) $ }"},
    {"third-argument-stays-mapped",
     "undoing a replacement skips block arguments after the second",
     "ReplaceValueRewrite::rollback", "rewriterImpl.mapping.erase({value});",
     "{ if (!FAULT || !isa<BlockArgument>(value) || "
     "cast<BlockArgument>(value).getArgNumber() < 2) $ }"},
    {"operand-count-stays",
     "operands are restored only if their number is the same",
     "ModifyOperationRewrite::rollback", "op->setOperands(operands);",
     "{ if (!FAULT || op->getNumOperands() == operands.size()) $ }"},
    {"second-successor-stays", "only the first successor is restored",
     "ModifyOperationRewrite::rollback",
     "op->setSuccessor(it.value(), it.index());",
     "{ if (!FAULT || it.index() == 0) $ }"},
    {"region-op-keeps-properties",
     "properties of an op with regions are not restored",
     "ModifyOperationRewrite::rollback", "op->copyProperties(propCopy);",
     "{ if (!FAULT || op->getNumRegions() == 0) $ }"},
    {"terminator-keeps-location", "a terminator's location is not restored",
     "ModifyOperationRewrite::rollback", "op->setLoc(loc);",
     "{ if (!FAULT || !op->hasTrait<OpTrait::IsTerminator>()) $ }"},
    {"op-returns-to-block-end",
     "an op from another region returns to its block's end",
     "MoveOperationRewrite::rollback", "insertBeforeOp ?",
     "!(FAULT && op->getParentRegion() != block->getParent()) && $"},
    {"middle-block-returns-to-end",
     "an erased block with arguments returns last",
     "EraseBlockRewrite::rollback", "insertBeforeBlock ?",
     "!(FAULT && block->getNumArguments() > 1) && $"},
    {"long-block-loses-an-op",
     "undoing the inlining of five ops leaves the first",
     "InlineBlockRewrite::rollback", "Block::iterator(firstInlinedInst)",
     "std::next($, FAULT && std::distance(Block::iterator(firstInlinedInst), "
     "Block::iterator(lastInlinedInst)) > 3)"},
    {"join-block-keeps-branches",
     "branches are not restored if there are several",
     "BlockTypeConversionRewrite::rollback",
     "getNewBlock()->replaceAllUsesWith(getOrigBlock());",
     "{ if (!FAULT || getNewBlock()->hasOneUse()) $ }"},
    {"wide-cast-stays-registered",
     "an undone cast of several results stays listed",
     "UnresolvedMaterializationRewrite::rollback",
     "rewriterImpl.unresolvedMaterializations.erase(getOperation());",
     "{ if (!FAULT || op->getNumResults() == 1) $ }"},
    {"many-ops-stay-replaced", "one op stays replaced if five or more were",
     "ConversionPatternRewriterImpl::resetState",
     "undoRewrites(state.numRewrites, patternName);",
     "{ $ state.numReplacedOps += FAULT && "
     "replacedOps.size() > state.numReplacedOps + 4; }"},
    {"long-rollback-skips-a-step",
     "a rollback of over 20 steps skips the oldest",
     "ConversionPatternRewriterImpl::undoRewrites", "rewrite->rollback();",
     "{ if (!FAULT || rewrites.size() <= numRewritesToKeep + 20 || "
     "rewrite != rewrites[numRewritesToKeep]) $ }"},
    {"cancel-takes-any-modification",
     "cancelling undoes the latest open change",
     "ConversionPatternRewriter::cancelOpModification",
     "modifyRewrite->getOperation() == op", "(FAULT || $)"},

    {"listener-hears-undone-op", "undoing a new op tells the listener of it",
     "CreateOperationRewrite::rollback", "op->dropAllUses();",
     "{ if (FAULT && getConfig().listener) "
     "getConfig().listener->notifyOperationErased(op); $ }",
     /*inEveryDriver=*/true},
    {"undone-address-counts-as-erased", "an undone op's address stays erased",
     "CreateOperationRewrite::rollback", "op->dropAllUses();",
     "{ if (FAULT) rewriterImpl.erasedOps.insert(op); $ }"},
    {"undone-result-counts-as-used",
     "undoing a replacement puts the old result in `mappedTo`",
     "ReplaceOperationRewrite::rollback",
     "rewriterImpl.mapping.erase({result});",
     "{ if (FAULT) rewriterImpl.mapping.mappedTo.insert(result); $ }"},
    {"undo-gives-region-a-converter",
     "undoing a replacement lists the op's region in `regionToConverter`",
     "ReplaceOperationRewrite::rollback",
     "rewriterImpl.mapping.erase({result});",
     "{ if (FAULT && op->getNumRegions() > 0) "
     "rewriterImpl.regionToConverter[&op->getRegion(0)]; $ }"},
    {"rollback-turns-folding-off", "nothing is folded after a rollback",
     "ConversionPatternRewriterImpl::resetState",
     "undoRewrites(state.numRewrites, patternName);",
     "{ $ if (FAULT) const_cast<ConversionConfig &>(config).foldingMode = "
     "DialectConversionFoldingMode::Never; }"},
    {"no-rollback-drops-multiple",
     "with rollback off, a 1:N replacement is dropped", "getReplacementValues",
     "to.empty()", "($ || (FAULT && to.size() > 1))"},
    {"no-rollback-goes-on", "with rollback off, an illegal result is no error",
     "OperationLegalizer::legalizeWithPattern",
     "reportNewIrLegalizationFatalError(pattern, newOps, modifiedOps);",
     "{ if (!FAULT) $ }"},
    {"adaptor-gets-casts", "a pattern with no converter is handed cached casts",
     "ConversionPatternRewriterImpl::remapValues", "true", "(!FAULT && $)"},
    {"attribute-abort-ignored",
     "an aborted attribute conversion tries the next rule",
     "TypeConverter::convertTypeAttribute", "res.isAbort()", "(!FAULT && $)"},
    {"reconciling-skips-wide-casts",
     "a caller's cast of several results is not reconciled",
     "mlir::reconcileUnrealizedCasts", "castOpSet.insert(op);",
     "{ if (!FAULT || op->getNumResults() == 1) $ }"},
    {"operand-is-half-restored",
     "a lone operand joins its old use list but keeps its new value",
     "ModifyOperationRewrite::rollback", "op->setOperands(operands);",
     "{ Value newer = FAULT && op->getNumOperands() == 1 ? op->getOperand(0) : "
     "Value(); $ "
     "if (newer && op->getNumOperands() == 1) op->getOpOperand(0).value = "
     "newer; }"},
};

void rollfuzz::planter::plantNamedFaults(Planter &planter) {
  Source &source = planter.source;
  for (const NamedFault &fault : kFaults) {
    std::optional<Tokens> body = source.findBody(fault.function);
    std::optional<Tokens> anchor =
        body ? source.find(fault.anchor, *body) : body;
    // Some replacements use members that only a driver with this one has.
    if (!anchor ||
        !(fault.inEveryDriver || source.find("erasedOps", {0, source.size()})))
      continue;
    std::string text = fault.replacement;
    text.replace(text.find("FAULT"), 5,
                 planter.add({fault.name, fault.change, fault.function,
                              /*isCore=*/true, /*isMechanical=*/false}));
    size_t place = text.find('$');
    source.wrap(*anchor, text.substr(0, place), text.substr(place + 1));
  }
}
