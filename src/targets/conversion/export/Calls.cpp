// Each call as statements. This mirrors actions/Perform.cpp.

#include "src/targets/conversion/export/Script.h"

using namespace llvm;
using namespace rollfuzz;
using namespace rollfuzz::exporter;
using std::string;

static string invoke(StringRef function, ArrayRef<string> arguments) {
  return function.str() + "(" + join(arguments, ", ") + ")";
}

/// `text` is made of plain data, and so holds no backslash.
static string dictionaryLiteral(const string &text) {
  return StringRef(text).contains('"') ? "R\"({" + text + "})\""
                                       : "\"{" + text + "}\"";
}

namespace {
struct CallWriter {
  Script &out;
  const Call &call;
  Id made, firstNewBlock;
  const PlainIR &model = *out.model;
  string op = call.op == kNone ? "" : out.op(call.op);
  string block = Script::block(call.block);
  string converter = !call.converter ? out.steps[out.step].converter
                     : call.converter == kNone
                         ? ""
                         : "types" + itostr(*call.converter);
  std::vector<string> remapped;

  void add(StringRef function, ArrayRef<string> arguments) {
    out.add(invoke(function, arguments));
  }
  void failIf(const string &condition) {
    out.add("if (" + condition + ")\n      return failure()");
  }
  void require(StringRef function, ArrayRef<string> arguments) {
    failIf("failed(" + invoke(function, arguments) + ")");
  }
  string local(const char *stem, const string &text) {
    string name = stem + itostr(out.localCount++);
    out.add("auto " + name + " = " + text);
    return name;
  }
  string values(ArrayRef<Id> ids) const {
    return braced(ids, [&](Id id) { return out.value(id); });
  }
  string range(ArrayRef<Id> ids) const { return "ValueRange" + values(ids); }
  string firstOfEachGroup() const {
    return "ValueRange" + braced(call.groups, [&](const Ids &group) {
             return group.empty() ? "Value()" : out.value(group.front());
           });
  }
  string destination() const {
    return call.beforeBlock == kNone
               ? out.region(call.toRegion) + ".end()"
               : Script::block(call.beforeBlock) + "->getIterator()";
  }
  string blockArguments() const {
    return "TypeRange" + typeList(call.types) + ", unknown(" +
           utostr(call.types.size()) + ")";
  }
  void moveToPlace() {
    if (call.place.before == kNone)
      add("r.setInsertionPointToEnd", {Script::block(call.place.block)});
    else
      add("r.setInsertionPoint", {out.op(call.place.before)});
  }
  string stateFor(const OpSpec &spec, ArrayRef<Id> operands) const {
    string inherent = inherentEntries(spec.kind, spec.traits);
    return invoke(
        "stateFor",
        joinEntries({opLiteral(spec.kind), locationOf(spec.traits.location),
                     range(operands), typeList(spec.results),
                     inherent.empty() ? "" : dictionaryLiteral(inherent)}));
  }
  void setTraits(Id id, const Traits &traits, bool isNew) {
    string entries = joinEntries(
        {stateEntries(model.ops[id].kind, traits), attributeEntries(traits)});
    if (!isNew || !entries.empty())
      add("setTraits", {out.op(id), dictionaryLiteral(entries)});
  }

  void addRegion(const string &state, int index) {
    if (call.kind == CallKind::Create)
      return out.add(state + ".addRegion()");
    string region = local("region", state + ".addRegion()");
    if (call.kind == CallKind::CreateWithBuilderBlock)
      return add(region + "->emplaceBlock().addArguments", blockArguments());
    Id source = model.ops[call.op].regions.first + index;
    if (call.kind == CallKind::CreateWithMovedRegions ||
        model.regions[source].firstBlock != kNone)
      add(call.kind == CallKind::CreateWithMovedRegions ? "r.inlineRegionBefore"
                                                        : "r.cloneRegionBefore",
          {out.region(source), "*" + region, region + "->end()"});
    else
      out.add("(void)" + region);
    if (call.converts)
      add("(void)r.convertRegionTypes", {region, converter});
  }

  void create() {
    OpSpec spec = model.specOf(made);
    string state = stateFor(spec, call.spec.operands);
    if (spec.regionCount || !call.spec.successors.empty())
      state = local("state", state);
    for (Id successor : call.spec.successors)
      add(state + ".addSuccessors", {Script::block(successor)});
    for (int index = 0; index < spec.regionCount; ++index)
      addRegion(state, index);
    moveToPlace();
    out.nameOp(made, invoke("r.create", {state}), true);
    setTraits(made, spec.traits, /*isNew=*/true);
    for (Id region : idsOf(model.ops[made].regions))
      out.nameBlocks(region, firstNewBlock,
                     call.kind == CallKind::CreateWithClonedRegions);
  }

