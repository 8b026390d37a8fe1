// The comparisons that the conversion and pass targets share, with no guard.

#include "src/driver/track/Snapshot.h"
#include "src/alloc/Pool.h"
#include "src/driver/track/Dangling.h"

#include <gtest/gtest.h>

using namespace rollfuzz;

namespace {

struct SnapshotTest : testing::Test, Witness {
  std::string nameOf(Address address) const override {
    return address == one ? "one" : "other";
  }
  std::string historyOf(Address) const override { return "it was freed"; }
  std::string show(const Fact &) const override { return "a type"; }

  std::string compare(const DriverState &before, const DriverState &after) {
    FindingLog log({/*thorough=*/true});
    compareTables(before, after, {}, *this, log);
    return log.root() ? log.root()->signature.text : "";
  }

  PoolScope pool{{}};
  void *one = Pool::get().allocate(ObjectKind::Op, 64),
       *other = Pool::get().allocate(ObjectKind::Op, 64);
};

TEST_F(SnapshotTest, NamesTheTableAndHowItDiffers) {
  DriverState empty, mapped{{{Table::Mapping, {one}, {other}}}},
      dropped{{{Table::Mapping, {one}}}}, longer{{}, /*stepCount=*/1};
  EXPECT_EQ(compare(mapped, mapped), "");
  EXPECT_EQ(compare(mapped, empty), "snapshot/mapping-lost");
  EXPECT_EQ(compare(empty, mapped), "snapshot/mapping-left");
  EXPECT_EQ(compare(mapped, dropped), "snapshot/mapping-changed");
  EXPECT_EQ(compare(empty, longer), "snapshot/rewrites-left");
}

TEST_F(SnapshotTest, AChangedOperandEndsTheRun) {
  FindingLog log({/*thorough=*/true, /*explain=*/true});
  Facts before{{Aspect::Operand, 0, one, one}},
      after{{Aspect::Operand, 0, one, other}};
  compareIR(Oracle::Snapshot, before, before, *this, log);
  EXPECT_THROW(compareIR(Oracle::Snapshot, before, after, *this, log),
               RunEnded);
  EXPECT_EQ(log.root()->signature.text, "snapshot/ir-operand");
  EXPECT_EQ(log.root()->details.back(), "after:  operand 0 of one is other");
}

TEST_F(SnapshotTest, AnEntryDanglesOnceItsObjectIsFreed) {
  FindingLog log({/*thorough=*/true});
  Snapshot snapshot{{}, {{{Table::Mapping, {one}, {other}}}}};
  checkDangling(snapshot, *this, log);
  EXPECT_FALSE(log.root());
  Pool::get().release(other);
  checkDangling(snapshot, *this, log);
  ASSERT_TRUE(log.root());
  EXPECT_EQ(log.root()->signature.text, "dangling/mapping");
}

} // namespace
