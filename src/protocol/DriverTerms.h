// The parts of the conversion driver that signatures and summaries name.

#ifndef ROLLFUZZ_PROTOCOL_DRIVERTERMS_H
#define ROLLFUZZ_PROTOCOL_DRIVERTERMS_H

#include <array>
#include <cstdint>

namespace rollfuzz {

enum class Table : uint8_t {
  /// Values -> the values that replace them, or their cached cast.
  Mapping,
  MappedTo,
  ReplacedValues,
  IgnoredOps,
  ReplacedOps,
  NewOps,
  ModifiedOps,
  /// A cast's results -> its inputs. A freed cast has only its own address.
  Casts,
  /// A region -> its type converter.
  RegionConverters,
  /// With rollback off: the casts that the running pattern has caused.
  PatternCasts,
};
/// The names of the driver's own members.
inline constexpr std::array kTableNames{"mapping",
                                        "mappedTo",
                                        "replacedValues",
                                        "ignoredOps",
                                        "replacedOps",
                                        "patternNewOps",
                                        "patternModifiedOps",
                                        "unresolvedMaterializations",
                                        "regionToConverter",
                                        "patternMaterializations"};

/// The kinds of rewrite in the driver's log.
enum class StepKind : uint8_t {
  CreateBlock,
  EraseBlock,
  InlineBlock,
  MoveBlock,
  ConvertBlock,
  MoveOp,
  ModifyOp,
  ReplaceOp,
  CreateOp,
  Cast,
  ReplaceValue,
};
inline constexpr std::array kStepNames{
    "create-block",  "erase-block", "inline-block", "move-block",
    "convert-block", "move-op",     "modify-op",    "replace-op",
    "create-op",     "cast",        "replace-value"};

/// What can set a rollback off.
enum class Trigger : uint8_t {
  PatternFailed,
  IllegalResult,
  Forced,
  IllegalConstant,
  Cancelled,
  ConversionFailed,
};
inline constexpr std::array kTriggerNames{
    "pattern failed",   "illegal result", "forced",
    "illegal constant", "cancelled",      "conversion failed"};
inline constexpr std::array kTriggerExplanations{
    "the pattern returned failure",
    "an op that the pattern made or changed could not be legalized",
    "rollfuzz forced it",
    "the folder's constant could not be legalized",
    "the pattern called `cancelOpModification`",
    "an op could not be legalized, so the whole conversion was undone"};

} // namespace rollfuzz

#endif // ROLLFUZZ_PROTOCOL_DRIVERTERMS_H
