// The faults of MLIR 22 that no check finds, and why. A language model wrote
// the reasons, from the driver's source.

#include "src/edits/planter/Planter.h"

#include <regex>

using namespace rollfuzz::planter;

namespace {
struct Survivors {
  const char *reason;
  /// Regular expressions for the ends of their names, separated by spaces.
  const char *names;
};
} // namespace

static constexpr Survivors kHarmless[] = {
    {"it changes only speed",
     "remapValues.(drop-1|default-[12]) "
     "getOneToOneAdaptorOperands.(drop|default)-1 getRemappedValues.drop-1 "
     "applyCostModelToPatterns.(drop-[15]|default-1) "
     "reconcileUnrealizedCastsImpl.(drop|default)-10"},
    {"nothing calls this code", "map.drop-4 Rewrite.classof.half-[12]"},
    {"the driver asks only whether a rewrite is a modification",
     "((Create|Erase|Inline|Move)Block|Value|Materialization|"
     "(Move|Create)Operation)Rewrite.default-1"},
    {"that rewriter only replaces and erases, which needs no context",
     "Impl.ConversionPatternRewriterImpl.default-4 applyRewrites.default-[14] "
     "SingleEraseRewriter.SingleEraseRewriter.default-1 "
     "replaceValueUses.default-5"},
    {"the commit has unlinked each erased op and block, so none is met twice",
     "SingleEraseRewriter.erase(Op|Block).(default|drop)-1 "
     "SingleEraseRewriter.(wasErased|notify.*Erased).(default|drop)-1"},
    {"`RewriterBase::eraseOp` has dropped those uses",
     "SingleEraseRewriter.eraseBlock.drop-2"},
    {"the argument is its own default",
     "remapValues.default-18 applySignatureConversion.default-5 "
     "na.default-1 applyPartialConversion.default-5"},
    {"the code that follows gives the same answer",
     "lookupOrDefault.drop-[39] convertType.drop-[12] "
     "applySignatureConversion.half-2 reconcileUnrealizedCastsImpl.half-1 "
     "legalizeUnresolvedMaterialization.drop-5"},
    {"`lookupOrDefault` gives values of the desired types or none, and is "
     "never "
     "asked both for types and to skip casts",
     "lookupOrDefault.drop-10 lookupOrNull.half-2 remapValues.half-[12]"},
    {"nothing reads that table",
     "convertRegionTypes.drop-1 Impl.replaceOp.(drop-[78]|default-10) "
     "Impl.eraseBlock.(drop-[78]|default-6) "
     "notifyBlockInserted.(drop-3|default-5)"},
    {"the stand-in has the argument's type, so no cast is built from it",
     "applySignatureConversion.default-34"},
    {"no look-up skips casts once the commit has begun",
     "findOrBuildReplacementValue.default-16"},
    {"the base class does nothing that the driver's listener hears",
     "startOpModification.(drop|default)-1 "
     "finalizeOpModification.(drop|default)-2 "
     "cancelOpModification.(drop-3|default-1)"},
    {"the move has emptied the set", "moveAndReset.drop-1"},
    {"the patterns are listed twice, and the first place counts",
     "buildLegalizationGraph.drop-7"},
    {"no list is empty while the depths are computed",
     "computeOpLegalizationDepth.half-2"},
    {"with rollback off there is no rewrite to apply",
     "OperationConverter.applyConversion.drop-7"},
};

