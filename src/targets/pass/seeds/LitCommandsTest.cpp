#include "src/targets/pass/seeds/LitCommands.h"

#include <gmock/gmock.h>

using namespace rollfuzz::passes;
using testing::ElementsAre;
using testing::FieldsAre;
using testing::HasSubstr;
using testing::IsEmpty;

using Words = std::vector<std::string>;

static std::vector<OptCommand> read(const char *text) {
  return readOptCommands(text, "/tests/a.mlir", "tco");
}

static std::vector<Words> commandsIn(const char *text) {
  std::vector<Words> all;
  for (const OptCommand &command : read(text)) {
    EXPECT_EQ(command.problem, "") << text;
    all.push_back(command.arguments);
  }
  return all;
}

TEST(LitCommands, TakesTheToolsArgumentsFromAnyShapeOfLine) {
  for (const char *text :
       {"// RUN: foo-opt %s --a -b | FileCheck %s",
        "// RUN: foo-opt --a < %s -b -o %t 2>&1|FileCheck %s",
        "// RUN: not /bin/tco --a \\\r\n// RUN:   -b %s > %t && cat %t\r\n",
        "// RUN: cat %s | foo-opt --a --mlir-print-op-generic -b - | run",
        "// RUN: foo-opt %s --a -b | translate | opt -O2",
        "// RUN: (timeout 10s foo-opt-22 %s --a -b) | FileCheck %s",
        ("// DEFINE: %{first} = --x\n// DEFINE: %{tool} = foo-opt %{first}\n"
         "// REDEFINE: %{first} = --a\n// RUN: %{tool} -b %s")})
    EXPECT_THAT(commandsIn(text), ElementsAre(Words{"--a", "-b"})) << text;
  EXPECT_THAT(commandsIn("// CHECK: foo-opt %s --a"), IsEmpty());
}

TEST(LitCommands, KeepsWhatIsQuotedAsOneWord) {
  EXPECT_THAT(commandsIn("// RUN: foo-opt %s -pass-pipeline 'm(a{x=1 y=|;})'\n"
                         "// RUN: foo-opt %s --c=\"p=$(x) q\""),
              ElementsAre(Words{"--pass-pipeline=m(a{x=1 y=|;})"},
                          Words{"--c=p=$(x) q"}));
}

TEST(LitCommands, FollowsOutputThroughPipesAndTemporaryFiles) {
  std::vector<OptCommand> commands =
      read("\n// RUN: foo-opt %s --a | foo-opt --b -o %t.1\n"
           "// RUN: foo-opt %S/b.mlir --c >%t.2\n"
           "// RUN: not foo-opt --d %t.1; foo-opt --e < %t.2 || true");
  ASSERT_EQ(commands.size(), 5U);
  std::vector<std::tuple<size_t, int, std::string, bool>> rows;
  rows.reserve(commands.size());
  for (const OptCommand &command : commands)
    rows.emplace_back(command.line, command.producer.value_or(-1),
                      command.inputFile + command.problem, command.mayFail);
  EXPECT_THAT(
      rows, ElementsAre(FieldsAre(2, -1, "", false), FieldsAre(2, 0, "", false),
                        FieldsAre(3, -1, "/tests/b.mlir", false),
                        FieldsAre(4, 1, "", true), FieldsAre(4, 2, "", true)));
}

TEST(LitCommands, PutsInTheSubstitutionsThatNeedNoLit) {
  EXPECT_THAT(
      commandsIn("// RUN: foo-opt %s --a=lib=%S/x --b=log=%t.log,n=5%%"),
      ElementsAre(Words{"--a=lib=/tests/x", "--b=log=/dev/null,n=5%"}));
}

TEST(LitCommands, SaysWhyACommandCannotBeRun) {
  const std::pair<const char *, const char *> rows[] = {
      {"// RUN: translate %s | foo-opt --a", "comes from translate"},
      {"// RUN: foo-opt %t --a", "reads %t"},
      {"// RUN: gen -o %t.lib\n// RUN: foo-opt %s --a=%t.lib", "needs %t.lib"},
      {"// RUN: foo-opt %s --a=%libs", "substitution %libs"},
      {"// RUN: %if x %{ foo-opt %s --a %}", "through %if"},
      {"// RUN: diff <(foo-opt %s --a) %s", "through diff"},
      {"// RUN: foo-opt --a", "no input"}};
  for (const auto &[text, cause] : rows)
    EXPECT_THAT(read(text).back().problem, HasSubstr(cause));
}

TEST(LitCommands, TellsRollfuzzsOwnFlagsFromTheTools) {
  for (const char *text : {"// RUN: rollfuzz opt --force -- --a %s",
                           "// RUN: 'my tool' --force -- --a %s"}) {
    ASSERT_THAT(commandsIn(text), ElementsAre(Words{"--a"}));
    EXPECT_EQ(read(text).front().ownFlags, Words{"--force"});
  }
}

TEST(LitCommands, FindsTheMarker) {
  EXPECT_EQ(findSplitMarker({"--a"}), "");
  EXPECT_EQ(findSplitMarker({"-split-input-file"}), "// -----");
  EXPECT_EQ(findSplitMarker({"--split-input-file=// CUT"}), "// CUT");
}
