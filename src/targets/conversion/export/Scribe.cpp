#include "src/targets/conversion/export/Scribe.h"

#include "src/targets/conversion/export/Spelling.h"

using namespace llvm;
using namespace rollfuzz;
using namespace rollfuzz::exporter;

static std::vector<Statement> &statementsOf(Script &script, Id body) {
  return body == kNone ? script.input : script.bodies[body].statements;
}

void Scribe::add(const std::string &text) {
  statementsOf(script, body).push_back({text});
}

std::string Scribe::define(const char *type, const std::string &name,
                           const std::string &text, bool hasEffect) {
  Id variable = script.variables.size();
  script.variables.push_back({type, name});
  statementsOf(script, body).push_back({text, variable, hasEffect});
  return mention(variable);
}

std::string Scribe::region(Id id) const {
  Id owner = model->regions[id].op;
  if (owner == kNone)
    return "(*" + block(PlainIR::kOuterBlock) + "->getParent())";
  return op(owner) + "->getRegion(" +
         itostr(id - model->ops[owner].regions.first) + ")";
}

std::string Scribe::value(Id id) const {
  const PlainValue &info = model->values[id];
  if (info.op != kNone)
    return op(info.op) + "->getResult(" +
           itostr(id - model->ops[info.op].results.first) + ")";
  if (info.block != kNone)
    return block(info.block) + "->getArgument(" +
           itostr(id - model->blocks[info.block].arguments.first) + ")";
  return views.lookup(id);
}

std::string Scribe::values(ArrayRef<Id> ids) const {
  return braced(ids, [&](Id id) { return value(id); });
}

void Scribe::nameOp(Id id, const std::string &text, bool hasEffect) {
  ops[id] = define("Operation *", "op" + itostr(id), text, hasEffect);
}

void Scribe::nameBlock(Id id, const std::string &text, bool hasEffect) {
  blocks[id] = define("Block *", "block" + itostr(id), text, hasEffect);
}

void Scribe::nameNewBlocks(Id id, Id firstNew, bool contents) {
  for (auto [index, inner] : enumerate(model->blocksIn(id))) {
    if (inner < firstNew)
      continue;
    nameBlock(inner, "blockAt(" + region(id) + ", " + utostr(index) + ")",
              /*hasEffect=*/false);
    if (!contents)
      continue;
    for (auto [position, nested] : enumerate(model->opsIn(inner))) {
      nameOp(nested, "opAt(" + block(inner) + ", " + utostr(position) + ")",
             /*hasEffect=*/false);
      for (Id nestedRegion : idsOf(model->ops[nested].regions))
        nameNewBlocks(nestedRegion, /*firstNew=*/0, /*contents=*/true);
    }
  }
}
