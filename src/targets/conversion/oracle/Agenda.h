// The legalizer oracle. It lists the ops that the driver owes a legalization,
// and holds each of its moves against that list:
//
// - It tries no op that is legal, is inside a recursively legal op, or is no
//   business of this conversion, and it passes over no other.
// - An op comes before those that it holds or dominates.
// - It folds when `foldingMode` says, and gives an op up only once every
//   pattern has been offered, in their order.
// - An attempt, a call to `legalize` and the conversion fail if and only if an
//   op that they needed was given up, and the sets in `ConversionConfig` hold
//   just those ops, or just the others.
//
// It cannot see the order in which a pattern's own ops are legalized, and it
// lets the driver pass over an op that was legal at any time while it was owed.

#ifndef ROLLFUZZ_CONVERSION_ORACLE_AGENDA_H
#define ROLLFUZZ_CONVERSION_ORACLE_AGENDA_H

#include "src/oracle/FindingLog.h"
#include "src/targets/conversion/case/Legality.h"
#include "src/targets/conversion/oracle/PatternOrder.h"

namespace rollfuzz {

class Scopes;

class Agenda {
public:
  enum class Duty : uint8_t {
    /// Every method does nothing.
    None,
    /// It keeps its lists, and reports nothing.
    Follow,
    Judge,
  };
  Agenda(const Case &input, PlainIR &model, FindingLog &log, Duty duty)
      : input(input), model(model), log(log), duty(duty) {}

  // Each of these opens a list, inside the one before.

  /// For the conversion or a call to `legalize`. With `areSiblings`, roots of
  /// one block are in order.
  void beginWalk(llvm::ArrayRef<Id> roots, bool areSiblings = false);
  /// For the ops that a pattern has made or changed.
  void beginResult(llvm::ArrayRef<Id> ops);
  void end(bool succeeded);
  /// The same for the conversion's own. `reported` is its set of ops.
  void endConversion(bool succeeded, llvm::ArrayRef<Id> reported);

  // `op` is `kNone` for one of the driver's own casts.

  void foldBegins(Id op);
  void foldedInPlace();
  void foldReplaces(Span constants);
  void foldUndone(Id op);
  /// A pattern has failed, and the driver has emptied its lists of ops.
  void forgetFolded() { lastFoldedInPlace = kNone; }
  void patternsBegin(Id op);
  void pdlMatches(int pattern);
  void offered(int pattern);
  void patternsEnd(bool succeeded);

  /// The op just given up, if that may fail the innermost list; else `kNone`.
  Id findFailure() const;
  /// Whether some list has yet to get to the op.
  bool isAhead(Id op) const;

private:
  enum class State : uint8_t { Owed, Excused, Done, Folded, GivenUp };
  struct Item {
    Id op;
    /// The item that must come just before it, or -1.
    int follows = -1;
    State state = State::Owed;
    /// As it was when it was last tried.
    Standing standing = Standing::Unknown;
    bool isPassed = false, wasFolded = false, hadPatterns = false;
    /// It is a fold's constant. Its block is unreachable.
    bool isConstant = false, isOptional = false;
    /// Once it is folded, where its constants start.
    int firstConstant = 0;
  };
  struct List {
    bool isResult;
    llvm::SmallVector<Item, 12> items;
    int current = -1;
    /// Nothing has been rewritten since it was opened.
    bool isQuiet = true;
    /// A known bug has had one of the driver's casts tried.
    bool metOwnCast = false;
    /// For a pattern's ops: `lastFoldedInPlace`, as that pattern returned.
    Id leftByFold = kNone;
    PatternSet offered = 0, matchedPdl = 0;
  };

  void addTree(Id op, int follows, bool isOptional, const Scopes &scopes);
  bool isRecursivelyLegal(Id op) const;
  /// Whether a known bug may move the op to another list, or to none.
  bool mayStray(Id op) const;
  bool isLeftByOuterFold(Id op) const;
  void excuseWhatIsSettled();
  Item *visit(Id op);
  void pass(int index);
  void leaveCurrent();
  bool mayFail(const List &list, const Item &item) const;
  Item *currentItem();
  void suspect(const char *what, Id op, const char *problem);

  const Case &input;
  PlainIR &model;
  FindingLog &log;
  const Duty duty;
  std::optional<PatternOrder> order;
  llvm::SmallVector<List, 4> lists;
  /// `kNone` once a pattern has ended since.
  Id lastFoldedInPlace = kNone;
};

} // namespace rollfuzz

#endif // ROLLFUZZ_CONVERSION_ORACLE_AGENDA_H
