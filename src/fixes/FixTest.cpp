#include "src/fixes/Fix.h"

#include <gmock/gmock.h>

using namespace rollfuzz;
using ::testing::ElementsAre;

static std::string edit(const char *edits, std::string text) {
  std::string file = std::string("Subject: s\n\nWhy.\n\n@file f\n") + edits;
  SourceFiles files{{"f", text}};
  llvm::Error error =
      applyEdits(llvm::cantFail(parseFix("a/fix", file)).edits, files);
  return files["f"] + toString(std::move(error));
}

TEST(Fix, EditsWholeLinesInOrder) {
  EXPECT_EQ(edit("@before x\n0\n@after x\n1\n@find y\n@replace x ... z\n2\n",
                 "a x\nx\ny\nx\nb\nz c\nx\n"),
            "0\na x\n1\nx\ny\n2\nx\n");
}

TEST(Fix, ChangesNothingUnlessEveryEditFits) {
  EXPECT_EQ(edit("@replace b\nc\n@after a\nd\n", "a\nb\n"),
            "a\nb\nf lacks 'a'");
}

TEST(Fix, ReadsItsHeadersAndRefusesOthers) {
  Fix fix = llvm::cantFail(parseFix("x/a/fix", "Symptoms: b c\n\nWhy.\n"));
  EXPECT_THAT(fix.symptoms, ElementsAre("a", "b", "c"));
  EXPECT_EQ(fix.message, "Why.");
  EXPECT_EQ(toString(parseFix("a/fix", "Need: b\n\n").takeError()),
            "a/fix: unknown header 'Need: b'");
}
