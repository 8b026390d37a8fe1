// Runs exported tests on the planted driver: PROGRAM [GTEST-FLAGS] [FAULT]

#include "src/support/Fault.h"

#include "gtest/gtest.h"

int main(int argc, char **argv) {
  testing::InitGoogleTest(&argc, argv);
  if (argc > 1 && !rollfuzz::plantFault(argv[1])) {
    fprintf(stderr, "no such fault: %s\n", argv[1]);
    return 2;
  }
  return RUN_ALL_TESTS();
}
