#include "src/targets/conversion/case/Reader.h"
#include "src/targets/conversion/case/Printer.h"

#include "llvm/ADT/StringExtras.h"

#include <gmock/gmock.h>

using namespace rollfuzz;
using testing::HasSubstr;
using testing::StartsWith;

namespace {

const std::string kCase =
    R"(rollfuzz.case version 1 attributes {mode = "full", listener} {
  rollfuzz.converter {i1 = [], i8 = "fails", i32 = [i64, i64], source = "missing"}
  rollfuzz.legality "rf.a" {is = "by-state", recursive = "always"}
  rollfuzz.pattern attributes {root = "rf.a", when = 0, benefit = 0, converter = 0} {
    rollfuzz.do "create" {at = "user 1", op = "rf.b", types = [f32], values = ["operand 2"]}
  }
}
"rf.top"() ({
^b1(%b1_0: i32):
  %v1:2 = "rf.a"(%b1_0) <{fold = "operands", state = 1}> {note = 2} : (i32) -> (i32, i1) loc("op1")
  "rf.br"(%v1#1)[^b2] : (i1) -> () loc("op2")
^b2:
  "rf.ret"(%v1#0) : (i32) -> () loc("op77")
}) : () -> () loc("op0")
)";

/// The case printed again, or the error.
std::string reread(const std::string &text) {
  llvm::Expected<Case> input = readCase(
      text, "f.mlir", [](llvm::StringRef name) { return name == "create"; });
  return input ? printCase(*input) : llvm::toString(input.takeError());
}

std::string with(const std::string &from, const std::string &to) {
  std::string text = kCase;
  return text.replace(text.find(from), from.size(), to);
}

std::string repeated(const std::string &text, int count) {
  return llvm::join(std::vector(count, text), "");
}

TEST(Reader, KeepsEveryField) { EXPECT_EQ(reread(kCase), kCase); }

TEST(Reader, TakesFilesAsPeopleSaveThem) {
  EXPECT_EQ(reread("\xEF\xBB\xBF" + kCase), kCase);
  EXPECT_EQ(reread(llvm::join(llvm::split(kCase, '\n'), "\r\n")), kCase);
  EXPECT_EQ(reread(llvm::StringRef(kCase).rtrim().str()), kCase);
  EXPECT_EQ(reread("// caf\xC3\xA9 {{{ tensor\n\n" + kCase), kCase);
}

TEST(Reader, RejectsAUseBeforeItsDefinition) {
  EXPECT_THAT(reread(with("\"rf.a\"(%b1_0)", "\"rf.a\"(%v1#0)")),
              StartsWith("f.mlir:10: operand #0 does not dominate this use"));
}

TEST(Reader, AcceptsThatUseInAGraphRegion) {
  std::string text = R"(rollfuzz.case version 1 {
}
"rf.top"() ({
  "rf.graph"() ({
    %v2 = "rf.a"(%v2) : (i1) -> (i1) loc("op2")
  }) : () -> () loc("op1")
}) : () -> () loc("op0")
)";
  EXPECT_EQ(reread(text), text);
}

TEST(Reader, KeepsFunctionsAndPdlPatterns) {
  std::string text = R"(rollfuzz.case version 1 attributes {no_rollback} {
  rollfuzz.pattern attributes {root = "rf.b", pdl = "ranges"} {
  }
}
"rf.top"() ({
  "rf.func"() ({
  }) {arg_attrs = [{}, {rf.mark}], function_type = (i1, i32) -> (), sym_name = "f"} : () -> () loc("op1")
}) : () -> () loc("op0")
)";
  EXPECT_EQ(reread(text), text);
}

TEST(Reader, ALargeCaseHasLimitsOfItsOwn) {
  auto withOps = [](int count) {
    std::string text =
        with("^b2:\n", "^b2:\n" + repeated("\"rf.b\"() : () -> ()\n", count));
    return text.insert(text.find("listener"), "large, ");
  };
  EXPECT_THAT(reread(withOps(500)), StartsWith("rollfuzz.case"));
  EXPECT_THAT(reread(withOps(520)), HasSubstr("limit of 512 ops"));
}

TEST(Reader, NamesTheLineAndTheCause) {
  const std::tuple<std::string, int, const char *> rows[] = {
      {"", 1, "empty"},
      {"// only a comment\n", 1, "starts with rollfuzz.case"},
      {kCase.substr(0, kCase.find("\"rf.top")), 7, "expected one rf.top"},
      {with("version 1 attributes", "version 2 ?!"), 1, "version 2 is newer"},
      {with("version 1", "version 0"), 1, "unknown format version"},
      {with("\"full\"", "\"fill\""), 1, "'mode' must be one of"},
      {with("source =", "sauce ="), 2, "no field \"sauce\""},
      {with("[i64, i64]", "[i16]"), 2, "'i32' must be a list of"},
      {with("legality \"rf.a\"", "legality \"rf.z\""), 3,
       "'rf.z' is no payload op"},
      {with("converter = 0", "converter = 1"), 4, "there is no converter 1"},
      {with("when = 0", "when = 4"), 4, "from 0 to 3"},
      {with("\"create\"", "\"make\""), 5, "unknown action 'make'"},
      {with("operand 2", "operand two"), 5, "'values' must be"},
      {with("state = 1", "state = 9"), 10, "unknown property or value"},
      {with("state = 1", "stat = 1"), 10, "unknown property or value \"stat"},
      {with("note = 2", "note = dense<1>"), 10, "not part of the case format"},
      {with("[^b2]", "[^b9]"), 11, "undefined block"},
      {with("\"rf.ret\"", "\"rf.const\""), 13, "rf.const"},
      {with("^b2:", std::string("^b2:\0", 5)), 12, "unexpected byte 0x00"},
      {with("[f32]", repeated("[", 5000)), 5, "nest deeper than the limit"},
      {kCase + repeated("//\n", 30000), 21639,
       "larger than the limit of 65536"},
      {with("^b2:\n", "^b2:\n" + repeated("\"rf.b\"() : () -> ()\n", 200)), 138,
       "limit of 128 ops"},
      {with("^b2:\n", "^b2:\n" + repeated("\"rf.b\"() ({\n", 9) +
                          repeated("}) : () -> ()\n", 9)),
       20, "limit of 8"},
  };
  for (const auto &[text, line, cause] : rows) {
    EXPECT_THAT(reread(text), HasSubstr(cause));
    if (text.size() <= kMaxCaseBytes)
      EXPECT_THAT(reread(text),
                  StartsWith("f.mlir:" + std::to_string(line) + ": "));
  }
}

TEST(Reader, RejectsEveryTruncation) {
  // Without its last location, the file is still a whole case.
  for (size_t size = 0; size < kCase.rfind(") loc") + 1; ++size)
    EXPECT_THAT(reread(kCase.substr(0, size)), StartsWith("f.mlir:")) << size;
}

} // namespace
