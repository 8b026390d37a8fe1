#include "src/targets/conversion/export/TestFile.h"

#include "src/support/Fault.h"
#include "src/support/Version.h"

using namespace llvm;
using namespace rollfuzz;
using namespace rollfuzz::exporter;
using std::string;

static constexpr StringLiteral kFixture =
#include "src/targets/conversion/export/fixture.text"
    ;
static constexpr StringLiteral kAllocatorHooks =
#include "src/targets/conversion/export/hooks.text"
    ;

/// The parts of `library` that `test` needs. A part starts with a line
/// `//@ WORD...`, and is needed if the test or a needed part has every word.
static string selectParts(StringRef library, const string &test) {
  SmallVector<StringRef> parts;
  library.split(parts, "//@");
  string selected, before;
  do {
    before = std::exchange(selected, parts.front().str());
    string code = test + before;
    for (StringRef part : drop_begin(parts)) {
      auto [words, text] = part.split('\n');
      if (all_of(split(words, ' '), [&](StringRef word) {
            return StringRef(code).contains(word);
          }))
        selected += text.rtrim(' ');
    }
  } while (selected != before);
  return selected;
}

/// One `//` comment line. No text can end it early or continue it.
static string commentLine(StringRef text) {
  string line = "// ";
  for (char c : text) {
    // A backslash, which a trigraph can spell too, would join the next line.
    if (isPrint(c) && c != '\\' && (c != '?' || line.back() != '?'))
      line += c;
    else
      line += "<" + toHex(StringRef(&c, 1)) + ">";
  }
  return StringRef(line).rtrim().str() + "\n";
}

string exporter::writeTestFile(const Scenario &scenario, StringRef origin) {
  const Finding &finding = scenario.finding;
  string text =
      commentLine("A regression test for dialect conversion, at the end of "
                  "this file.") +
      commentLine(string("On MLIR ") + kMlirRelease +
                  (activeFault >= 0 ? " with a planted fault, " : ", ") +
                  finding.summary + ".");
  for (const auto *lines : {&finding.details, &finding.consequences})
    for (const string &line : *lines)
      text += commentLine("  " + line);
  if (scenario.shows(Oracle::Sanity, "assertion") ||
      scenario.shows(Oracle::Sanity, "use-after-free") ||
      scenario.shows(Oracle::Sanity, "crash"))
    text +=
        commentLine("It may show only with assertions or AddressSanitizer.");
  string test = writeTest(scenario);
  return text + commentLine("Finding: " + finding.signature.text) +
         commentLine("Case: " + origin.str()) + "\n" +
         selectParts(kFixture, test) + test + "} // namespace rollback_test\n" +
         selectParts(kAllocatorHooks, test);
}
