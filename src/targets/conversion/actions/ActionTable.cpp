#include "src/targets/conversion/actions/ActionTable.h"

#include "llvm/ADT/StringMap.h"

using namespace rollfuzz;

llvm::ArrayRef<const ActionRow *> rollfuzz::allActions() {
  static const std::vector<const ActionRow *> rows = [] {
    std::vector<const ActionRow *> result;
    for (auto table : {opActions(), modifyActions(), blockActions(),
                       helperActions(), misuseActions()})
      for (const ActionRow &row : table)
        result.push_back(&row);
    return result;
  }();
  return rows;
}

const ActionRow *rollfuzz::findAction(llvm::StringRef name) {
  static const llvm::StringMap<const ActionRow *> byName = [] {
    llvm::StringMap<const ActionRow *> result;
    for (const ActionRow *row : allActions())
      result[row->name] = row;
    return result;
  }();
  return byName.lookup(name);
}

std::string rollfuzz::findMissingApi(const Case &input) {
  auto needs = [](const std::string &what, int version) {
    return what + " needs MLIR " + std::to_string(version) + ", and this is " +
           kMlirRelease;
  };
  for (const PatternRecipe &pattern : input.patterns)
    for (const Action &action : pattern.actions)
      if (int first = findAction(action.name)->firstMlir; first > kMlirVersion)
        return needs("the action '" + action.name + "'", first);
  if (kIsModernMlir)
    return "";
  const Options &options = input.options;
  if (options.folding != Folding::Before)
    return needs("the option 'folding'", kModernMlir);
  if (options.keepCasts)
    return needs("the option 'keep_casts'", kModernMlir);
  if (options.labelCasts)
    return needs("the option 'label_casts'", kModernMlir);
  if (options.reconcile)
    return needs("the option 'reconcile'", kModernMlir);
  if (options.noRollback)
    return needs("the option 'no_rollback'", kModernMlir);
  if (options.roots)
    return needs("the option 'roots'", kModernMlir);
  for (const ConverterRecipe &converter : input.converters)
    if (converter.hasRuleForValues())
      return needs(converter.keepsOdd ? "the flag 'keeps_odd'"
                                      : "the style 'by-value'",
                   kModernMlir);
  for (const PatternRecipe &pattern : input.patterns)
    if (pattern.oneToOne || pattern.pdl != Pdl::None)
      return needs(pattern.oneToOne ? "the flag 'one_to_one'"
                                    : "the field 'pdl'",
                   kModernMlir);
  for (const PlainOp &op : input.payload.ops)
    if (op.kind == OpKind::Func)
      return needs("the op 'rf.func'", kModernMlir);
  return "";
}
