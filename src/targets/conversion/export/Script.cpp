#include "src/targets/conversion/export/Script.h"

#include "src/targets/conversion/case/Printer.h"

using namespace llvm;
using namespace rollfuzz;
using namespace rollfuzz::exporter;
using std::string;

string exporter::opLiteral(OpKind kind) {
  const char *name = kind == OpKind::Const  ? "ub.poison"
                     : kind == OpKind::Func ? "func.func"
                     : kind == OpKind::Ret  ? "func.return"
                                            : nameIn(kOpNames, kind);
  return "\"" + string(name) + "\"";
}

string exporter::locationOf(int number) {
  return "at(\"op" + itostr(number) + "\")";
}

string exporter::typeList(ArrayRef<TypeKind> types) {
  return braced(
      types, [](TypeKind type) -> string { return nameIn(kTypeWords, type); });
}

string exporter::joinEntries(ArrayRef<string> entries) {
  return join(make_filter_range(
                  entries, [](const string &entry) { return !entry.empty(); }),
              ", ");
}

string exporter::stateEntries(OpKind kind, const Traits &traits) {
  string fold = nameIn(kFoldNames, traits.fold);
  if (kind == OpKind::Cast)
    return "";
  return joinEntries({traits.fold != Fold::None ? "fold = \"" + fold + '"' : "",
                      traits.state ? "state = " + itostr(traits.state) : ""});
}

string exporter::attributeEntries(const Traits &traits) {
  return joinEntries({traits.calls ? string("callee = @") + kFunctionName : "",
                      traits.note ? "note = " + itostr(traits.note) : ""});
}

string exporter::inherentEntries(OpKind kind, const Traits &traits) {
  if (kind == OpKind::Func)
    return describeHead(traits.head) + ", sym_name = \"f\"";
  return kind == OpKind::Const ? "value = #ub.poison" : "";
}

void Script::add(const string &text, const string &name) {
  (step == kNone ? input : steps[step].lines).push_back({text, name});
}

void Script::assign(const string &name, const string &text, bool hasEffect) {
  add(name + " = " + text, hasEffect ? "" : name);
}

void Script::nameOp(Id id, const string &text, bool hasEffect) {
  constants.erase(id);
  assign(anyOp(id), text, hasEffect);
}

void Script::nameBlocks(Id id, Id firstNew, bool contents) {
  for (auto [index, inner] : enumerate(model->blocksIn(id))) {
    if (inner < firstNew)
      continue;
    assign(block(inner), "blockAt(" + region(id) + ", " + utostr(index) + ")",
           /*hasEffect=*/false);
    if (!contents)
      continue;
    for (auto [position, nested] : enumerate(model->opsIn(inner))) {
      nameOp(nested, "opAt(" + block(inner) + ", " + utostr(position) + ")",
             /*hasEffect=*/false);
      for (Id nestedRegion : idsOf(model->ops[nested].regions))
        nameBlocks(nestedRegion, /*firstNew=*/0, /*contents=*/true);
    }
  }
}

string Script::anyOp(Id id) const {
  return constants.count(id) ? constants.at(id) : "ops[" + itostr(id) + "]";
}

string Script::region(Id id) const {
  Id owner = model->regions[id].op;
  if (owner == kNone)
    return "(*" + block(PlainIR::kOuterBlock) + "->getParent())";
  return op(owner) + "->getRegion(" +
         itostr(id - model->ops[owner].regions.first) + ")";
}

string Script::value(Id id) const {
  const PlainValue &info = model->values[id];
  if (info.op != kNone)
    return op(info.op) + "->getResult(" +
           itostr(id - model->ops[info.op].results.first) + ")";
  if (info.block != kNone)
    return block(info.block) + "->getArgument(" +
           itostr(id - model->blocks[info.block].arguments.first) + ")";
  return views.at(id);
}

void Script::prune() {
  // A step that does nothing matters only if the next could be taken for it.
  for (size_t at = steps.size(); at-- > 0;) {
    const Step &each = steps[at];
    bool shields = at + 1 < steps.size() && steps[at + 1].root == each.root &&
                   steps[at + 1].pattern == each.pattern;
    if (!shields && !each.succeeds &&
        none_of(each.lines, [](const Line &line) { return line.name.empty(); }))
      steps.erase(steps.begin() + at);
  }
  std::vector<std::vector<Line> *> bodies{&input};
  string used = join(folded, " ");
  for (Step &each : steps) {
    bodies.push_back(&each.lines);
    used += each.root;
  }
  auto isNeeded = [&](const Line &line) {
    return StringRef(used).contains(line.name);
  };
  for (size_t before = -1; std::exchange(before, used.size()) != used.size();)
    for (std::vector<Line> *lines : bodies)
      for (const Line &line : *lines)
        if (isNeeded(line) && !StringRef(used).contains(line.text))
          used += line.text;
  for (std::vector<Line> *lines : bodies)
    erase_if(*lines, std::not_fn(isNeeded));
}
