// Each call as statements. This mirrors
// src/targets/conversion/actions/Perform.cpp.

#include "src/support/Version.h"
#include "src/targets/conversion/case/Printer.h"
#include "src/targets/conversion/export/Scribe.h"
#include "src/targets/conversion/export/Spelling.h"

using namespace llvm;
using namespace rollfuzz;
using namespace rollfuzz::exporter;
using std::string;

static string types(ArrayRef<TypeKind> kinds) {
  return typeList(kinds, "rewriter");
}

static string properties(const Traits &traits) {
  string text = "{/*state=*/" + itostr(traits.state);
  if (traits.fold != Fold::None)
    text += ", /*fold=*/" + stringLiteral(nameIn(kFoldNames, traits.fold));
  return text + "}";
}

static string rewrite(StringRef method, ArrayRef<string> arguments) {
  return "rewriter." + method.str() + "(" + join(arguments, ", ") + ")";
}

namespace {
struct CallWriter {
  Scribe &out;
  const Call &call;
  Id made, firstNewBlock;
  const PlainIR &model = *out.model;

  void add(StringRef method, ArrayRef<string> arguments) {
    out.add(rewrite(method, arguments));
  }
  void failIf(const string &condition) {
    out.add("if (" + condition + ")\n        return failure()");
  }
  string range(ArrayRef<Id> ids) const {
    return "ValueRange" + out.values(ids);
  }
  string position(Place place) const {
    return place.before == kNone ? out.block(place.block) + "->end()"
                                 : out.op(place.before) + "->getIterator()";
  }
  string destination() const {
    return call.beforeBlock == kNone
               ? out.region(call.toRegion) + ".end()"
               : out.block(call.beforeBlock) + "->getIterator()";
  }
  /// The arguments that give a new block its own.
  string blockArguments() const {
    return "ArrayRef<Type>" + types(call.types) + ", SmallVector<Location>(" +
           utostr(call.types.size()) + ", rewriter.getUnknownLoc())";
  }
  void moveToPlace() {
    if (call.place.before == kNone)
      add("setInsertionPointToEnd", {out.block(call.place.block)});
    else
      add("setInsertionPoint", {out.op(call.place.before)});
  }
  void setNote(const string &owner, const char *method, int note) {
    out.add(owner + method + "(\"note\", " +
            rewrite("getI64IntegerAttr", {itostr(note)}) + ")");
  }

  void addRegion(const string &state, int index);
  void create();
  void convertResults();
  void replace();
  void replaceUses();
  void eraseResults();
  void setTraits();
  void endModification();
  void createBlock();
  void inlineBlock();
  string signature();
  void convertSignature();
  void convertRegion();
  std::vector<string> remap();
  std::vector<string> write();
};
} // namespace

void CallWriter::addRegion(const string &state, int index) {
  string region =
      out.define("Region *", "region", state + ".addRegion()", true);
  if (call.kind == CallKind::Create)
    return;
  if (call.kind == CallKind::CreateWithBuilderBlock)
    return out.add(region + "->emplaceBlock().addArguments(" +
                   blockArguments() + ")");
  Id source = model.ops[call.op].regions.first + index;
  if (call.kind == CallKind::CreateWithMovedRegions)
    add("inlineRegionBefore",
        {out.region(source), "*" + region, region + "->end()"});
  else if (model.regions[source].firstBlock != kNone)
    add("cloneRegionBefore",
        {out.region(source), "*" + region, region + "->end()"});
  if (call.converts)
    out.add("(void)" +
            rewrite("convertRegionTypes", {region, "*getTypeConverter()"}));
}

void CallWriter::create() {
  OpSpec spec = model.specOf(made);
  string state = "stateFor(rewriter, " + opLiteral(spec.kind) + ", " +
                 locationLiteral(spec.traits.location) + ", " +
                 out.values(call.spec.operands) + ", " + types(spec.results);
  if (spec.traits.state || spec.traits.fold != Fold::None)
    state += ", " + properties(spec.traits);
  state = out.define("OperationState", "state", state + ")", true);
  if (spec.traits.note)
    setNote(state, ".addAttribute", spec.traits.note);
  if (spec.kind == OpKind::Func)
    out.add(state + ".addAttributes(attributesFrom(rewriter, " +
            stringLiteral("{" + describeHead(spec.traits.head) + "}") + "))");
  for (Id successor : call.spec.successors)
    out.add(state + ".addSuccessors(" + out.block(successor) + ")");
  for (int index = 0; index < spec.regionCount; ++index)
    addRegion(state, index);
  moveToPlace();
  out.nameOp(made, rewrite("create", {state}), true);
  for (Id region : idsOf(model.ops[made].regions))
    out.nameNewBlocks(region, firstNewBlock,
                      call.kind == CallKind::CreateWithClonedRegions);
}

void CallWriter::convertResults() {
  moveToPlace();
  string result = out.define("FailureOr<Operation *>", "converted",
                             "convertOpResultTypes(" + out.op(call.op) + ", " +
                                 range(call.spec.operands) +
                                 ", *getTypeConverter(), rewriter)",
                             true);
  failIf("failed(" + result + ")");
  if (made != kNone)
    out.nameOp(made, "*" + result, /*hasEffect=*/false);
}

