// What the oracles' tests share. Each runs one small case on the real driver,
// and tampers with the run just before the oracle hears of an event.

#ifndef ROLLFUZZ_CONVERSION_ORACLE_ORACLETEST_H
#define ROLLFUZZ_CONVERSION_ORACLE_ORACLETEST_H

#include "src/support/Version.h"
#include "src/targets/conversion/actions/ActionTable.h"
#include "src/targets/conversion/actions/Bindings.h"
#include "src/targets/conversion/case/Reader.h"
#include "src/targets/conversion/run/Events.h"

#include "mlir/Transforms/DialectConversion.h"

#include <gmock/gmock.h>

namespace rollfuzz {

class OracleTest : public ::testing::Test {
protected:
  /// The ops of the case's payload.
  static constexpr Id kDefiner = 1, kUser = 2;

  void SetUp() override {
    if (!kIsModernMlir)
      GTEST_SKIP() << "most oracles hold the driver to MLIR 22's documentation";
  }

  /// The first pattern is undone, and the second converts `kDefiner`, so that
  /// its operand and its result each need a cast.
  Case input = llvm::cantFail(readCase(
      R"(rollfuzz.case version 1 attributes {mode = "full", listener} {
  rollfuzz.converter {i32 = [i64]}
  rollfuzz.fallback {dialect = "legal"}
  rollfuzz.legality "rf.a" {is = "illegal"}
  rollfuzz.pattern attributes {root = "rf.a", benefit = 2} {
    rollfuzz.do "modify-attribute" {index = 1}
    rollfuzz.do "fail"
  }
  rollfuzz.pattern attributes {root = "rf.a", converter = 0, asks} {
    rollfuzz.do "convert" {op = "rf.e"}
  }
}
"rf.top"() ({
^b1(%x: i32):
  %y = "rf.a"(%x) : (i32) -> i32
  "rf.b"(%y) : (i32) -> ()
  "rf.ret"() : () -> ()
}) : () -> ())",
      "the case", [](llvm::StringRef name) { return findAction(name); }));

  /// The signature of the run's finding, with `tamper` called at the first
  /// `Event`, or the first that `isDue`. Without it, the run must have none.
  template <typename Event>
  std::string findingWith(std::function<void(const Event &)> tamper,
                          bool (*isDue)(const Event &) = nullptr) {
    EXPECT_EQ(runCase(), "");
    struct Saboteur : Subscriber<Event> {
      void on(const Event &event) override {
        if (once && (!isDue || isDue(event)))
          std::exchange(once, nullptr)(event);
      }
      std::function<void(const Event &)> once;
      bool (*isDue)(const Event &);
    } saboteur;
    saboteur.isDue = isDue;
    saboteur.once = std::move(tamper);
    return runCase();
  }

  /// The finding when the first `Event` comes twice.
  template <typename Event>
  std::string findingWithRepeated() {
    return findingWith<Event>([](const Event &event) { emit(event); });
  }

  static mlir::Operation *real(Id op) { return currentRun().bound.op(op); }
  static void moveElsewhere(mlir::Operation *op) {
    op->setLoc(currentRun().bound.dialect.locationOf(99));
  }

private:
  std::string runCase() const {
    FindingLog log({/*thorough=*/false, /*explain=*/true});
    RunSettings settings;
    settings.primary = true;
    runConversion(input, settings, log);
    return log.root() ? log.root()->signature.text : "";
  }
};

} // namespace rollfuzz

#endif // ROLLFUZZ_CONVERSION_ORACLE_ORACLETEST_H
