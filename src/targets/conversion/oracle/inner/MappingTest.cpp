#include "src/targets/conversion/oracle/OracleTest.h"
#include "src/targets/conversion/oracle/inner/Tables.h"

using namespace mlir;
using namespace rollfuzz;
using namespace rollfuzz::events;

using MappingTest = OracleTest;

TEST_F(MappingTest, SeesAValueMappedToAnother) {
  auto tamper = [](const TablesRead &) {
    DriverState state;
    state.entries = {{Table::Mapping,
                      {Value(real(kDefiner)->getResult(0)).getImpl()},
                      {real(kDefiner)->getOperand(0).getImpl()}}};
    emit(TablesRead{state});
  };
  EXPECT_EQ(findingWith<TablesRead>(tamper), "reference/mapping");
}
