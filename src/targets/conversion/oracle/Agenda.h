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
// lets the driver pass over an op that was legal at any time when its turn may
// have come.

#ifndef ROLLFUZZ_CONVERSION_ORACLE_AGENDA_H
#define ROLLFUZZ_CONVERSION_ORACLE_AGENDA_H

#include "src/targets/conversion/case/Legality.h"
#include "src/targets/conversion/oracle/PatternOrder.h"
#include "src/targets/conversion/oracle/Symptoms.h"

namespace rollfuzz {

class Scopes;

class Agenda
    : public OnRun<
          events::ConversionBegins, events::WalkBegins, events::WalkEnds,
          events::PatternEnds, events::ResultJudged, events::FoldBegins,
          events::FolderSucceeds, events::FoldReplaces, events::FoldUndone,
          events::PatternsBegin, events::PdlMatches, events::PatternOffered,
          events::PatternsEnd, events::ErrorReported, events::DriverAborts,
          events::DriverReturns> {
public:
  /// Whether some list has yet to get to the op.
  bool isAhead(Id op) const;

private:
  // A list is opened, inside the one before, for the conversion, for a call to
  // `legalize`, and for the ops that a pattern has made or changed.

  void on(const events::ConversionBegins &) override {
    beginWalk(run.roots.ops, /*areSiblings=*/false);
  }
  void on(const events::WalkBegins &walk) override {
    beginWalk(walk.roots, /*areSiblings=*/true);
  }
  void on(const events::PatternEnds &ends) override;
  void on(const events::DriverReturns &returns) override;
  void on(const events::WalkEnds &walk) override { end(walk.succeeded); }
  void on(const events::ResultJudged &result) override { end(result.isLegal); }

  void on(const events::FoldBegins &fold) override;
  void on(const events::FolderSucceeds &fold) override;
  void on(const events::FoldReplaces &fold) override;
  void on(const events::FoldUndone &fold) override;
  void on(const events::PatternsBegin &begin) override;
  void on(const events::PdlMatches &match) override;
  void on(const events::PatternOffered &offer) override;
  void on(const events::PatternsEnd &ends) override;
  void on(const events::ErrorReported &error) override;
  void on(const events::DriverAborts &abort) override;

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
    size_t number;
    llvm::SmallVector<Item, 12> items;
    int current = -1;
    /// Nothing has been rewritten since it was opened.
    bool isQuiet = true;
    PatternSet offered = 0, matchedPdl = 0;
  };

  /// With `areSiblings`, roots of one block are in order.
  void beginWalk(llvm::ArrayRef<Id> roots, bool areSiblings);
  void end(bool succeeded);
  /// The op just given up, if that may fail the innermost list; else `kNone`.
  Id findFailure() const;
  void addTree(Id op, int follows, bool isOptional, const Scopes &scopes);
  bool isRecursivelyLegal(Id op) const;
  bool isSettled(const Item &item) const;
  void excuseWhatIsSettled();
  void oweWhatFollows();
  Item *visit(Id op);
  void pass(int index);
  void leaveCurrent();
  bool mayFail(const List &list, const Item &item) const;
  Item *currentItem();
  void suspect(const char *what, Id op, const char *problem);

  const Case &input = run.input;
  PlainIR &model = run.model;
  std::optional<PatternOrder> order;
  llvm::SmallVector<List, 4> lists;
  size_t listCount = 0;
  Legalized legalized;
};

} // namespace rollfuzz

#endif // ROLLFUZZ_CONVERSION_ORACLE_AGENDA_H
