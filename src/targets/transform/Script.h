// A transform script, and the interpreter's mappings, as plain data.

#ifndef ROLLFUZZ_TRANSFORM_SCRIPT_H
#define ROLLFUZZ_TRANSFORM_SCRIPT_H

#include "src/interpreter/Entities.h"

#include "llvm/ADT/ArrayRef.h"
#include "llvm/ADT/SmallVector.h"
#include "llvm/ADT/StringRef.h"

#include <optional>
#include <string>
#include <vector>

namespace rollfuzz::handles {

/// Positions in `Script::handles`.
using Handles = llvm::SmallVector<int, 4>;
inline constexpr int kNoBody = -1;

struct Handle {
  Sort sort;
  int body;
  /// The position, in that body, of the last step that uses the handle or has
  /// a use in its regions.
  int lastUse = -1;
  bool lastUseIsNested = false;
};

/// What the model knows of a transform.
enum class Kind : uint8_t {
  Sequence,
  Include,
  Foreach,
  ForeachMatch,
  Collect,
  Alternatives,
  Merge,
  Split,
  Replicate,
  Cast,
  Count,
  /// Changes the payload, and handles only through the tracking listener.
  Rewrite,
  /// The same, but any op may stand in for one that it replaces.
  Conversion,
  /// Changes no handle but its own results, which the model takes on trust.
  Query,
  /// May change handles as it likes.
  Foreign,
};

inline bool runsRegions(Kind kind) { return kind <= Kind::Alternatives; }

struct Transform {
  /// Without `transform.`.
  llvm::StringRef name;
  Kind kind;
  int body, position;
  Handles operands, consumed, results;
  bool allowsRepeats = false, deduplicates = false, suppresses = false;
  /// For `split_handle`.
  std::optional<size_t> overflowResult;
  bool acceptsNone = false, acceptsTooFew = false;
  /// For `apply_patterns`: it goes on to CSE, or can run out of rewrites.
  bool revisitsTarget = false;
  llvm::SmallVector<int, 2> bodies;
  /// For `collect_matching`, unless its matcher is external.
  int matcher = kNoBody;
};

/// A region of the script.
struct Body {
  Handles arguments, yields;
  int stepCount = 0;
  bool isIsolated = false;
  /// The position of the first step that a matcher may not run.
  std::optional<int> firstNonMatch;
};

struct Script {
  std::vector<Handle> handles;
  std::vector<Transform> steps;
  std::vector<Body> bodies;
};

enum class Status : uint8_t { Success, Silenceable, Definite };

/// One pair of a frame's reverse maps, or one answer of a look-up.
struct Link {
  Address entity;
  int handle;

  bool operator<(const Link &other) const {
    return std::pair(entity, handle) < std::pair(other.entity, other.handle);
  }
  bool operator==(const Link &other) const {
    return entity == other.entity && handle == other.handle;
  }
};

/// A copy of `TransformState`. Its lists of links are sorted, with no repeats.
struct Mappings {
  /// The bodies that have a frame, and those on the region stack.
  llvm::SmallVector<int> frames, stack;
  /// For each handle; nothing if it has no entry.
  std::vector<std::optional<Entities>> held;
  std::vector<bool> invalidated;
  std::vector<Link> reverse;
  /// Reverse entries that are in a frame other than their handle's.
  std::vector<Link> misplaced;
  /// What the state answers when asked for the handles of each entity.
  std::vector<Link> lookedUp;
};

/// What the oracles may ask about the payload and the script's text.
class Scene {
public:
  virtual ~Scene() = default;
  virtual std::string nameOfHandle(int handle) const = 0;
  virtual std::string nameOfStep(int step) const = 0;
  /// These two work for freed entities too. The kind is the name of the op, or
  /// of the op that defines the value; it is empty for a block argument.
  virtual std::string nameOfEntity(Sort sort, Address entity) const = 0;
  virtual llvm::StringRef kindOfEntity(Address entity) const = 0;

  /// Adds what consuming a handle to `entity` invalidates.
  virtual void addDoomed(Sort sort, Address entity, Entities &doomed) const = 0;
  /// The ops that a post-order walk holds on to while it visits `op`.
  virtual Entities walkAheadOf(Address op) const = 0;
  virtual bool isDetached(Address op) const = 0;
  /// A hash of the whole payload and of these ops, which may be detached.
  virtual size_t fingerprint(const Entities &ops) const = 0;
  virtual Address integerParam(size_t value) const = 0;

  std::string namesOf(Sort sort, const Entities &entities) const {
    std::string text;
    for (Address entity : entities)
      text += (text.empty() ? "" : ", ") + nameOfEntity(sort, entity);
    return "[" + text + "]";
  }
};

} // namespace rollfuzz::handles

#endif // ROLLFUZZ_TRANSFORM_SCRIPT_H
