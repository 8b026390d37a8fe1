#include "src/protocol/Behaviour.h"
#include "src/protocol/Channel.h"
#include "src/protocol/Json.h"
#include "src/protocol/Messages.h"

#include <gtest/gtest.h>
#include <set>

using namespace rollfuzz;

TEST(Json, CarriesAnyBytesAndRefusesAPart) {
  Reply sent;
  sent.text = std::string("a\0\xFF\n\"", 5);
  sent.verdict.findings.push_back(
      {{Oracle::Sanity, "hang", "in-fold/x"}, Severity::Crash});
  sent.verdict.statistics.undone.back().back() = ~uint64_t{0};
  std::string line = encodeLine(sent);

  Reply received;
  EXPECT_FALSE(decodeLine(line.substr(0, line.size() / 2), received));
  ASSERT_TRUE(decodeLine(line + "a second message", received));
  EXPECT_EQ(received.text, sent.text);
  EXPECT_EQ(received.verdict.statistics.undone, sent.verdict.statistics.undone);
  const Finding *finding = received.verdict.find("sanity/hang/in-fold/x");
  ASSERT_TRUE(finding);
  EXPECT_TRUE(finding->signature.isHang());
  EXPECT_EQ(finding->signature.detail, "in-fold/x");
}

TEST(Signature, OneOfALaterReleaseKeepsItsText) {
  EXPECT_EQ(Signature::parse("novel/what").text, "novel/what");
}

TEST(Clue, IsTheStateAndNotTheOracle) {
  auto clue = [](const char *text) { return clueIn(Signature::parse(text)); };
  EXPECT_EQ(clue("outcome/ir-type"), clue("snapshot/ir-type"));
  EXPECT_EQ(clue("dangling/mapping"), clue("snapshot/mapping-left"));
  std::set<std::string> distinct;
  for (const char *signature :
       {"snapshot/ir-type", "snapshot/ir-location", "snapshot/mapping-lost",
        "snapshot/mapping-lost/cast-overwrote-cast", "snapshot/mappedTo-left",
        "reference/mapping", "dangling/operand"})
    EXPECT_TRUE(distinct.insert(clue(signature)).second) << signature;
}

TEST(Counters, CountEachEndingByItsFirstCause) {
  auto counters = std::make_unique<Counters>();
  Verdict checked;
  checked.statistics.cases = 1;
  Verdict abandoned = checked;
  abandoned.abandon({"first", ""});
  abandoned.stopAt({Oracle::Sanity, "second"});
  for (const Verdict &verdict : {abandoned, checked, abandoned})
    counters->add(verdict);
  EXPECT_STREQ(counters->endings[0].cause.data(), "first");
  EXPECT_EQ(counters->endings[0].count, 2U);
  EXPECT_EQ(counters->endings[1].ending, Ending::Checked);
  EXPECT_EQ(counters->endings[1].count, 1U);
}

TEST(Behaviour, ACrashAfterMisuseIsAnOutcomeToCompare) {
  using Lines = std::vector<std::string>;
  Verdict verdict;
  verdict.misuse = "take-body";
  EXPECT_EQ(transcriptOf(verdict),
            Lines{"outcome: the misuse take-body passes"});
  verdict.findings.push_back({{Oracle::Sanity, "crash"}, Severity::Crash});
  EXPECT_EQ(transcriptOf(verdict),
            Lines{"outcome: the misuse take-body ends in a crash"});
  EXPECT_FALSE(isReference(verdict));
}