  void convertResults() {
    moveToPlace();
    string result = local(
        "converted", invoke("convertOpResultTypes",
                            {op, range(call.spec.operands), converter, "r"}));
    failIf("failed(" + result + ")");
    if (made != kNone)
      out.nameOp(made, "*" + result, /*hasEffect=*/false);
  }

  void replace() {
    if (all_of(call.groups, [](const Ids &group) { return group.size() < 2; }))
      return add("r.replaceOp", {op, firstOfEachGroup()});
    add("r.replaceOpWithMultiple",
        {op, "SmallVector<SmallVector<Value>>" +
                 braced(call.groups, [&](const Ids &group) {
                   return "SmallVector<Value>" + values(group);
                 })});
  }

  void eraseResults() {
    int count = model.ops[call.op].results.size;
    string erased = local("erased", "BitVector(" + itostr(count) + ")");
    for (int index = 0; index < count; ++index)
      if (erasesResult(call.index, index))
        add(erased + ".set", {itostr(index)});
    out.nameOp(made, invoke("r.eraseOpResults", {op, erased}), true);
  }

  /// A builder cannot get its context from a region that has no op.
  void createBlock() {
    bool isOwned = call.kind == CallKind::InlineOwnedRegion;
    string region = isOwned ? local("owned", "&ownedRegions.emplace_back()")
                            : "&" + out.region(call.toRegion);
    string builder = isOwned ? local("builder", "OpBuilder(&context)") : "r";
    out.assign(Script::block(made),
               invoke(builder + ".createBlock",
                      {region, isOwned ? region + "->end()" : destination(),
                       blockArguments()}),
               true);
    if (!isOwned)
      builder = "OpBuilder::atBlockEnd(" + Script::block(made) + ")";
    if (Id end = model.blocks[made].firstOp; end != kNone)
      out.nameOp(end,
                 invoke(builder + ".create", {stateFor(model.specOf(end), {})}),
                 true);
    if (isOwned)
      add("r.inlineRegionBefore",
          {"*" + region, out.region(call.toRegion), destination()});
  }

  string signature() {
    string name =
        local("signature", "TypeConverter::SignatureConversion(" +
                               utostr(call.signature->inputs.size()) + ")");
    for (auto [index, input] : enumerate(call.signature->inputs))
      if (!input.types.empty())
        add(name + ".addInputs", {utostr(index), typeList(input.types)});
      else if (!input.values.empty())
        add(name + ".remapInput",
            {utostr(index), "ArrayRef<Value>" + values(input.values)});
    if (!call.signature->appended.empty())
      add(name + ".addInputs", {typeList(call.signature->appended)});
    return name;
  }

  void remap() {
    const Ids &asked = call.groups[0];
    if (asked.size() == 1) {
      remapped = {local("remapped",
                        invoke("r.getRemappedValue", {out.value(asked[0])}))};
      return failIf("!" + remapped.front());
    }
    string name = local("remapped", "SmallVector<Value>()");
    require("r.getRemappedValues", {range(asked), name});
    for (size_t index = 0; index < asked.size(); ++index)
      remapped.push_back(name + "[" + utostr(index) + "]");
  }

  void write();
};
} // namespace

