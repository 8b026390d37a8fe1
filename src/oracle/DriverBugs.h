// The signatures of the driver's bugs that are recognized both in generated
// conversions and in real passes. One list of known findings serves both.

#ifndef ROLLFUZZ_ORACLE_DRIVERBUGS_H
#define ROLLFUZZ_ORACLE_DRIVERBUGS_H

namespace rollfuzz {

inline constexpr const char *kAbortNamesErasedOp =
                                "sanity/crash/abort-names-erased-op",
                            *kDeadRegion =
                                "sanity/crash/block-returns-to-dead-region",
                            *kEndlessFold =
                                "sanity/hang/fold-that-changes-nothing",
                            *kErasedChain =
                                "reference/output/replaced-by-erased-value",
                            *kOrphanedBlock =
                                "sanity/crash/orphaned-block-moves-back",
                            *kReinsertedOp = "sanity/crash/op-inserted-twice";

/// What a rollback that meets one of them does. A name follows each.
inline constexpr const char
    *kDeadRegionHarm =
        "writes to an OperationState's freed region, to put back ",
    *kOrphanedBlockHarm =
        "moves back a block that the undo of its new op has unlinked: ",
    *kReinsertedOpHarm = "frees an op for each insertion of ";

} // namespace rollfuzz

#endif // ROLLFUZZ_ORACLE_DRIVERBUGS_H
