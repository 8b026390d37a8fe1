#include "src/targets/conversion/oracle/DataFlow.h"

#include <gtest/gtest.h>

using namespace rollfuzz;

namespace {

/// Two definitions, and a user of the first.
struct Sample {
  Sample() {
    OpSpec definition{OpKind::A, {}, {}, {TypeKind::I32}};
    first = ir.ops[ir.addOp(definition, {0})].results.first;
    second = ir.ops[ir.addOp(definition, {0})].results.first;
    user = ir.addOp({OpKind::B, {}, {first}}, {0});
  }

  Id addCast(const Ids &inputs) {
    Id cast =
        ir.addOp({OpKind::Cast, {}, inputs, {TypeKind::I32}}, ir.placeOf(user));
    ir.ops[cast].synthetic = true;
    return ir.ops[cast].results.first;
  }

  Id addCastOfItself() { return addCast({static_cast<Id>(ir.values.size())}); }

  /// Puts a cast of the case's before the user. It becomes the user.
  void readThroughOwnCast() {
    Id cast = addCast({first});
    read(cast);
    user = ir.values[cast].op;
    ir.ops[user].synthetic = false;
  }

  void read(Id value) { ir.ops[user].operands = ir.addList(value); }

  std::string differenceFrom(const Sample &expected) const {
    std::optional<Difference> difference = findDifference(expected.ir, ir);
    return difference ? difference->what : "";
  }

  PlainIR ir = PlainIR::empty();
  Id first, second, user;
};

TEST(DataFlow, LooksThroughCasts) {
  Sample actual;
  actual.read(actual.addCast({actual.addCast({actual.first})}));
  EXPECT_EQ(actual.differenceFrom({}), "");
  actual.read(actual.addCast({actual.second}));
  EXPECT_EQ(actual.differenceFrom({}), "operand");
  actual.read(actual.addCast({actual.first, actual.second}));
  EXPECT_EQ(actual.differenceFrom({}), "operand");
}

TEST(DataFlow, ACastFromNothingStandsOnlyForADroppedValue) {
  Sample expected, actual;
  actual.read(actual.addCast({}));
  EXPECT_EQ(actual.differenceFrom(expected), "operand");
  expected.ir.values[expected.first].fate = Fate::Dropped;
  EXPECT_EQ(actual.differenceFrom(expected), "");
}

TEST(DataFlow, SeesNullsCyclesAndChangedOps) {
  Sample null, cyclic, changed;
  null.read(kNone);
  EXPECT_EQ(null.differenceFrom({}), "null-operand");
  cyclic.read(cyclic.addCastOfItself());
  EXPECT_EQ(cyclic.differenceFrom({}), "cast-cycle");
  changed.ir.ops[changed.user].traits.state = 1;
  EXPECT_EQ(changed.differenceFrom({}), "op");
}

TEST(DataFlow, TheDriverMayShortenACycleThatTheCaseAskedFor) {
  Sample cyclic, acyclic, shortened, broken;
  for (Sample *sample : {&cyclic, &acyclic, &shortened, &broken})
    sample->readThroughOwnCast();
  cyclic.read(cyclic.ir.ops[cyclic.user].results.first);
  shortened.read(shortened.addCastOfItself());
  broken.read(broken.addCast({broken.first}));
  EXPECT_EQ(shortened.differenceFrom(cyclic), "");
  EXPECT_EQ(shortened.differenceFrom(acyclic), "cast-cycle");
  EXPECT_EQ(broken.differenceFrom(cyclic), "operand");
}

TEST(DataFlow, APieceMayComeOnlyFromACycleThatItLists) {
  Sources piece{{Sources::kNothing}, /*partial=*/true}, cycle;
  cycle.cyclic = true;
  EXPECT_FALSE(piece.agreesWith(cycle));
  piece.cyclic = true;
  EXPECT_TRUE(piece.agreesWith(cycle));
  EXPECT_FALSE(piece.agreesWith({}));
}

} // namespace
