#include "src/targets/pass/seeds/LitCommands.h"

#include <gmock/gmock.h>

using namespace rollfuzz::passes;
using testing::ElementsAre;
using testing::IsEmpty;

using Words = std::vector<std::string>;

static std::vector<Words> commandsIn(const char *text) {
  return readOptCommands(text, "tco");
}

TEST(LitCommands, TakesTheToolsArgumentsFromAnyShapeOfLine) {
  for (const char *text :
       {"// RUN: foo-opt %s --a -b | FileCheck %s",
        "// RUN: foo-opt --a < %s -b -o %t 2>&1|FileCheck %s",
        "// RUN: not /bin/tco --a \\\r\n// RUN:   -b %s > %t && cat %t\r\n",
        "// RUN: cat %s | foo-opt --a --mlir-print-op-generic | foo-opt -b - | "
        "run",
        "// DEFINE: %{first} = --x\n// DEFINE: %{tool} = foo-opt %{first}\n"
        "// REDEFINE: %{first} = --a\n// RUN: %{tool} -b %s"})
    EXPECT_THAT(commandsIn(text), ElementsAre(Words{"--a", "-b"})) << text;
}

TEST(LitCommands, KeepsWhatIsQuotedAsOneWord) {
  EXPECT_THAT(
      commandsIn(
          "// RUN: foo-opt %s -pass-pipeline 'm(a{x=1 y=|;})' | foo-opt --b\n"
          "// RUN: foo-opt %s --c=\"p=$(x) q\""),
      ElementsAre(Words{"--pass-pipeline=m(a{x=1 y=|;})"},
                  Words{"--c=p=$(x) q"}));
}

TEST(LitCommands, PassesOverWhatIsNotTheToolOnTheTest) {
  EXPECT_THAT(
      commandsIn("// RUN: translate %s | foo-opt --a\n// RUN: foo-opt %t --a\n"
                 "// RUN: foo-opt %s --library=%S/x\n// CHECK: foo-opt %s --a"),
      IsEmpty());
}

TEST(LitCommands, FindsTheMarker) {
  EXPECT_EQ(findSplitMarker({"--a"}), "");
  EXPECT_EQ(findSplitMarker({"-split-input-file"}), "// -----");
  EXPECT_EQ(findSplitMarker({"--split-input-file=// CUT"}), "// CUT");
}
