// The inputs in reports/ follow the mechanisms of public bug reports. Their
// headers say what `rollfuzz opt` must make of them:
//
//   FLAGS   mlir-opt's arguments
//   EXPECT  `finding`, `clean`, `either`, or `fails` for mlir-opt's own status
//   1;
//           and then the flags of `opt`
//   SAYS    words, separated by `|`, that rollfuzz's report must all contain
//   NOT     words that it must not contain, whatever the spacing

#include "src/support/Files.h"
#include "src/support/TestSupport.h"

#include "llvm/ADT/StringExtras.h"

#include <gmock/gmock.h>

using namespace rollfuzz;
using namespace rollfuzz::testing;
using llvm::StringRef;
using ::testing::HasSubstr;

static constexpr const char *kFolder = "src/targets/pass/reports";

static StringRef headerOf(StringRef text, const std::string &label) {
  return text.split("// " + label + ": ").second.split('\n').first;
}

static llvm::SmallVector<StringRef> wordsOf(StringRef text) {
  llvm::SmallVector<StringRef> words;
  llvm::SplitString(text, words);
  return words;
}

/// Without MLIR's diagnostics, and without the lines that repeat the command.
static std::string ownReportIn(StringRef errors) {
  std::string report;
  bool isOwn = false;
  for (StringRef line : llvm::split(errors, '\n')) {
    for (const char *start :
         {"crash: ", "wrong IR: ", "latent: ", "rollfuzz: "})
      isOwn |= line.starts_with(start);
    if (isOwn && !line.starts_with("  replay"))
      report += llvm::join(wordsOf(line), " ") + "\n";
  }
  return report;
}

TEST(Reports, EachGivesWhatItsHeaderSays) {
  setenv("ASAN_OPTIONS", "symbolize=0", 1);
  std::vector<std::string> files = llvm::cantFail(listCaseFiles(kFolder));
  ASSERT_FALSE(files.empty());
  for (const std::string &file : files) {
    std::string text = contentsOf(file);
    auto [verdict, flags] = headerOf(text, "EXPECT").split(' ');
    std::vector<std::string> words{"opt", "--patience", "0"};
    for (StringRef flag : wordsOf(flags))
      words.push_back(flag.ends_with(".supp") ? joinPath(kFolder, flag)
                                              : flag.str());
    words.insert(words.end(), {"--", file});
    for (StringRef argument : wordsOf(headerOf(text, "FLAGS")))
      words.push_back(argument.str());
    Outcome outcome = runRollfuzz(words);
    SCOPED_TRACE(file + "\n" + outcome.errors);
    if (verdict == "either")
      EXPECT_THAT(outcome.status, ::testing::AnyOf(0, 3));
    else
      EXPECT_EQ(outcome.status, verdict == "clean"   ? 0
                                : verdict == "fails" ? 1
                                                     : 3);
    // The file's own name must not be what says it.
    std::string report =
        llvm::join(llvm::split(ownReportIn(outcome.errors), file), "FILE");
    for (StringRef word : llvm::split(headerOf(text, "SAYS"), '|'))
      EXPECT_THAT(report, HasSubstr(word.str()));
    if (StringRef banned = headerOf(text, "NOT"); !banned.empty())
      EXPECT_THAT(report, ::testing::Not(HasSubstr(banned.str())));
  }
}
