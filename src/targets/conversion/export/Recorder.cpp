#include "src/targets/conversion/export/Recorder.h"

#include "src/support/Version.h"
#include "src/targets/conversion/export/Spelling.h"

using namespace llvm;
using namespace rollfuzz;
using namespace rollfuzz::exporter;

Recorder::Recorder(const Case &input) : input(input) {
  const PlainIR &ir = input.payload;
  scribe.model = &ir;
  for (Id op : ir.liveOps()) {
    scribe.nameOp(op,
                  "findOp(root, " + opLiteral(ir.ops[op].kind) + ", " +
                      locationLiteral(ir.ops[op].traits.location) + ")",
                  /*hasEffect=*/false);
    for (Id region : idsOf(ir.ops[op].regions))
      scribe.nameNewBlocks(region, /*firstNew=*/0, /*contents=*/false);
  }
  scribe.nameBlock(PlainIR::kOuterBlock,
                   scribe.op(ir.blocks[PlainIR::kOuterBlock].firstOp) +
                       "->getBlock()",
                   /*hasEffect=*/false);
}

Recording Recorder::recording() const {
  Scribe closer = scribe;
  for (const auto &open : scribe.unmodified)
    closer.add("rewriter.cancelOpModification(" + scribe.op(open.first) + ")");
  return {std::move(closer.script), result.ended, result.output};
}

/// Statements go to the innermost body that has begun.
void Recorder::resume() {
  scribe.body = scribe.root = kNone;
  for (const OpenAttempt &attempt : attempts) {
    if (attempt.body != kNone) {
      scribe.body = attempt.body;
      scribe.root = attempt.root;
    }
  }
}

/// The block is named by whichever body runs first once it exists.
void Recorder::namePendingBlock() {
  if (pendingBlock != kNone)
    scribe.nameBlock(std::exchange(pendingBlock, kNone), pendingPlace,
                     /*hasEffect=*/false);
}

void Recorder::attemptBegins(const PlainIR &model, Id root, int pattern) {
  scribe.model = &model;
  attempts.push_back({root, pattern});
}

/// The test has no limits and no guards, so its pattern has to fail there.
void Recorder::attemptWithheld(Id root, int pattern) {
  scribe.script.bodies.push_back({pattern, scribe.ops.lookup(root)});
}

void Recorder::guardFails() {
  attemptWithheld(attempts.back().root, attempts.back().pattern);
}

void Recorder::bodyBegins(const PlainIR &, const Attempt &attempt) {
  attempts.back().body = scribe.script.bodies.size();
  scribe.script.bodies.push_back(
      {attempts.back().pattern, scribe.ops.lookup(attempt.root)});
  resume();
  namePendingBlock();
  for (auto [index, views] : enumerate(attempt.operands)) {
    std::string number = utostr(index);
    std::string original = "op->getOperand(" + number + ")";
    scribe.views[attempt.originals[index]] =
        scribe.define("Value", "original" + number, original, false);
    for (auto [piece, view] : enumerate(views)) {
      std::string name = "operand" + number, text = "operands[" + number + "]";
      if (kIsModernMlir)
        text += "[" + utostr(piece) + "]";
      if (views.size() > 1)
        name += "Piece" + utostr(piece);
      scribe.views[view] = scribe.define(
          "Value", name, attempt.pattern->plain ? original : text, false);
    }
  }
}

void Recorder::callBegins(const PlainIR &model, const Call &call, Id made, Id,
                          Id firstNewBlock) {
  namePendingBlock();
  remappedValues = writeCall(scribe, call, made, firstNewBlock);
  if (call.kind != CallKind::LegalizeRegion ||
      model.regions[call.region].firstBlock < firstNewBlock)
    return;
  pendingBlock = model.regions[call.region].firstBlock;
  // Another body may use this, and there `op` is another op.
  Id root = std::exchange(scribe.root, kNone);
  pendingPlace = "blockAt(" + scribe.region(call.region) + ", 0)";
  scribe.root = root;
}

void Recorder::remapped(const PlainIR &, const Ids &views) {
  scribe.views[views.front()] = remappedValues.front();
  remappedValues.erase(remappedValues.begin());
}

void Recorder::patternSucceeded() {
  const OpenAttempt &attempt = attempts.back();
  namePendingBlock();
  scribe.script.bodies[attempt.body].succeeds = true;
  if (attempt.pattern % 2 == 0)
    return;
  // A rehearsal is undone after its ops are legalized. With the public API,
  // only one more op that cannot be legalized brings that about.
  const PlainIR &model = *scribe.model;
  bool hasPlace = model.isInLiveIR(attempt.root) &&
                  !(input.options.detached &&
                    model.ops[attempt.root].block == PlainIR::kOuterBlock);
  scribe.add(hasPlace ? "rewriter.setInsertionPoint(op)"
                      : "rewriter.setInsertionPointToEnd(&spareBlock)");
  scribe.add("createIllegalOp(rewriter)");
}

void Recorder::attemptEnds(bool kept, bool) {
  if (Id body = attempts.back().body; body != kNone) {
    scribe.script.bodies[body].kept = kept;
    pendingBlock = kNone;
  }
  attempts.pop_back();
  resume();
}

void Recorder::folderSucceeds(const PlainIR &model, Id op, Fold fold) {
  Script &script = scribe.script;
  if (!is_contained(script.folded, scribe.ops.lookup(op)))
    script.folded.push_back(scribe.ops.lookup(op));
  // All but the last constant are built, and then erased.
  if (fold == Fold::Unbuildable)
    constantCount += model.ops[op].results.size - 1;
  if ((fold == Fold::Constant0 || fold == Fold::Constant1) &&
      !is_contained(script.foldedToConstants, model.ops[op].kind))
    script.foldedToConstants.push_back(model.ops[op].kind);
}

void Recorder::foldReplaces(const PlainIR &model, Id, Id firstNewOp) {
  for (size_t op = firstNewOp; op < model.ops.size(); ++op)
    scribe.ops[op] = "constants.lookup(" + itostr(constantCount++) + ")";
}

void Recorder::conversionEnds(const PlainIR &model, bool changed) {
  result.ended = true;
  if (changed)
    result.output = model;
}
