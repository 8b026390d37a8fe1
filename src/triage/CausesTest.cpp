// testdata/FAULT holds what a campaign on that fault saw, reduced. The first
// line of each case has its signature.

#include "src/triage/Causes.h"

#include "src/probe/Fault.h"
#include "src/probe/Version.h"
#include "src/support/Files.h"
#include "src/support/TestSupport.h"
#include "src/target/Targets.h"
#include "src/triage/Isolate.h"
#include "src/triage/Known.h"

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
         cantFail(listCaseFiles("src/triage/testdata/" + fault))) {
      std::string text = rollfuzz::testing::contentsOf(path);
      std::string signature =
          llvm::StringRef(text).split('\n').first.rsplit(' ').second.str();
      InputRef input = cantFail(loadInput(path));
      CheckOptions options;
      options.known = &known;
      EXPECT_TRUE(checkIsolated(*input, options).verdict.find(signature))
          << path;
      all.push_back(findClues(*input, signature, known));
    }
    return all;
  }

  static size_t countCauses(const std::vector<Clues> &findings) {
    std::vector<Clues> causes;
    for (const Clues &clues : findings) {
      auto cause = llvm::find_if(causes, [&](const Clues &other) {
        return !findSharedClue(clues, other).empty();
      });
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

TEST(Clue, IsTheStateAndNotTheOracle) {
  EXPECT_EQ(clueInSignature("outcome/ir-type"),
            clueInSignature("snapshot/ir-type"));
  EXPECT_EQ(clueInSignature("dangling/mapping"),
            clueInSignature("snapshot/mapping-left"));
  Clues distinct;
  for (const char *signature :
       {"snapshot/ir-type", "snapshot/ir-location", "snapshot/mapping-lost",
        "snapshot/mapping-lost/cast-overwrote-cast", "snapshot/mappedTo-left",
        "reference/mapping", "dangling/operand"})
    EXPECT_TRUE(distinct.insert(clueInSignature(signature)).second)
        << signature;
}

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

TEST_F(Causes, RealBugsStayApartWhenNoneIsKnown) {
  plantFault("");
  std::vector<Clues> all;
  for (const KnownFinding &bug : stock)
    // The case of this one is that of `orphaned-block` with one more call.
    if (bug.isForThisMlir && targetOfFile(bug.path) == kConversion &&
        bug.name != "dead-region")
      all.push_back(
          findClues(*cantFail(loadInput(bug.path)), bug.signature, {}));
  EXPECT_GE(all.size(), 25u);
  EXPECT_GE(countCauses(all), all.size() * 9 / 10);
}

} // namespace