void CallWriter::replace() {
  string op = out.op(call.op);
  if (any_of(call.groups, [](const Ids &group) { return group.size() > 1; }))
    return add("replaceOpWithMultiple",
               {op, "SmallVector<SmallVector<Value>>" +
                        braced(call.groups, [&](const Ids &group) {
                          return "SmallVector<Value>" + out.values(group);
                        })});
  add("replaceOp",
      {op, "ValueRange" + braced(call.groups, [&](const Ids &group) {
             return group.empty() ? "Value()" : out.value(group.front());
           })});
}

void CallWriter::replaceUses() {
  const Ids &to = call.groups[0];
  string from = out.value(call.value);
  if (call.kind == CallKind::ReplaceUsesIf)
    add("replaceUsesWithIf",
        {from, out.value(to.front()), "[](OpOperand &) { return true; }"});
  else if (call.kind == CallKind::ReplaceChosenUses)
    add("replaceUsesWithIf",
        {from, range(to),
         "[&](OpOperand &use) { return use.getOwner() == " +
             out.op(call.users.front()) + "; }"});
  else if (kIsModernMlir)
    add("replaceAllUsesWith",
        {from, to.size() == 1 ? out.value(to.front()) : range(to)});
  else
    add("replaceUsesOfBlockArgument",
        {"cast<BlockArgument>(" + from + ")", out.value(to.front())});
}

void CallWriter::eraseResults() {
  int count = model.ops[call.op].results.size;
  string erased = out.define("BitVector", "erased",
                             "BitVector(" + itostr(count) + ")", true);
  for (int index = 0; index < count; ++index)
    if (erasesResult(call.index, index))
      out.add(erased + ".set(" + itostr(index) + ")");
  out.nameOp(made, rewrite("eraseOpResults", {out.op(call.op), erased}), true);
}

void CallWriter::setTraits() {
  const Traits &traits = call.spec.traits;
  string op = out.op(call.op);
  if (model.ops[call.op].kind != OpKind::Cast)
    out.add("propertiesOf(" + op + ") = " + properties(traits));
  if (traits.note)
    setNote(op, "->setDiscardableAttr", traits.note);
  else
    out.add(op + "->removeDiscardableAttr(\"note\")");
  out.add(op + "->setLoc(locationNamed(rewriter, " +
          locationLiteral(traits.location) + "))");
}

void CallWriter::endModification() {
  string op = out.op(call.op);
  if (call.kind == CallKind::FinalizeModification) {
    add("finalizeOpModification", {op});
  } else {
    add("cancelOpModification", {op});
    out.add("EXPECT_EQ(printAlone(" + op + "), " +
            out.unmodified.lookup(call.op) + ")");
  }
  out.unmodified.erase(call.op);
}

void CallWriter::createBlock() {
  out.nameBlock(made,
                rewrite("createBlock", {"&" + out.region(call.toRegion),
                                        destination(), blockArguments()}),
                true);
  Id op = model.blocks[made].firstOp;
  if (op == kNone)
    return;
  out.nameOp(op,
             "OpBuilder::atBlockEnd(" + out.block(made) +
                 ").create(stateFor(rewriter, " +
                 opLiteral(model.ops[op].kind) + ", " +
                 locationLiteral(model.ops[op].traits.location) + ", {}, {}))",
             true);
}

void CallWriter::inlineBlock() {
  bool merges = call.place.before == kNone;
  add(merges ? "mergeBlocks" : "inlineBlockBefore",
      {out.block(call.block),
       merges ? out.block(call.place.block) : out.op(call.place.before),
       range(call.groups[0])});
}

string CallWriter::signature() {
  const BlockSignature &signature = *call.signature;
  string name = out.define("auto", "signature",
                           "TypeConverter::SignatureConversion(" +
                               utostr(signature.inputs.size()) + ")",
                           true);
  for (auto [index, input] : enumerate(signature.inputs)) {
    if (!input.types.empty())
      out.add(name + ".addInputs(" + utostr(index) + ", " + types(input.types) +
              ")");
    else if (!input.values.empty())
      out.add(name + ".remapInput(" + utostr(index) + ", " +
              (kIsModernMlir ? "ArrayRef<Value>" + out.values(input.values)
                             : out.value(input.values.front())) +
              ")");
  }
  if (!signature.appended.empty())
    out.add(name + ".addInputs(" + types(signature.appended) + ")");
  return name;
}

void CallWriter::convertSignature() {
  string text =
      rewrite("applySignatureConversion",
              {out.block(call.block), signature(), "getTypeConverter()"});
  if (made == kNone || made == call.block)
    out.add(text);
  else
    out.nameBlock(made, text, true);
}

void CallWriter::convertRegion() {
  std::vector<string> arguments{"&" + out.region(call.region),
                                "*getTypeConverter()"};
  if (call.signature)
    arguments.push_back("&" + signature());
  failIf("failed(" + rewrite("convertRegionTypes", arguments) + ")");
  out.nameNewBlocks(call.region, firstNewBlock, /*contents=*/false);
}

