#include "src/alloc/Pool.h"

#include "mlir/IR/BuiltinOps.h"
#include "mlir/IR/BuiltinTypes.h"

#include <gtest/gtest.h>

using namespace rollfuzz;

namespace {

/// Real MLIR objects, so that the hooks in MLIR are tested too.
class PoolTest : public testing::Test {
protected:
  mlir::Operation *makeOp(unsigned results = 1) {
    mlir::OperationState state(location, "builtin.unrealized_conversion_cast");
    state.types.assign(results, type);
    return mlir::Operation::create(state);
  }

  /// Where the op's memory starts; its results come before the op itself.
  const void *startOf(mlir::Operation *op) {
    return pool.allObjects()[pool.serialAt(op)].start;
  }

  const void *makeAndFree(unsigned results = 1) {
    mlir::Operation *op = makeOp(results);
    const void *start = startOf(op);
    op->erase();
    return start;
  }

  mlir::MLIRContext context{mlir::MLIRContext::Threading::DISABLED};
  mlir::Location location = mlir::UnknownLoc::get(&context);
  mlir::Type type = mlir::IndexType::get(&context);
  Pool &pool = Pool::get();
};

TEST_F(PoolTest, NeverReusesAnAddress) {
  PoolScope scope({ReusePolicy::Never});
  const void *first = makeAndFree();
  EXPECT_NE(makeAndFree(), first);
  EXPECT_TRUE(pool.isFreed(first));
  EXPECT_EQ(pool.reuseCount(), 0U);
}

TEST_F(PoolTest, BySizeReusesOnlyTheSameSize) {
  PoolScope scope({ReusePolicy::BySize});
  const void *first = makeAndFree(1);
  EXPECT_NE(makeAndFree(2), first);
  EXPECT_EQ(makeAndFree(1), first);
}

TEST_F(PoolTest, OneClassReusesTheLastFreedOfAnySize) {
  PoolScope scope({ReusePolicy::OneClass});
  mlir::Operation *older = makeOp(1), *newer = makeOp(8);
  const void *last = startOf(older);
  newer->erase();
  older->erase();
  EXPECT_EQ(startOf(makeOp(3)), last);
  EXPECT_EQ(pool.allObjects().back().predecessor, 0);
}

TEST_F(PoolTest, AimedReusesOnlyWhatItIsAimedAt) {
  PoolScope scope({ReusePolicy::Aimed});
  const void *held = makeAndFree();
  EXPECT_NE(makeAndFree(), held);
  pool.aimAt(held);
  EXPECT_EQ(makeAndFree(), held);
  EXPECT_NE(makeAndFree(), held);
}

TEST_F(PoolTest, PassesOverTheChosenChances) {
  PoolScope scope({ReusePolicy::BySize, /*passOver=*/0b01});
  const void *first = makeAndFree(), *second = makeAndFree();
  EXPECT_NE(second, first);
  EXPECT_EQ(makeAndFree(), second);
}

TEST_F(PoolTest, OwnsBlocksAndArguments) {
  PoolScope scope({ReusePolicy::BySize});
  auto *block = new mlir::Block;
  const void *argument =
      block->addArgument(type, location).getAsOpaquePointer();
  ASSERT_EQ(pool.allObjects().size(), 2U);
  EXPECT_EQ(pool.allObjects()[0].kind, ObjectKind::Block);
  EXPECT_EQ(pool.allObjects()[1].kind, ObjectKind::Argument);
  delete block;
  EXPECT_TRUE(pool.isFreed(argument));
  block = new mlir::Block;
  EXPECT_EQ(block->addArgument(type, location).getAsOpaquePointer(), argument);
  delete block;
}

TEST_F(PoolTest, EveryScopeStartsAtTheSameAddress) {
  const void *first = nullptr;
  {
    PoolScope scope({ReusePolicy::Never});
    first = makeAndFree();
  }
  PoolScope scope({ReusePolicy::OneClass});
  EXPECT_EQ(makeAndFree(), first);
}

TEST_F(PoolTest, ReadingAFreedOpIsAnAsanReport) {
  for (ReusePolicy policy : {ReusePolicy::Never, ReusePolicy::OneClass}) {
    PoolScope scope({policy});
    mlir::Operation *op = makeOp();
    op->erase();
    EXPECT_DEATH(op->dropAllReferences(), "AddressSanitizer: use-after-poison");
  }
}

} // namespace
