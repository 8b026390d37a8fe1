#include "src/engine/fix/Contribution.h"

#include "src/support/Files.h"
#include "src/support/ScratchFolder.h"
#include "src/support/Version.h"

#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/FormatVariadic.h"
#include "llvm/Support/Path.h"
#include "llvm/Support/Program.h"

using namespace llvm;
using namespace rollfuzz;

static constexpr StringLiteral kUnitTests = "mlir/unittests/Transforms/";
static constexpr StringLiteral kFixture = "ConversionFixture.h";
static constexpr StringLiteral kIssues =
    "https://github.com/llvm/llvm-project/issues/";
static constexpr const char *kAuthorship =
    "A language model wrote this {0}, from a case that the\n"
    "fuzzer rollfuzz found and reduced.\n";
static constexpr StringLiteral kLicence =
    "// Part of the LLVM Project, under the Apache License v2.0 with LLVM "
    "Exceptions.\n"
    "// See https://llvm.org/LICENSE.txt for license information.\n"
    "// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception\n\n";

namespace {
struct FixTest {
  /// From the root of llvm-project.
  std::string path;
  std::string text;
  bool isUnitTest;
};
} // namespace

/// The first is the one that shows the bug.
static std::vector<FixTest> testsOf(const Fix &fix) {
  std::vector<FixTest> tests;
  if (StringRef lit = findFixFile(fix.name + "/test.mlir"); !lit.empty()) {
    StringRef name = fix.name;
    StringRef folder =
        name.consume_front("transform-") ? "Dialect/Transform" : "Transforms";
    tests.push_back({("mlir/test/" + folder + "/" + name + ".mlir").str(),
                     lit.str(), /*isUnitTest=*/false});
  }
  if (StringRef unit = findFixFile(fix.name + "/test.inc"); !unit.empty()) {
    std::string stem = convertToCamelFromSnakeCase(
        join(split(fix.name, '-'), "_"), /*capitalizeFirst=*/true);
    tests.push_back(
        {(kUnitTests + stem + ".cpp").str(),
         (kLicence + "#include \"" + kFixture + "\"\n\n" + unit).str(),
         /*isUnitTest=*/true});
  }
  return tests;
}

static std::string writeFixture() {
  return formatv("{0}#ifndef {1}\n#define {1}\n\n{2}\n#endif // {1}\n",
                 kLicence, "MLIR_UNITTESTS_TRANSFORMS_CONVERSIONFIXTURE_H",
                 findFixFile("Fixture.inc"));
}

static Expected<std::string> diff(const SourceFiles &before,
                                  const SourceFiles &after) {
  ScratchFolder work;
  for (auto [side, files] : {std::pair("a", &before), std::pair("b", &after)})
    for (const auto &[path, text] : *files)
      if (Error error = writeFile(joinPath(work.path(side), path), text))
        return std::move(error);
  std::string root = work.path(""), output = work.path("diff");
  // Its status is 1 when there is a difference.
  if (sys::ExecuteAndWait(
          "/usr/bin/env",
          {"env", "git", "-C", root, "diff", "--no-index", "--no-prefix",
           "--no-color", "--no-ext-diff", "-U3", "a", "b"},
          std::nullopt, {std::nullopt, output, std::nullopt}) != 1)
    return makeError("`git diff` failed; it needs git on the PATH");
  Expected<std::string> text = readFile(output);
  // With no prefix, git names a new file by the second tree on both sides.
  return text ? Expected<std::string>(
                    join(split(*text, "diff --git b/"), "diff --git a/"))
              : text.takeError();
}

Error PatchSeries::load(StringRef path) {
  return files.count(path.str())
             ? Error::success()
             : readFile(joinPath(source, path)).moveInto(files[path.str()]);
}

Expected<std::string> PatchSeries::add(const Fix &fix) {
  if (auto needer = neededBy.find(fix.name); needer != neededBy.end())
    return makeError("name " + fix.name + " before " + needer->second +
                     ", which needs it");
  if (is_contained(added, fix.name))
    return makeError("two of the names have the fix for " + fix.name);
  std::string earlier;
  for (StringRef needed : fix.wordsOf("Needs")) {
    if (is_contained(added, needed))
      continue;
    Expected<std::string> commit = add(*findFix(needed));
    if (!commit)
      return commit;
    earlier += *commit;
    neededBy[needed] = fix.name;
  }
  added.push_back(fix.name);

  std::vector<Edit> edits = fix.edits;
  SourceFiles newFiles;
  std::string buildFile = (kUnitTests + "CMakeLists.txt").str(),
              fixture = (kUnitTests + kFixture).str();
  for (const FixTest &test : testsOf(fix)) {
    newFiles[test.path] = test.text;
    if (!test.isUnitTest)
      continue;
    edits.push_back({Edit::Kind::After, buildFile, "DialectConversion.cpp", "",
                     "  " + sys::path::filename(test.path).str() + "\n"});
    if (!sys::fs::exists(joinPath(source, fixture)))
      newFiles[fixture] = writeFixture();
  }
  for (const Edit &edit : edits)
    if (Error error = load(edit.path))
      return std::move(error);
  SourceFiles before = files;
  if (Error error = editLines(edits, files))
    return makeError("the fix for " + fix.name + " does not fit " + source +
                     ": " + toString(std::move(error)));
  files.merge(newFiles);
  Expected<std::string> changes = diff(before, files);
  if (!changes)
    return changes;

  std::string text = formatv(
      "From {0} Mon Sep 17 00:00:00 2001\nFrom: rollfuzz <rollfuzz@invalid>\n"
      "Subject: [PATCH] {1}\n\n{2}\n\n",
      std::string(40, '0'), fix.header("Subject"), fix.message);
  for (StringRef number : fix.wordsOf("Upstream"))
    text += ("See " + kIssues + number + "\n\n").str();
  return earlier + text + formatv(kAuthorship, "change and its test").str() +
         "\nAssisted-by: a language model\n---\n" + *changes;
}

static std::string commandsToRun(const FixTest &test) {
  if (!test.isUnitTest)
    return "ninja -C build mlir-opt FileCheck count not\n"
           "build/bin/llvm-lit -v " +
           test.path + "\n";
  return formatv("ninja -C build MLIRTransformsTests\n"
                 "build/tools/{0}MLIRTransformsTests --gtest_filter='{1}.*'\n",
                 kUnitTests, sys::path::stem(test.path));
}

std::string rollfuzz::writeIssue(const Fix &fix) {
  std::string text;
  raw_string_ostream out(text);
  auto [problem, remedy] = fix.message.rsplit("\n\n");
  FixTest test = testsOf(fix).front();
  StringRef tags = fix.header("Subject").split(' ').first;
  out << "# " << tags << ' ' << fix.header("Title") << "\n\n"
      << problem << "\n\nSeen in MLIR " << join(fix.wordsOf("Releases"), ", ")
      << ". The patch is made against " << kMlirRelease << ".\n";
  for (StringRef number : fix.wordsOf("Upstream"))
    out << "There is a report already: " << kIssues << number << '\n';
  out << "\n## To reproduce\n\nThe patch adds `" << test.path
      << "`. Without the fix, " << fix.header("Fails")
      << "\n\nRun it from llvm-project, with a build in `build`:\n\n```sh\n"
      << commandsToRun(test) << "```\n\n```"
      << (test.isUnitTest ? "cpp\n" : "mlir\n") << test.text
      << "```\n\n## Proposed fix\n\n"
      << remedy << "\n\n";
  out << formatv(kAuthorship, "text, the patch and its test");
  return text;
}
