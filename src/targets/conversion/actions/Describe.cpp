#include "src/targets/conversion/actions/Describe.h"

#include "src/targets/conversion/case/Printer.h"

#include "llvm/ADT/StringExtras.h"

using namespace rollfuzz;

const char *rollfuzz::methodOf(CallKind kind) {
  switch (kind) {
  case CallKind::Create:
  case CallKind::CreateWithMovedRegions:
  case CallKind::CreateWithClonedRegions:
  case CallKind::CreateWithBuilderBlock:
    return "create";
  case CallKind::CreateOrFold:
    return "createOrFold";
  case CallKind::ConvertResults:
    return "convertOpResultTypes";
  case CallKind::ConvertFunction:
    return "convertFunctionSignature";
  case CallKind::Reinsert:
  case CallKind::ReinsertInPlace:
    return "insert";
  case CallKind::Clone:
    return "clone";
  case CallKind::MoveBefore:
    return "moveOpBefore";
  case CallKind::MoveAfter:
    return "moveOpAfter";
  case CallKind::Replace:
    return "replaceOp";
  case CallKind::Erase:
    return "eraseOp";
  case CallKind::EraseResults:
    return "eraseOpResults";
  case CallKind::ReplaceUses:
    return "replaceAllUsesWith";
  case CallKind::ReplaceUsesIf:
  case CallKind::ReplaceChosenUses:
    return "replaceUsesWithIf";
  case CallKind::ReplaceOpUses:
    return "replaceAllOpUsesWith";
  case CallKind::StartModification:
    return "startOpModification";
  case CallKind::SetTraits:
    return "setProperties";
  case CallKind::SetOperands:
    return "setOperands";
  case CallKind::SetSuccessor:
    return "setSuccessor";
  case CallKind::FinalizeModification:
    return "finalizeOpModification";
  case CallKind::CancelModification:
    return "cancelOpModification";
  case CallKind::CreateBlock:
    return "createBlock";
  case CallKind::SplitBlock:
    return "splitBlock";
  case CallKind::InlineBlock:
    return "inlineBlockBefore";
  case CallKind::EraseBlock:
    return "eraseBlock";
  case CallKind::MoveBlock:
    return "moveBlockBefore";
  case CallKind::InlineOwnedRegion:
  case CallKind::InlineRegion:
    return "inlineRegionBefore";
  case CallKind::TakeBody:
    return "takeBody";
  case CallKind::CloneRegion:
    return "cloneRegionBefore";
  case CallKind::ConvertSignature:
    return "applySignatureConversion";
  case CallKind::ConvertRegionTypes:
    return "convertRegionTypes";
  case CallKind::Remap:
    return "getRemappedValues";
  case CallKind::LegalizeOp:
  case CallKind::LegalizeRegion:
    return "legalize";
  }
  llvm_unreachable("a call of no kind");
}

static std::string regionName(const PlainIR &ir, Id region) {
  Id op = ir.regions[region].op;
  return "region " + llvm::itostr(region - ir.ops[op].regions.first) + " of " +
         opName(ir, op);
}

static std::string placeName(const PlainIR &ir, Place place) {
  return place.before == kNone ? "at the end of " + blockName(ir, place.block)
                               : "before " + opName(ir, place.before);
}

static std::string describeCreation(const PlainIR &ir, const Call &call,
                                    Id made) {
  std::string text = "create " + opName(ir, made) + " (" +
                     valueNames(ir, call.spec.operands) + ") -> (" +
                     typeNames(call.spec.results) + ")";
  if (call.spec.traits.state)
    text += " in state " + llvm::itostr(call.spec.traits.state);
  text += " " + placeName(ir, call.place);
  if (call.kind == CallKind::CreateWithBuilderBlock)
    return text + ", with a block that its builder made";
  if (call.kind == CallKind::Create)
    return text;
  return text + ", after the regions of " + opName(ir, call.op) + " were " +
         (call.kind == CallKind::CreateWithMovedRegions ? "moved" : "cloned") +
         " into its OperationState" + (call.converts ? " and converted" : "");
}

static void describeArguments(const PlainIR &ir, const Call &call,
                              llvm::SmallVectorImpl<std::string> &arguments) {
  for (const Ids &group : call.groups)
    arguments.push_back("{" + valueNames(ir, group) + "}");
  if (call.signature)
    for (const BlockSignature::Input &input : call.signature->inputs)
      arguments.push_back("{" + typeNames(input.types) +
                          valueNames(ir, input.values) + "}");
  const Traits &traits = call.spec.traits;
  if (call.kind == CallKind::ReplaceChosenUses)
    arguments.push_back("in " + opName(ir, call.users.front()));
  else if (call.kind == CallKind::CreateOrFold)
    arguments.push_back("(" + valueNames(ir, call.spec.operands) + ") -> (" +
                        typeNames(call.spec.results) + "), fold " +
                        nameIn(kFoldNames, traits.fold));
  else if (call.kind == CallKind::SetOperands)
    arguments.push_back("{" + valueNames(ir, call.spec.operands) + "}");
  else if (call.kind == CallKind::CreateBlock)
    arguments.push_back(
        "{" + typeNames(call.types) + "}" +
        (call.plainBuilder ? ", which a plain builder fills" : ""));
  else if (call.kind == CallKind::SetTraits)
    arguments.push_back("state " + llvm::itostr(traits.state) + ", note " +
                        llvm::itostr(traits.note) + ", location op" +
                        llvm::itostr(traits.location) +
                        (traits.calls ? ", a callee" : ""));
}

std::string rollfuzz::describeCall(const PlainIR &ir, const Call &call,
                                   Id made) {
  if (call.kind <= CallKind::CreateWithBuilderBlock)
    return describeCreation(ir, call, made);
  llvm::SmallVector<std::string> arguments;
  if (call.kind == CallKind::InlineOwnedRegion)
    arguments.emplace_back("a region that the pass owns");
  if (call.op != kNone)
    arguments.push_back(opName(ir, call.op));
  if (call.block != kNone)
    arguments.push_back(blockName(ir, call.block));
  if (call.region != kNone)
    arguments.push_back(regionName(ir, call.region));
  if (call.value != kNone)
    arguments.push_back(valueName(ir, call.value));
  if (call.after != kNone)
    arguments.push_back(opName(ir, call.after));
  else if (call.place.block != kNone)
    arguments.push_back(placeName(ir, call.place));
  if (call.toRegion != kNone)
    arguments.push_back("into " + regionName(ir, call.toRegion));
  describeArguments(ir, call, arguments);
  if (call.converter)
    arguments.push_back(call.converter == kNone
                            ? "no converter"
                            : "converter " + llvm::itostr(*call.converter));

  std::string text =
      call.kind == CallKind::Reinsert || call.kind == CallKind::ReinsertInPlace
          ? "remove, then "
          : "";
  text += methodOf(call.kind) + ("(" + llvm::join(arguments, ", ") + ")");
  if (made == kNone)
    return text;
  bool isOp = call.kind < CallKind::CreateBlock;
  return text + " gives " + (isOp ? opName(ir, made) : blockName(ir, made));
}
