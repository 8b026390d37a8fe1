#include "src/targets/conversion/generate/Generate.h"
#include "src/targets/conversion/ConversionTarget.h"
#include "src/targets/conversion/case/Edits.h"
#include "src/targets/conversion/case/Printer.h"
#include "src/targets/conversion/generate/Mutate.h"
#include "src/targets/conversion/generate/Shrink.h"

#include <gtest/gtest.h>
#include <set>

using namespace rollfuzz;

namespace {

/// The long test sets this to 100,000.
int caseCount() {
  const char *count = getenv("CASE_COUNT");
  return count ? std::stoi(count) : 1500;
}

TEST(Generate, EveryCaseVerifiesAndRoundTrips) {
  Random random(1);
  Case input, donor;
  for (int count = 0; count < caseCount(); ++count) {
    if (count % 25 == 0)
      donor = std::exchange(input, generateCase(random));
    else if (count > 25 && count % 5 == 0)
      crossCases(input, donor, random);
    else
      mutateCase(input, random);
    std::string text = printCase(input);
    llvm::Expected<Case> read = readConversionCase(text, "case");
    ASSERT_TRUE(bool(read)) << llvm::toString(read.takeError()) << '\n' << text;
    ASSERT_EQ(printCase(*read), text);
    ASSERT_EQ(findMissingApi(*read), "");
  }
}

TEST(Generate, ASeedGivesOneCase) {
  Random first(7), again(7), other(8);
  std::string text = printCase(generateCase(first));
  EXPECT_EQ(printCase(generateCase(again)), text);
  EXPECT_NE(printCase(generateCase(other)), text);
}

TEST(Generate, DrawsOnEveryShape) {
  Random random(2);
  std::set<int> resultCounts, ruleSizes;
  std::set<OpKind> kinds;
  std::set<std::string> actions;
  for (int count = 0; count < 3000; ++count) {
    Case input = generateCase(random);
    std::set<int> locations;
    for (const PlainOp &op : input.payload.ops) {
      if (!input.options.large)
        resultCounts.insert(op.results.size);
      kinds.insert(op.kind);
      ASSERT_TRUE(locations.insert(op.traits.location).second);
    }
    for (const ConverterRecipe &converter : input.converters)
      for (const std::optional<Types> &rule : converter.rules)
        ruleSizes.insert(rule ? static_cast<int>(rule->size()) : -1);
    for (const PatternRecipe &pattern : input.patterns)
      for (const Action &action : pattern.actions)
        actions.insert(action.name);
  }
  EXPECT_EQ(resultCounts, (std::set{0, 1, 2, 3, 4, 5, 6, 7, 8}));
  EXPECT_EQ(ruleSizes, (std::set{-1, 0, 1, 2, 3}));
  EXPECT_EQ(kinds.erase(OpKind::Func), kIsModernMlir);
  EXPECT_EQ(kinds.size(), static_cast<size_t>(OpKind::Func));
  for (const ActionRow *row : allActions())
    EXPECT_EQ(actions.count(row->name.str()), row->firstMlir <= kMlirVersion)
        << row->name.str();
}

TEST(Generate, AFewCasesAreLarge) {
  constexpr int kCases = 10000;
  Random random(3);
  int largeCases = 0, mostOps = 0, mostResults = 0, mostRepeats = 0;
  for (int count = 0; count < kCases; ++count) {
    Case input = generateCase(random);
    largeCases += input.options.large;
    mostOps = std::max<int>(mostOps, input.payload.ops.size());
    for (const PlainOp &op : input.payload.ops)
      mostResults = std::max<int>(mostResults, op.results.size);
    for (const PatternRecipe &pattern : input.patterns)
      for (const Action &action : pattern.actions)
        mostRepeats = std::max<int>(mostRepeats, action.repeat);
  }
  EXPECT_LT(largeCases, kCases / 50);
  EXPECT_GT(mostOps, 200);
  EXPECT_GT(mostResults, 32);
  EXPECT_GT(mostRepeats, 200);
}

bool hasWideOpAndErase(const Case &input) {
  return llvm::any_of(input.payload.ops,
                      [](const PlainOp &op) { return op.results.size > 2; }) &&
         llvm::StringRef(printCase(input)).contains("do \"erase\"");
}

TEST(Shrink, LeavesOnlyWhatThePredicateNeeds) {
  Random random(3);
  for (int found = 0; found < 20;) {
    Case input = generateCase(random);
    if (!hasWideOpAndErase(input))
      continue;
    ++found;
    Case small = shrinkCase(input, hasWideOpAndErase);
    ASSERT_EQ(small.payload.ops.size(), 2U) << printCase(small);
    EXPECT_EQ(small.payload.values.size(), 3U);
    EXPECT_TRUE(small.converters.empty());
    ASSERT_EQ(small.patterns.size(), 1U);
    EXPECT_EQ(small.patterns[0].actions.size(), 1U);
    EXPECT_EQ(printCase(shrinkCase(small, hasWideOpAndErase)),
              printCase(small));
  }
}

} // namespace
