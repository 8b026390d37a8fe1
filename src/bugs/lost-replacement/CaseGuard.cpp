// What else follows from that one slot, without any undo.

#include "src/bugs/CaseGuard.h"
#include "src/bugs/lost-replacement/Harm.h"

#include "llvm/ADT/SetVector.h"

using namespace mlir;
using namespace rollfuzz;
using namespace rollfuzz::events;

namespace {
/// A cast of an erased block's arguments is put in that block. A cast of that
/// cast is put beside it, and so is freed with the block while it is still
/// used.
struct CastInInlinedBlock : OnRun<CommitEnds> {
  void on(const CommitEnds &ends) override {
    if (!ends.commit.step.replaces())
      return;
    for (const Step &first : stranded.steps)
      for (Operation &cast : *first.subjectAs<Operation>()->getBlock())
        if (!isInModel(&cast) && llvm::any_of(cast.getUsers(), isLiveInModel))
          foresee({Oracle::Reference, "output", "cast-in-inlined-block"},
                  Severity::WrongIR,
                  "{0} is still used, and was put in a block that was "
                  "already erased",
                  {&cast});
  }

  StandingCasts stranded{[](const StepLogged &logged) {
    const Step &step = logged.step;
    return step.mappedKey.size() > 1 && !logged.commit &&
           !step.subjectAs<Operation>()->getParentRegion() &&
           isReplacedByCast(step.mappedKey.front());
  }};
};
} // namespace

static InEachRun<CastInInlinedBlock> castInInlinedBlock(isOnModernMlir);

namespace {
/// A cached cast takes the slot of the mapping that said "this value was
/// erased", and is then taken for the value's replacement.
struct CastOfErasedValue : OnRun<CommitEnds, OutputIsWrong> {
  static bool isOfErased(const Step &step) {
    return step.isCastOfOne() && wasDropped(step.mappedKey.front());
  }

  /// A cycle that nothing uses is erased, unless it is inside erased IR.
  static bool isOnHarmfulCycle(Operation *cast) {
    llvm::SmallSetVector<Operation *, 8> sources;
    bool closes = false;
    sources.insert(cast);
    for (size_t next = 0; next < sources.size(); ++next) {
      for (Value input : sources[next]->getOperands()) {
        Operation *source = input.getDefiningOp();
        closes |= source == cast;
        if (source && !isInModel(source))
          sources.insert(source);
      }
    }
    auto isUsed = [&](Operation *member) {
      return llvm::any_of(member->getUsers(), [&](Operation *user) {
        return !sources.contains(user) && isLiveInModel(user);
      });
    };
    return closes && (!isLiveInModel(cast) || llvm::any_of(sources, isUsed));
  }

  void on(const CommitEnds &ends) override {
    for (const Step &cast : casts.steps)
      if (kIsModernMlir && ends.commit.step.replaces() &&
          isOnHarmfulCycle(cast.subjectAs<Operation>()))
        foresee(kSignature, Severity::WrongIR,
                "an erased value is replaced by a cast of {0}, which is a cast "
                "of that same value",
                {cast.subject});
  }

  void on(const OutputIsWrong &) override {
    for (const Step &cast : casts.steps)
      if (isJudgedOn19(run) && isOfErased(cast))
        foresee(kSignature, Severity::WrongIR,
                "a cast of the erased {0} is taken for its replacement",
                {cast.mappedKey.front()});
  }

  static inline const Signature kSignature{Oracle::Reference, "output",
                                           "cast-overwrote-erasure"};
  StandingCasts casts{[](const StepLogged &logged) {
    return !kIsModernMlir || isOfErased(logged.step);
  }};
};
} // namespace

static InEachRun<CastOfErasedValue> castOfErasedValue;

namespace {
/// A value was replaced by one of the driver's casts. When a pattern asks for
/// the value again, a new cast takes the replacement's slot in the mapping.
struct CyclicCasts : OnRun<StepLogged, RollbackEnds, DriverGoesOn> {
  void on(const StepLogged &logged) override {
    const Step &step = logged.step;
    if (step.isCastOfOne() && isReplacedByCast(step.mappedKey.front()))
      overwritten = step.mappedKey.front();
  }

  void on(const RollbackEnds &rollback) override {
    if (rollback.trigger != Trigger::Cancelled)
      overwritten = nullptr;
  }

  void on(const DriverGoesOn &) override {
    if (overwritten)
      foresee({Oracle::Reference, "mapping", "cast-overwrote-replacement"},
              Severity::WrongIR,
              "a cast of {0} took the place of its replacement, which was "
              "another of the driver's casts",
              {overwritten});
  }

  Address overwritten = nullptr;
};
} // namespace

static InEachRun<CyclicCasts> cyclicCasts(isOnModernMlir);

namespace {
/// An undo erases the slot in which an earlier cast was cached. The output has
/// other casts only if the driver also casts one of the same values elsewhere.
struct LostCast : OnRun<StepLogged, UndoBegins, DriverReturns> {
  struct Cast {
    Addresses key;
    bool isLost = false;
  };

  void on(const StepLogged &logged) override {
    const Step &step = logged.step;
    if (step.kind == StepKind::Cast)
      casts.push_back({step.mappedKey});
  }

  void on(const UndoBegins &undo) override {
    const Step &step = undo.step;
    if (step.kind == StepKind::Cast && !casts.empty())
      casts.pop_back();
    for (Cast &cast : casts)
      cast.isLost |= erases(step, cast.key);
  }

  static bool erases(const Step &step, const Addresses &key) {
    if (!step.replaces())
      return !key.empty() && key == step.mappedKey;
    return key.size() == 1 &&
           llvm::is_contained(replacedBy(step),
                              Value::getFromOpaquePointer(key.front()));
  }

  void on(const DriverReturns &) override {
    disturbsCasts = false;
    if (!run.log.hasNoted(kLostCast) && !run.log.hasNoted(kLostCastOfReplaced))
      return;
    for (const Cast &lost : casts)
      for (const Cast &other : casts)
        disturbsCasts |= lost.isLost && &other != &lost &&
                         llvm::any_of(other.key, [&](Address value) {
                           return llvm::is_contained(lost.key, value);
                         });
  }

  static inline bool disturbsCasts;
  llvm::SmallVector<Cast, 8> casts;
};
} // namespace

static InEachRun<LostCast> lostCast([](const RunState &run) {
  return run.settings.primary && run.settings.hasTwin;
});

static Whenever
    castsAfterLostCast(+[](const Seen<symptoms::OtherCasts> &casts) {
      if (casts.twin != Twin::Reuse && LostCast::disturbsCasts)
        casts.claim();
    });
