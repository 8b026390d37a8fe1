#include "src/targets/transform/Generate.h"
#include "src/targets/transform/Dialects.h"
#include "src/targets/transform/OlderSyntax.h"
#include "src/targets/transform/Run.h"
#include "src/targets/transform/Shrink.h"

#include <gmock/gmock.h>

using namespace rollfuzz;
using namespace rollfuzz::handles;
using ::testing::ElementsAre;
using ::testing::HasSubstr;

static std::string problemIn(const Lines &lines) {
  return llvm::toString(checkSyntax(joinLines(lines), "case"));
}

TEST(Generate, CasesVerifyAfterEveryMutationAndCrossing) {
  for (int seed = 0; seed < 150; ++seed) {
    Random random(seed);
    Lines lines = generateCase(random);
    ASSERT_EQ(problemIn(lines), "") << joinLines(lines);
    for (int round = 0; round < 6; ++round) {
      if (round == 3)
        crossCases(lines, generateCase(random));
      mutateCase(lines, random);
      ASSERT_EQ(problemIn(lines), "") << joinLines(lines);
    }
  }
}

TEST(Generate, UsesEveryConstruct) {
  std::string all;
  Random random(1);
  for (int count = 0; count < 100; ++count)
    all += joinLines(generateCase(random));
  for (const char *construct : {"transform.sequence",
                                "transform.foreach ",
                                "transform.foreach_match",
                                "transform.include",
                                "transform.alternatives",
                                "any_value",
                                "param<",
                                "merge_handles",
                                "split_handle",
                                "transform.consumed",
                                "(suppress)",
                                "apply_dce",
                                "apply_cse",
                                "apply_patterns",
                                "apply_conversion_patterns",
                                "collect_matching",
                                "transform.cast",
                                "get_consumers_of_result",
                                "get_type",
                                "apply_licm",
                                "transform.print",
                                "transform.verify",
                                "with options",
                                "disable-expensive-checks",
                                "// REUSE"})
    EXPECT_NE(all.find(construct), std::string::npos) << construct;
}

TEST(OlderSyntax, GivesTheOpsThatTheGenericFormDoes) {
  mlir::MLIRContext context;
  loadDialects(context);
  auto read = [&](const std::string &op) {
    std::string text;
    llvm::raw_string_ostream out(text);
    if (auto module = parseOlderSyntax(
            "transform.sequence failures(propagate) {\n"
            "^bb0(%h: !transform.any_op): // \"{\n" +
                op + " : (!transform.any_op) -> !transform.any_op\n}",
            context))
      module->print(out, mlir::OpPrintingFlags().printGenericOpForm());
    return text;
  };
  std::string generic =
      read(R"("transform.get_parent_op"(%h) <{deduplicate, nth_parent = 2, )"
           R"(op_name = "{name}"}>)");
  EXPECT_THAT(
      generic,
      HasSubstr(
          R"(<{deduplicate, nth_parent = 2 : i64, op_name = "{name}"}>)"));
  EXPECT_EQ(read(R"(transform.get_parent_op %h {deduplicate, nth_parent = 2, )"
                 R"(op_name = "{name}"})"),
            generic);
  EXPECT_THAT(read("transform.structured.match attributes {name = 1} in %h"),
              HasSubstr("op_attrs = {name = 1 : i64}"));
  EXPECT_EQ(read("transform.get_parent_op %h {nth_parent = 0}"), "");
}

TEST(Outline, RemovalTakesUsersAndTheRegionThatYields) {
  Lines lines = splitLines("%a = one\n%b = two %a\n%c = region {\n"
                           "  scf.yield %b\n}\nuse %c\n%ab = other\n");
  removeStatement(lines, 0);
  EXPECT_THAT(lines, ElementsAre("%ab = other"));
}

TEST(Shrink, KeepsOnlyWhatIsAskedFor) {
  Random random(3);
  Lines lines;
  auto hasDce = [](const Lines &candidate) {
    return llvm::StringRef(joinLines(candidate)).contains("apply_dce") &&
           problemIn(candidate).empty();
  };
  do
    lines = generateCase(random);
  while (lines.size() < 30 || !hasDce(lines));
  std::string text = joinLines(shrinkCase(lines, hasDce));
  EXPECT_THAT(text, HasSubstr("apply_dce"));
  EXPECT_EQ(text.find("func.func @"), std::string::npos) << text;
  EXPECT_LT(splitLines(text).size(), 16u) << text;
}