std::vector<string> CallWriter::remap() {
  const Ids &values = call.groups[0];
  if (values.size() == 1) {
    string name =
        out.define("Value", "remapped",
                   rewrite("getRemappedValue", {out.value(values[0])}), true);
    failIf("!" + name);
    return {name};
  }
  string name = out.define("SmallVector<Value>", "remapped", "{}", false);
  failIf("failed(" + rewrite("getRemappedValues", {range(values), name}) + ")");
  std::vector<string> results;
  results.reserve(values.size());
  for (size_t index = 0; index < values.size(); ++index)
    results.push_back(name + "[" + utostr(index) + "]");
  return results;
}

std::vector<string> CallWriter::write() {
  string op = call.op == kNone ? "" : out.op(call.op);
  string block = call.block == kNone ? "" : out.block(call.block);
  switch (call.kind) {
  case CallKind::Create:
  case CallKind::CreateWithMovedRegions:
  case CallKind::CreateWithClonedRegions:
  case CallKind::CreateWithBuilderBlock:
    create();
    break;
  case CallKind::CreateOrFold:
    // `exportTest` refuses a case that has it.
    break;
  case CallKind::ConvertResults:
    convertResults();
    break;
  case CallKind::ConvertFunction:
    failIf("failed(convertSignatureOf(" + op +
           ", *getTypeConverter(), rewriter))");
    out.nameNewBlocks(model.ops[call.op].regions.first, firstNewBlock,
                      /*contents=*/false);
    break;
  case CallKind::Reinsert:
    out.add(op + "->remove()");
    moveToPlace();
    add("insert", {op});
    break;
  case CallKind::Clone:
    moveToPlace();
    out.nameOp(made, rewrite("clone", {"*" + op}), true);
    for (Id region : idsOf(model.ops[made].regions))
      out.nameNewBlocks(region, /*firstNew=*/0, /*contents=*/true);
    break;
  case CallKind::MoveBefore:
    add("moveOpBefore", {op, out.op(call.place.before)});
    break;
  case CallKind::MoveAfter:
    add("moveOpAfter", {op, out.op(call.after)});
    break;
  case CallKind::Replace:
    replace();
    break;
  case CallKind::Erase:
    add("eraseOp", {op});
    break;
  case CallKind::EraseResults:
    eraseResults();
    break;
  case CallKind::ReplaceUses:
  case CallKind::ReplaceUsesIf:
  case CallKind::ReplaceChosenUses:
    replaceUses();
    break;
  case CallKind::ReplaceOpUses:
    add("replaceAllOpUsesWith",
        {op, "ValueRange" + braced(call.groups, [&](const Ids &group) {
               return out.value(group.front());
             })});
    break;
  case CallKind::StartModification:
    out.unmodified[call.op] = out.define("std::string", "unmodified",
                                         "printAlone(" + op + ")", false);
    add("startOpModification", {op});
    break;
  case CallKind::SetTraits:
    setTraits();
    break;
  case CallKind::SetOperands:
    out.add(op + "->setOperands(" + range(call.spec.operands) + ")");
    break;
  case CallKind::SetSuccessor:
    out.add(op + "->setSuccessor(" + block + ", " + itostr(call.index) + ")");
    break;
  case CallKind::FinalizeModification:
  case CallKind::CancelModification:
    endModification();
    break;
  case CallKind::CreateBlock:
    createBlock();
    break;
  case CallKind::SplitBlock:
    out.nameBlock(made,
                  rewrite("splitBlock",
                          {out.block(call.place.block), position(call.place)}),
                  true);
    break;
  case CallKind::InlineBlock:
    inlineBlock();
    break;
  case CallKind::EraseBlock:
    add("eraseBlock", {block});
    break;
  case CallKind::MoveBlock:
    if (call.beforeBlock == kNone)
      add("moveBlockBefore",
          {block, "&" + out.region(call.toRegion), destination()});
    else
      add("moveBlockBefore", {block, out.block(call.beforeBlock)});
    break;
  case CallKind::InlineRegion:
    add("inlineRegionBefore",
        {out.region(call.region), out.region(call.toRegion), destination()});
    break;
  case CallKind::CloneRegion:
    add("cloneRegionBefore",
        {out.region(call.region), out.region(call.toRegion), destination()});
    out.nameNewBlocks(call.toRegion, firstNewBlock, /*contents=*/true);
    break;
  case CallKind::ConvertSignature:
    convertSignature();
    break;
  case CallKind::ConvertRegionTypes:
    convertRegion();
    break;
  case CallKind::Remap:
    return remap();
  case CallKind::LegalizeOp:
    failIf("failed(" + rewrite("legalize", {op}) + ")");
    break;
  case CallKind::LegalizeRegion:
    failIf("failed(" + rewrite("legalize", {"&" + out.region(call.region)}) +
           ")");
    break;
  }
  return {};
}

std::vector<string> exporter::writeCall(Scribe &scribe, const Call &call,
                                        Id made, Id firstNewBlock) {
  return CallWriter{scribe, call, made, firstNewBlock}.write();
}
