// Edits to the control flow of any dialect, through `BranchOpInterface`. Each
// may leave IR that does not verify, so the caller checks.

#ifndef ROLLFUZZ_PASS_GENERATE_BRANCHES_H
#define ROLLFUZZ_PASS_GENERATE_BRANCHES_H

#include "src/targets/pass/generate/Edits.h"

namespace rollfuzz::passes {

/// Erases blocks, none of them first or last in its region. A branch to one
/// goes to the next block that stays.
void bypassBlocks(llvm::ArrayRef<mlir::Block *> blocks, StandIn standIn);

/// Has each of these terminators go only to its first successor, or its last.
/// Where nothing else leads there, the two blocks become one.
void straighten(llvm::ArrayRef<mlir::Operation *> branches, bool takesLast,
                StandIn standIn);

/// Also from the branches to its block.
void dropBlockArgument(mlir::BlockArgument argument, StandIn standIn);

} // namespace rollfuzz::passes

#endif // ROLLFUZZ_PASS_GENERATE_BRANCHES_H