static constexpr Survivors kBlindSpots[] = {
    {"it changes which casts are shared or dropped early, and the driver "
     "promises only its best effort",
     "map.drop-3 lookupOrDefault.negate-8 lookupOrNull.default-2 "
     "remapValues.default-21 buildUnresolvedMaterialization.drop-5 "
     "findOrBuildReplacementValue.default-12 legalizeWithPattern.stop-2"},
    {"a pattern that cannot reach the target is tried too, which no document "
     "rules out",
     "buildLegalizationGraph.(default-7|half-[34]|drop-8) "
     "computeLegalizationGraphBenefit.drop-6"},
    {"it shows only if the ops that patterns declare form a cycle, and those "
     "of a case never do",
     "computeLegalizationGraphBenefit.default-[36] "
     "computeOpLegalizationDepth.(drop-[13]|default-[46]) "
     "applyCostModelToPatterns.default-3"},
    {"it only stops the driver from refusing misuse, which is not judged",
     "Impl.replaceOp.(stop-1|negate-4) replaceValueUses.drop-[45] "
     "findCommonAncestor.stop-2"},
    {"the notes of an error are not checked",
     "legalizeUnresolvedMaterialization.(drop-8|default-15)"},
    {"it shows only with several threads",
     "convertTypeImpl.(negate-[28]|drop-[18])"},
    {"no action handler is registered",
     "ApplyConversionAction.default-1 ^applyConversion.default-3"},
    {"a conversion is never given no roots, or roots that hold each other",
     "^applyConversion.drop-1 findCommonAncestor.stop-1"},
    {"it needs several roots under different ops that are isolated from above, "
     "two levels apart",
     "findCommonAncestor.stop-4"},
    {"it needs several values of different ops to be looked up as one, which a "
     "minute of fuzzing does not make matter",
     "getCommonDefiningOp.(stop|drop)-1"},
    {"it needs chosen uses to be replaced by a block argument, and a minute of "
     "fuzzing does not show it",
     "performReplaceValue.drop-1"},
    {"it needs an erased block with ops that the driver has ignored or given "
     "up, and a minute of fuzzing does not show it",
     "Impl.eraseBlock.(drop-[36]|default-[25])"},
    {"it needs an undone op that still has blocks in its second region",
     "CreateOperationRewrite.rollback.stop-1"},
    {"it changes the cost model in a way that a minute of fuzzing does not "
     "turn into another order of patterns",
     "buildLegalizationGraph.default-11 "
     "computeLegalizationGraphBenefit.default-7"},
    {"no case needs an earlier callback for recursive legality",
     "markOpRecursivelyLegal.default-2"},
    {"a minute of fuzzing does not use the converter that a PDL pattern leaves "
     "behind",
     "notifyRewriteEnd.drop-1"},
    {"the result of a PDL conversion that fails is not told apart from a later "
     "failure of its pattern",
     "registerConversionPDLFunctions.drop-[29]"},
    {"every function has a `FunctionType`", "convertFuncOpTypes.drop-1"},
    {"a plain builder never puts several ops in a new block",
     "CreateBlockRewrite.rollback.stop-1"},
    {"the uses that a condition is asked about are not checked",
     "performReplaceValue.half-3"},
    {"it is undefined behaviour, which gives the right answer in this build",
     "cancelOpModification.half-1 legalizeOperations.half-1 isIllegal.drop-1"},
    {"it is undefined behaviour: a splice is given a null block's list, or a "
     "wrong one, which this build happens not to read",
     "InlineBlockRewrite.(InlineBlockRewrite.default-3|rollback.default-2) "
     "Move(Block|Operation)Rewrite.rollback.default-3 "
     "Impl.applySignatureConversion.default-13 "
     "Impl.inlineBlockBefore.default-1 Rewriter.inlineBlockBefore.default-3"},
    {"it changes the output of -debug or the expensive checks, which are not "
     "run",
     "resetState.default-2 remapValues.(drop-[45]|default-10) "
     "legalizeWithFold.default-1[56] legalizeWithPattern.default-(1|9|14|25) "
     "convertOpResultTypes.default-[29] "
     "(^Block|Conversion|ReplaceOperation)Rewrite.[A-Za-z]+Rewrite.default-1"},
    {"it makes each look-up slow, and cost is not checked",
     "getHashValue.default-1"},
    {"a listener hears of a pattern's end before its undo, and what the IR is "
     "like then is not checked",
     "legalizeWithPattern.drop-8"},
};

namespace {
struct Rule {
  std::regex names;
  Survival survival;
};
} // namespace

static std::vector<Rule> compileRules() {
  std::vector<Rule> rules;
  auto add = [&](const auto &table, bool isBlindSpot) {
    for (const auto &[reason, names] : table)
      rules.push_back(
          {std::regex("(" + std::regex_replace(names, std::regex(" "), "|") +
                      ")$"),
           {isBlindSpot, reason}});
  };
  add(kHarmless, /*isBlindSpot=*/false);
  add(kBlindSpots, /*isBlindSpot=*/true);
  return rules;
}

std::optional<Survival>
rollfuzz::planter::explainSurvival(const PlantedFault &fault) {
  static const std::vector<Rule> kRules = compileRules();
  for (const Rule &rule : kRules)
    if (std::regex_search(fault.name, rule.names))
      return rule.survival;
  return std::nullopt;
}
