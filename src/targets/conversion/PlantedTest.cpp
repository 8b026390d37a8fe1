// Replays corpus/planted. Each case is named after its fault, and its first
// line is `// shows SIGNATURE`.

#include "src/executor/Isolate.h"
#include "src/records/Known.h"
#include "src/support/Fault.h"
#include "src/support/TestSupport.h"
#include "src/support/Version.h"
#include "src/targets/conversion/SavedCases.h"

#include "llvm/Support/FileSystem.h"
#include "llvm/Support/Regex.h"

#include <gmock/gmock.h>
#include <set>

using namespace rollfuzz;

namespace {

class PlantedTest : public ::testing::Test {
protected:
  void SetUp() override {
    if (kMlirVersion != kModernMlir)
      GTEST_SKIP() << "the cases are for the faults of MLIR 22";
    known = signaturesOf(llvm::cantFail(loadKnownFindings({"corpus/known"})));
    options.known = &known;
    options.stopsBeforeKnown = true;
  }

  /// The findings that are not known, with `fault` planted.
  std::vector<std::string> newSignatures(const Input &input,
                                         llvm::StringRef fault) {
    EXPECT_TRUE(plantFault(fault));
    std::vector<std::string> signatures;
    for (const Finding &finding : checkIsolated(input, options).findings)
      if (!known.contains(finding.signature.text))
        signatures.push_back(finding.signature.text);
    return signatures;
  }

  llvm::StringSet<> known;
  CheckOptions options;
};

TEST_F(PlantedTest, EachFaultIsNewBesideTheKnownBugsAndEachOracleFires) {
  llvm::Regex generatedName("0x|%|\\^|[0-9][0-9]|rf\\.");
  std::set<std::string> oracles, coreBlindSpots;
  for (const Fault &fault : plantedFaults) {
    std::string path = "corpus/planted/" + fault.name.str() + ".mlir";
    if (fault.isCore && *fault.whyUnseen) {
      coreBlindSpots.insert(fault.name.str());
      continue;
    }
    // Outside the core, only a few faults have a case.
    if (fault.isCore ? *fault.whyHarmless : !llvm::sys::fs::exists(path))
      continue;
    SCOPED_TRACE(fault.name.str());
    std::string text = rollfuzz::testing::contentsOf(path);
    llvm::StringRef signature = llvm::StringRef(text).split('\n').first;
    ASSERT_TRUE(signature.consume_front("// shows "));
    InputRef input = loadSaved(path);
    EXPECT_THAT(newSignatures(*input, fault.name),
                ::testing::ElementsAre(signature.str()));
    EXPECT_THAT(newSignatures(*input, ""), ::testing::IsEmpty());
    for (const Finding &known : checkIsolated(*input, options).findings)
      EXPECT_TRUE(known.isNote) << "it stops at " << known.signature.text;
    EXPECT_FALSE(generatedName.match(signature));
    oracles.insert(signature.split('/').first.str());
  }
  // Named here, so that no fault which was found can become one unnoticed.
  EXPECT_THAT(
      coreBlindSpots,
      ::testing::ElementsAre("OperationLegalizer.legalizeWithPattern.drop-8"));
  EXPECT_THAT(oracles,
              ::testing::UnorderedElementsAre(
                  "snapshot", "dangling", "reference", "outcome", "listener",
                  "sanity", "reuse-twin", "no-rollback-twin", "converter",
                  "reconcile", "legalizer", "handover", "materialization"));
}

// No planted fault is seen by this twin alone.
TEST_F(PlantedTest, TheSkippedTwinFiresAfterTheLegalizerOracle) {
  InputRef input = loadSaved("corpus/planted/rollback-turns-folding-off.mlir");
  ASSERT_TRUE(plantFault("rollback-turns-folding-off"));
  options.thorough = options.explain = true;
  Verdict verdict = checkIsolated(*input, options);
  const Finding *finding = verdict.find("legalizer/folding-mode");
  ASSERT_TRUE(finding);
  EXPECT_THAT(finding->consequences, ::testing::Contains(::testing::EndsWith(
                                         "[skipped-twin/other-attempts]")));
}

} // namespace
