#include "src/executor/Lineage.h"

#include <gtest/gtest.h>

using namespace rollfuzz;

namespace {

struct Blank : Input {
  std::string print() const override { return ""; }
  void check(FindingLog &) const override {}
  InputRef mutated(Random &) const override { return nullptr; }
  InputRef crossedWith(const Input &, Random &) const override {
    return nullptr;
  }
  InputRef rescheduled(Random &) const override { return nullptr; }
  InputRef shrunk(llvm::function_ref<bool(const Input &)>) const override {
    return nullptr;
  }
};

InputRef noteCase(Lineage &lineage, uint64_t undos) {
  Statistics statistics;
  statistics.payloadOps = 10;
  statistics.rollbacks = undos / 10;
  statistics.undone[0][0] = undos;
  InputRef input = std::make_shared<Blank>();
  lineage.noteChecked(input, statistics);
  return input;
}

int countChoices(const Lineage &lineage, const InputRef &asked,
                 const InputRef &wanted) {
  Random random(1);
  int count = 0;
  for (int turn = 0; turn < 1000; ++turn)
    count += lineage.chooseBase(asked, random) == wanted;
  return count;
}

TEST(Lineage, ALineGoesOnFromACaseThatUndidMuch) {
  Lineage lineage;
  noteCase(lineage, 50);
  InputRef rich = noteCase(lineage, 60);
  EXPECT_EQ(countChoices(lineage, rich, rich), 1000);
}

TEST(Lineage, AnIdleOrAHugeCaseMostlyGivesWayToTheLatestRichOne) {
  for (uint64_t undos : {0, 2000}) {
    Lineage lineage;
    InputRef rich = noteCase(lineage, 60), poor = noteCase(lineage, undos);
    EXPECT_GT(countChoices(lineage, poor, rich), 600) << undos;
    EXPECT_GT(countChoices(lineage, poor, poor), 50) << undos;
  }
}

TEST(Lineage, EachCaseOfTheCorpusStartsALine) {
  Lineage lineage;
  InputRef earlier = noteCase(lineage, 0);
  EXPECT_EQ(countChoices(lineage, earlier, earlier), 1000);
  noteCase(lineage, 60);
  EXPECT_EQ(countChoices(lineage, earlier, earlier), 1000);
}

} // namespace
