// The recipe's fields by name. The printer and the reader both visit these
// lists, so a field is named in one place.

#ifndef ROLLFUZZ_CONVERSION_CASE_FIELDS_H
#define ROLLFUZZ_CONVERSION_CASE_FIELDS_H

#include "src/targets/conversion/case/Case.h"

namespace rollfuzz {

/// Each `visitFields` calls `visit(name, field)`, or for an enum or a pick
/// `visit(name, field, names)`, and for a number `visit(name, field, maximum)`.
template <typename Visitor>
void visitFields(Options &options, Visitor &visit) {
  visit("mode", options.mode, kModeNames);
  visit("folding", options.folding, kFoldingNames);
  visit("listener", options.listener);
  visit("detached", options.detached);
  visit("keep_casts", options.keepCasts);
  visit("label_casts", options.labelCasts);
  visit("threads", options.threads);
  visit("reconcile", options.reconcile);
  visit("misuse", options.misuse);
  visit("no_rollback", options.noRollback);
  visit("no_sets", options.noSets);
  visit("large", options.large);
  visit("roots", options.roots, kMaxNumber);
  visit("reaches_out", options.reachesOut);
  visit("twin", options.twin, kTwinNames);
  visit("reuse", options.reuse.policy, kReusePolicyNames);
  visit("pass_over", options.reuse.passOver, kMaxNumber);
}

template <typename Visitor>
void visitFields(ConverterRecipe &converter, Visitor &visit) {
  for (size_t type = 0; type < kTypeNames.size(); ++type)
    visit.rule(static_cast<TypeKind>(type), converter.rules[type]);
  visit("source", converter.source, kMaterializerNames);
  visit("target", converter.target, kMaterializerNames);
  visit("style", converter.style, kRuleStyleNames);
  visit("keeps_odd", converter.keepsOdd);
  visit("flattens", converter.flattens);
}

template <typename Visitor>
void visitFields(LegalityRule &rule, Visitor &visit) {
  visit("is", rule.legality, kLegalityNames);
  visit("recursive", rule.recursive, kRecursionNames);
  visit("veto_note", rule.vetoesNote);
  visit("veto_parent", rule.vetoesParent);
}

template <typename Visitor>
void visitFields(TargetRecipe &target, Visitor &visit) {
  visit("dialect", target.dialect, kLegalityNames);
  visit("others", target.others, kLegalityNames);
  visit("layered", target.layered);
}

template <typename Visitor>
void visitFields(PatternRecipe &pattern, Visitor &visit) {
  visit("root", pattern.root, kOpNames);
  visit("when", pattern.when, kStateCount - 1);
  visit.withDefault("benefit", pattern.benefit, 1, 100);
  visit("converter", pattern.converter, kMaxConverters - 1);
  visit("plain", pattern.plain);
  visit("one_to_one", pattern.oneToOne);
  visit("pdl", pattern.pdl, kPdlNames);
  visit("recursive", pattern.recursive);
  visit("asks", pattern.asks);
  visit("generates", pattern.generates, kOpNames);
  visit("also_generates", pattern.alsoGenerates, kOpNames);
  visit("rehearse", pattern.rehearse, kMaxActions + 1);
}

template <typename Visitor>
void visitFields(Action &action, Visitor &visit) {
  visit("on", action.on, kOpSourceNames);
  visit("at", action.at, kOpSourceNames);
  visit("op", action.op, kOpNames);
  visit("state", action.state, kStateCount - 1);
  visit("fold", action.fold, kFoldNames);
  visit("types", action.types);
  visit("values", action.values, kValueSourceNames);
  visit("index", action.index, kMaxNumber);
  visit("cancel", action.cancel);
  visit("converter", action.converter, kMaxConverters);
  visit("repeat", action.repeat, kMaxRepeats);
}

} // namespace rollfuzz

#endif // ROLLFUZZ_CONVERSION_CASE_FIELDS_H
