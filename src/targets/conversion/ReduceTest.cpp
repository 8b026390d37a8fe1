#include "src/executor/Reduce.h"

#include "src/executor/Isolate.h"
#include "src/records/Known.h"
#include "src/support/Fault.h"
#include "src/support/Version.h"
#include "src/targets/conversion/SavedCases.h"

#include <gmock/gmock.h>

using namespace rollfuzz;
using llvm::cantFail;

namespace {

class Reduce : public ::testing::Test {
protected:
  void SetUp() override {
    if (kMlirVersion != kModernMlir)
      GTEST_SKIP() << "the cases are for the faults of MLIR 22";
  }

  static InputRef plant(const std::string &fault) {
    EXPECT_TRUE(plantFault(fault));
    return loadSaved("corpus/planted/" + fault + ".mlir");
  }

  std::optional<Severity> severityOf(const InputRef &input,
                                     const std::string &signature) {
    CheckOptions options;
    options.known = &known;
    options.thorough = true;
    Verdict verdict = checkIsolated(*input, options);
    const Finding *finding = verdict.find(signature);
    return finding ? std::optional(finding->severity) : std::nullopt;
  }

  const llvm::StringSet<> known =
      signaturesOf(cantFail(loadKnownFindings({"corpus/known"})));
};

TEST_F(Reduce, AStaleEntryIsEscalatedToItsHarm) {
  ASSERT_TRUE(plantFault("ReplaceOperationRewrite.rollback.drop-1"));
  InputRef latent =
      loadSaved("src/targets/conversion/testdata/undone-replacement.mlir");
  const std::string signature = "dangling/mapping";
  ASSERT_EQ(severityOf(latent, signature), Severity::Latent);
  InputRef worse = worsen(reduce(latent, signature, known), signature, known);
  EXPECT_GT(severityOf(worse, signature), Severity::Latent) << worse->print();
  // The harm is the fault's, and no other bug's.
  plantFault("");
  EXPECT_EQ(severityOf(worse, signature), std::nullopt);
}

TEST_F(Reduce, ALeakHasNoHarmToEscalateTo) {
  InputRef leak = plant("ModifyOperationRewrite.commit.drop-2");
  const std::string signature = "sanity/leaked-properties";
  using namespace std::chrono_literals;
  EXPECT_EQ(
      severityOf(worsen(leak, signature, known, Clock::now() + 4s), signature),
      Severity::Latent);
}

TEST_F(Reduce, AHangStaysAHangUnderTheUsualTimer) {
  InputRef hang = plant("CreateOperationRewrite.rollback.drop-1");
  const std::string signature = "sanity/hang/in-undo-of-create-op";
  InputRef reduced = reduce(hang, signature, known);
  ASSERT_TRUE(reduced);
  EXPECT_EQ(severityOf(reduced, signature), Severity::Crash);
}

TEST_F(Reduce, GivesNothingForAFindingThatTheCaseLacks) {
  EXPECT_FALSE(reduce(plant("stale-cast-mapping"), "snapshot/ir-type", known));
}

} // namespace
