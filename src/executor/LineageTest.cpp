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

TEST(Lineage, TheSlowerACaseTheFewerMutantsButNeverNone) {
  Lineage lineage;
  for (auto [text, ops] :
       {std::pair{"quick", 5}, {"slow", 100}, {"big", 900}}) {
    Statistics statistics;
    statistics.casesWithRealUndo = 1;
    statistics.payloadOps = ops;
    lineage.noteChecked(text, std::make_shared<Blank>(), statistics);
  }
  lineage.noteChecked("idle", std::make_shared<Blank>(), Statistics());
  Random random(1);
  auto countMutants = [&](llvm::StringRef text) {
    int count = 0;
    for (int turn = 0; turn < 1000; ++turn)
      count += !lineage.findStandIn(text, random);
    return count;
  };
  EXPECT_EQ(countMutants("quick"), 1000);
  EXPECT_EQ(countMutants("never checked"), 1000);
  EXPECT_LT(countMutants("idle"), 900);
  EXPECT_GT(countMutants("idle"), 600);
  EXPECT_LT(countMutants("slow"), 400);
  EXPECT_LT(countMutants("big"), countMutants("slow"));
  EXPECT_GT(countMutants("big"), 0);
}

} // namespace
