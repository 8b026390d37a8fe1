#include "src/targets/pass/FlawedReports.h"

#include "llvm/ADT/StringExtras.h"

#include <gtest/gtest.h>

std::vector<std::string>
rollfuzz::testing::signaturesIn(const Outcome &outcome) {
  std::vector<std::string> found;
  for (llvm::StringRef line : llvm::split(outcome.errors, '\n'))
    if (line.consume_front("  signature "))
      found.push_back(line.trim().str());
  EXPECT_EQ(outcome.status, found.empty() ? 0 : 3) << outcome.errors;
  return found;
}

std::string rollfuzz::testing::placeOfFault(const std::string &file,
                                            const std::string &fault) {
  std::string source = contentsOf("src/targets/pass/" + file);
  llvm::StringRef before =
      llvm::StringRef(source).split("// FAULT: " + fault + "\n").first;
  return file + ":" + llvm::utostr(before.count('\n') + 1) + ",";
}
