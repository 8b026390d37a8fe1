// testdata/FAULT holds what a campaign on that fault saw, reduced. The first
// line of each case has its signature.

#include "src/executor/Causes.h"

#include "src/executor/Isolate.h"
#include "src/records/Known.h"
#include "src/records/Summary.h"
#include "src/support/Fault.h"
#include "src/support/Files.h"
#include "src/support/TestSupport.h"
#include "src/support/Version.h"
#include "src/targets/conversion/SavedCases.h"

#include <gmock/gmock.h>

using namespace rollfuzz;
using llvm::cantFail;

namespace {

constexpr const char *kFaults[] = {"MoveBlockRewrite.rollback.drop-1",
                                   "ModifyOperationRewrite.rollback.drop-3",
                                   "OperationConverter.applyConversion.drop-1",
                                   "CreateBlockRewrite.rollback.negate-2"};

class Causes : public ::testing::Test {
protected:
  void SetUp() override {
    if (kMlirVersion != kModernMlir)
      GTEST_SKIP() << "the cases are for the faults of MLIR 22";
  }

  /// Of each case for the fault, which is left planted.
  std::vector<Clues> cluesOf(const std::string &fault) {
    EXPECT_TRUE(plantFault(fault));
    std::vector<Clues> all;
    for (const std::string &path :
         cantFail(listCaseFiles("src/targets/conversion/testdata/" + fault))) {
      std::string text = rollfuzz::testing::contentsOf(path);
      std::string signature =
          llvm::StringRef(text).split('\n').first.rsplit(' ').second.str();
      InputRef input = loadSaved(path);
      CheckOptions options;
      options.known = &known;
      EXPECT_TRUE(checkIsolated(*input, options).find(signature)) << path;
      all.push_back(findClues(*input, signature, known));
    }
    return all;
  }

  static size_t countCauses(const std::vector<Clues> &findings) {
    std::vector<Clues> causes;
    for (const Clues &clues : findings) {
      auto cause = llvm::find_if(
          causes, [&](const Clues &other) { return shareClue(clues, other); });
      if (cause == causes.end())
        causes.push_back(clues);
      else
        cause->insert(clues.begin(), clues.end());
    }
    return causes.size();
  }

  const std::vector<KnownFinding> stock =
      cantFail(loadKnownFindings({"corpus/known"}));
  const llvm::StringSet<> known = signaturesOf(stock);
};

TEST_F(Causes, TheSymptomsOfAFaultHaveOneCauseThatIsNoKnownFinding) {
  for (const char *fault : kFaults) {
    std::vector<Clues> symptoms = cluesOf(fault);
    EXPECT_GE(symptoms.size(), 3u);
    EXPECT_EQ(countCauses(symptoms), 1u) << fault;
    for (const Clues &clues : symptoms)
      for (const std::string &clue : clues)
        EXPECT_FALSE(known.contains(clue)) << clue;
  }
}

TEST_F(Causes, FaultsInTwoKindsOfStepStayApart) {
  std::vector<Clues> both = cluesOf(kFaults[0]);
  llvm::append_range(both, cluesOf(kFaults[1]));
  EXPECT_EQ(countCauses(both), 2u);
}

TEST_F(Causes, ACycleOfCastsIsNotBlamedOnTheirOrder) {
  plantFault("");
  CheckOptions options;
  options.known = &known;
  auto verdict =
      checkIsolated(*loadSaved("corpus/known/cyclic-casts.mlir"), options);
  EXPECT_TRUE(verdict.find("reference/mapping/cast-overwrote-replacement"));
  EXPECT_FALSE(verdict.find("sanity/invalid-output/cast-precedes-replacement"));
}

TEST_F(Causes, APieceThatComesOnlyFromACycleIsNoWrongOperand) {
  plantFault("");
  CheckOptions options;
  options.known = &known;
  EXPECT_FALSE(
      checkIsolated(
          *loadSaved("src/targets/conversion/testdata/piece-of-cycle.mlir"),
          options)
          .find("reference/output-operand"));
}

TEST_F(Causes, AHangIsForeseenWhereReconcilingShortensACycle) {
  plantFault("");
  EXPECT_EQ(
      checkIsolated(
          *loadSaved("src/targets/conversion/testdata/cycle-loses-types.mlir"),
          CheckOptions::asWorker(known))
          .cause,
      "sanity/hang/cast-of-a-cycle-of-casts");
}

TEST_F(Causes, RealBugsStayApartWhenNoneIsKnown) {
  plantFault("");
  std::vector<Clues> all;
  for (const KnownFinding &bug : stock)
    // The case of this one is that of `orphaned-block` with one more call.
    if (bug.isForThisMlir &&
        llvm::StringRef(rollfuzz::testing::contentsOf(bug.path))
            .contains("rollfuzz.case") &&
        bug.name != "dead-region")
      all.push_back(findClues(*loadSaved(bug.path), bug.signature, {}));
  EXPECT_GE(all.size(), 25u);
  EXPECT_GE(countCauses(all), all.size() * 9 / 10);
}

} // namespace
