#include "src/edits/Editor.h"

#include <gmock/gmock.h>

using namespace rollfuzz;
using ::testing::ElementsAre;

/// The edited text, then any error, then the names of the faults.
static std::string edit(const char *edits, const std::string &text) {
  std::string file = std::string("Why.\n\n@file f\n") + edits;
  EditFile parsed = llvm::cantFail(parseEdits("a/fix", file));
  SourceFiles files{{"f", text}};
  std::string rest = toString(editLines(parsed.edits, files));
  planter::Source source(files["f"]);
  std::vector<planter::PlantedFault> faults;
  rest += toString(wrapTokens(parsed.edits, "f", source, faults));
  for (const planter::PlantedFault &fault : faults)
    rest += fault.name;
  return source.render() + rest;
}

TEST(Edit, ChangesWholeLinesInOrder) {
  EXPECT_EQ(edit("@before x\n0\n@after x\n1\n@find y\n@replace x ... z\n2\n",
                 "a x\nx\ny\nx\nb\nz c\nx\n"),
            "0\na x\n1\nx\ny\n2\nx\n");
}

TEST(Edit, ChangesNoLineUnlessEveryEditFits) {
  EXPECT_EQ(edit("@replace b\nc\n@after a\nd\n", "a\nb\n"),
            "a\nb\nf lacks 'a'");
}

TEST(Edit, HooksKeepTheLineNumbers) {
  EXPECT_EQ(edit("@fill g\nfirst\n@wrap g(x)\nh($,\ny)\n@wrap k(1, 2)\nm\n",
                 "a\n\ng( x); g(x); // g(x)\nk(1,\n2);\n"),
            "a\nfirst\nh(g( x), y); h(g(x), y); // g(x)\nm\n;\n");
  EXPECT_EQ(edit("@wrap lost\n$\n", "a\n"), "a\nf lacks 'lost'");
}

TEST(Edit, AFaultThatDoesNotFitIsLeftOut) {
  EXPECT_EQ(edit("@fault one ... c\n@in f\n@wrap y\nFAULT $\n"
                 "@fault two ... c\n@in g\n@wrap x\nFAULT && $\n"
                 "@needs z\n@fault three ... c\n@in f\n@wrap x\nFAULT $\n",
                 "f() { x; } g() { x; x; y; }"),
            "f() { x; } g() { (::rollfuzz::activeFault == 0) && x; x; y; }two");
}

TEST(Edit, ReadsHeadersAndRefusesAnUnknownVerb) {
  EditFile file = llvm::cantFail(parseEdits("x/a/fix", "Needs: b c\n\nWhy.\n"));
  EXPECT_EQ(file.name, "a");
  EXPECT_THAT(file.wordsOf("Needs"), ElementsAre("b", "c"));
  EXPECT_EQ(file.message, "Why.");
  EXPECT_EQ(toString(parseEdits("a/fix", "@file f\n@swap x\n").takeError()),
            "a/fix: unknown edit '@swap x'");
}
