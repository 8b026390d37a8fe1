// On 19, a cast whose input is replaced by a later cast loses that input: the
// later one is taken for dead.

#include "src/bugs/CaseGuard.h"

using namespace mlir;
using namespace rollfuzz;
using namespace rollfuzz::events;

namespace {
struct CastOfLaterCast : OnRun<AttemptStands, OutputIsWrong> {
  void on(const AttemptStands &) override {
    isThere = false;
    for (auto [index, cast] : llvm::enumerate(casts.steps)) {
      for (Value input : cast.subjectAs<Operation>()->getOperands()) {
        std::optional<Entry> entry =
            run.driver->find(Table::Mapping, {input.getImpl()});
        if (!entry)
          continue;
        auto target = Value::getFromOpaquePointer(entry->value.front());
        for (const Step &later : llvm::drop_begin(casts.steps, index + 1))
          isThere |= later.subjectAs<Operation>()->getResult(0) == target &&
                     target.getType() == input.getType();
      }
    }
  }

  void on(const OutputIsWrong &) override {
    if (isThere)
      foresee({Oracle::Reference, "output", "cast-of-later-cast"},
              Severity::WrongIR,
              "a cast's input is replaced by a later cast, which is "
              "taken for dead");
  }

  bool isThere = false;
  StandingCasts casts;
};
} // namespace

static InEachRun<CastOfLaterCast> castOfLaterCast(isJudgedOn19);