void CallWriter::write() {
  string printed = "printed[" + itostr(call.op) + "]";
  string printAlone = "print(" + op + ", OpPrintingFlags().skipRegions())";
  bool isAtEnd = call.place.before == kNone;
  string place =
      isAtEnd ? Script::block(call.place.block) : out.op(call.place.before);
  switch (call.kind) {
  case CallKind::Create:
  case CallKind::CreateWithMovedRegions:
  case CallKind::CreateWithClonedRegions:
  case CallKind::CreateWithBuilderBlock:
    return create();
  case CallKind::CreateOrFold:
    // `exportTest` refuses a case that has one.
    return;
  case CallKind::ConvertResults:
    return convertResults();
  case CallKind::ConvertFunction:
    require("convertSignature", {op, converter, "r"});
    return out.nameBlocks(model.ops[call.op].regions.first, firstNewBlock,
                          /*contents=*/false);
  case CallKind::Reinsert:
    out.add(op + "->remove()");
    moveToPlace();
    return add("r.insert", {op});
  case CallKind::ReinsertInPlace:
    add("r.setInsertionPointAfter", {op});
    out.add(op + "->remove()");
    return add("r.insert", {op});
  case CallKind::TakeBody:
    return add(out.region(call.toRegion) + ".takeBody",
               {out.region(call.region)});
  case CallKind::Clone:
    moveToPlace();
    out.nameOp(made, "r.clone(*" + op + ")", true);
    for (Id region : idsOf(model.ops[made].regions))
      out.nameBlocks(region, /*firstNew=*/0, /*contents=*/true);
    return;
  case CallKind::MoveBefore:
    return add("r.moveOpBefore", {op, place});
  case CallKind::MoveAfter:
    return add("r.moveOpAfter", {op, out.op(call.after)});
  case CallKind::Replace:
    return replace();
  case CallKind::Erase:
    return add("r.eraseOp", {op});
  case CallKind::EraseResults:
    return eraseResults();
  case CallKind::ReplaceUses:
    return add("r.replaceAllUsesWith",
               {out.value(call.value), call.groups[0].size() == 1
                                           ? out.value(call.groups[0][0])
                                           : range(call.groups[0])});
  case CallKind::ReplaceUsesIf:
    return add("r.replaceUsesWithIf",
               {out.value(call.value), out.value(call.groups[0][0]),
                "[](OpOperand &) { return true; }"});
  case CallKind::ReplaceChosenUses:
    return add("r.replaceUsesWithIf",
               {out.value(call.value), range(call.groups[0]),
                "[&](OpOperand &use) { return use.getOwner() == " +
                    out.op(call.users.front()) + "; }"});
  case CallKind::ReplaceOpUses:
    return add("r.replaceAllOpUsesWith", {op, firstOfEachGroup()});
  case CallKind::StartModification:
    out.openModifications.insert(call.op);
    out.assign(printed, printAlone, /*hasEffect=*/false);
    return add("r.startOpModification", {op});
  case CallKind::SetTraits:
    setTraits(call.op, call.spec.traits, /*isNew=*/false);
    return add(op + "->setLoc", {locationOf(call.spec.traits.location)});
  case CallKind::SetOperands:
    return add(op + "->setOperands", {range(call.spec.operands)});
  case CallKind::SetSuccessor:
    return add(op + "->setSuccessor", {block, itostr(call.index)});
  case CallKind::FinalizeModification:
    out.openModifications.erase(call.op);
    return add("r.finalizeOpModification", {op});
  case CallKind::CancelModification:
    out.openModifications.erase(call.op);
    add("r.cancelOpModification", {op});
    return add("EXPECT_EQ", {printAlone, printed});
  case CallKind::CreateBlock:
  case CallKind::InlineOwnedRegion:
    return createBlock();
  case CallKind::SplitBlock:
    return out.assign(
        Script::block(made),
        invoke("r.splitBlock",
               {Script::block(call.place.block),
                place + (isAtEnd ? "->end()" : "->getIterator()")}),
        true);
  case CallKind::InlineBlock:
    return add(isAtEnd ? "r.mergeBlocks" : "r.inlineBlockBefore",
               {block, place, range(call.groups[0])});
  case CallKind::EraseBlock:
    return add("r.eraseBlock", {block});
  case CallKind::MoveBlock:
    if (call.beforeBlock != kNone)
      return add("r.moveBlockBefore", {block, Script::block(call.beforeBlock)});
    return add("r.moveBlockBefore",
               {block, "&" + out.region(call.toRegion), destination()});
  case CallKind::InlineRegion:
  case CallKind::CloneRegion:
    add(call.kind == CallKind::InlineRegion ? "r.inlineRegionBefore"
                                            : "r.cloneRegionBefore",
        {out.region(call.region), out.region(call.toRegion), destination()});
    return out.nameBlocks(call.toRegion, firstNewBlock, /*contents=*/true);
  case CallKind::ConvertSignature:
    return out.assign(Script::block(made == kNone ? call.block : made),
                      invoke("r.applySignatureConversion",
                             {block, signature(),
                              converter.empty() ? "nullptr" : "&" + converter}),
                      true);
  case CallKind::ConvertRegionTypes:
    require("r.convertRegionTypes",
            {"&" + out.region(call.region), converter,
             call.signature ? "&" + signature() : "nullptr"});
    return out.nameBlocks(call.region, firstNewBlock, /*contents=*/false);
  case CallKind::Remap:
    return remap();
  case CallKind::LegalizeOp:
    return require("r.legalize", {op});
  case CallKind::LegalizeRegion:
    return require("r.legalize", {"&" + out.region(call.region)});
  }
}

std::vector<string> Script::write(const Call &call, Id made, Id firstNewBlock) {
  CallWriter writer{*this, call, made, firstNewBlock};
  writer.write();
  return writer.remapped;
}
