#include "src/engine/fix/Contribution.h"

#include "src/fixes/Catalog.h"
#include "src/support/ScratchFolder.h"
#include "src/support/Version.h"

#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/FormatVariadic.h"
#include "llvm/Support/Path.h"
#include "llvm/Support/Program.h"

using namespace llvm;
using namespace rollfuzz;

static constexpr StringLiteral kUnitTests = "mlir/unittests/Transforms/";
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

FixTest rollfuzz::testOf(const Fix &fix) {
  if (StringRef lit = findFixFile(fix.name + "/test.mlir"); !lit.empty()) {
    StringRef name = fix.name;
    StringRef folder =
        name.consume_front("transform-") ? "Dialect/Transform" : "Transforms";
    return {("mlir/test/" + folder + "/" + name + ".mlir").str(), lit.str(),
            /*isUnitTest=*/false};
  }
  std::string stem = convertToCamelFromSnakeCase(
      join(split(fix.name, '-'), "_"), /*capitalizeFirst=*/true);
  return {(kUnitTests + stem + ".cpp").str(),
          (kLicence + findFixFile("Fixture.inc") + "\n" +
           findFixFile(fix.name + "/test.inc"))
              .str(),
          /*isUnitTest=*/true};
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

/// Makes the fix's changes in `files`, and gives them as one commit.
static Expected<std::string> commit(const Fix &fix, StringRef source,
                                    SourceFiles &files) {
  FixTest test = testOf(fix);
  std::vector<Edit> edits = fix.edits;
  append_range(edits, fix.testEdits);
  std::string buildFile = (kUnitTests + "CMakeLists.txt").str();
  if (test.isUnitTest) {
    edits.push_back({Edit::Kind::File, buildFile});
    edits.push_back({Edit::Kind::After, "DialectConversion.cpp", "",
                     "  " + sys::path::filename(test.path).str() + "\n"});
  }
  for (const Edit &edit : edits)
    if (edit.kind == Edit::Kind::File && !files.count(edit.first.str()))
      if (Error error = readFile(joinPath(source, edit.first))
                            .moveInto(files[edit.first.str()]))
        return std::move(error);
  SourceFiles before = files;
  if (Error error = applyEdits(edits, files))
    return makeError("the fix for " + fix.name + " does not fit " + source +
                     ": " + toString(std::move(error)));
  files[test.path] = test.text;
  Expected<std::string> changes = diff(before, files);
  if (!changes)
    return changes;

  std::string text = formatv(
      "From {0} Mon Sep 17 00:00:00 2001\nFrom: rollfuzz <rollfuzz@invalid>\n"
      "Subject: [PATCH] {1}\n\n{2}\n\n",
      std::string(40, '0'), fix.subject, fix.message);
  for (StringRef number : fix.upstreamReports)
    text += ("See " + kIssues + number + "\n\n").str();
  return text + formatv(kAuthorship, "change and its test").str() + "---\n" +
         *changes;
}

Expected<std::string> rollfuzz::writePatch(const Fix &fix, StringRef source) {
  SourceFiles files;
  std::vector<std::string> commits;
  for (const Fix *part : seriesOf(fix, allFixes()))
    if (Error error =
            commit(*part, source, files).moveInto(commits.emplace_back()))
      return std::move(error);
  return join(commits, "\n");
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
  FixTest test = testOf(fix);
  StringRef tags = fix.subject.split(' ').first;
  out << "# " << tags << ' ' << fix.title << "\n\n"
      << problem << "\n\nSeen in MLIR " << join(fix.releases, ", ")
      << ". The patch is made against " << kMlirRelease << ".\n";
  for (StringRef number : fix.upstreamReports)
    out << "There is a report already: " << kIssues << number << '\n';
  out << "\n## To reproduce\n\nThe patch adds `" << test.path
      << "`. Without the fix, " << fix.failure
      << "\n\nRun it from llvm-project, with a build in `build`:\n\n```sh\n"
      << commandsToRun(test) << "```\n\n```"
      << (test.isUnitTest ? "cpp\n" : "mlir\n") << test.text
      << "```\n\n## Proposed fix\n\n"
      << remedy << "\n\n";
  if (!fix.needs.empty())
    out << "The patch starts with the fix for `" << join(fix.needs, "` and `")
        << "`, which this one needs.\n\n";
  out << formatv(kAuthorship, "text, the patch and its test");
  return text;
}
