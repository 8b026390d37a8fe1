#include "src/driver/probe/Rewrites.h"

using namespace mlir;
using namespace rollfuzz;

void rewrites::applicatorIsMade(const mlir::FrozenRewritePatternSet &patterns) {
  if (rewriteObserver)
    rewriteObserver->applicatorIsMade(patterns);
}

void rewrites::visitBegins() {
  if (rewriteObserver)
    rewriteObserver->visitBegins();
}

bool rewrites::patternIsCalled(const Pattern &pattern, Operation *op,
                               PatternRewriter &rewriter) {
  return !rewriteObserver ||
         rewriteObserver->patternIsCalled(pattern, op, rewriter);
}

bool rewrites::folderIsCalled(Operation *op) {
  return !rewriteObserver || rewriteObserver->folderIsCalled(op);
}

LogicalResult rewrites::callReturns(LogicalResult result) {
  if (rewriteObserver)
    rewriteObserver->callReturns(succeeded(result));
  return result;
}

void rewrites::rewriterModified(Operation *op) {
  if (rewriteObserver)
    rewriteObserver->rewriterModified(op);
}

void rewrites::rewriterErases(Operation *op) {
  if (rewriteObserver)
    rewriteObserver->rewriterErases(op);
}

void rewrites::rewriterErases(Block *block) {
  if (rewriteObserver)
    rewriteObserver->rewriterErases(block);
}

void rewrites::matchFails(MatchFailure reason) {
  if (rewriteObserver)
    rewriteObserver->matchFails(reason);
}

void rewrites::signatureConverts(Block *block) {
  if (rewriteObserver)
    rewriteObserver->signatureConverts(block);
}
