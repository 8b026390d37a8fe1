cmake_minimum_required(VERSION 3.20)
project(foo-opt C CXX)
set(CMAKE_CXX_STANDARD 17)

find_package(MLIR REQUIRED CONFIG)
find_package(rollfuzz REQUIRED CONFIG)

add_executable(foo-opt FooOpt.cpp)
target_include_directories(foo-opt SYSTEM PRIVATE ${LLVM_INCLUDE_DIRS} ${MLIR_INCLUDE_DIRS})
# Reports then name files and lines.
target_compile_options(foo-opt PRIVATE -g1)
target_link_libraries(foo-opt PRIVATE rollfuzz::opt MLIRArithDialect)

find_program(LIT NAMES llvm-lit lit HINTS ${LLVM_TOOLS_BINARY_DIR})
rollfuzz_add_checks(foo-opt
  SUITE ${LIT} -v --path $<TARGET_FILE_DIR:foo-opt> --path ${LLVM_TOOLS_BINARY_DIR} -Dout=${CMAKE_BINARY_DIR}/test test
  SEEDS test
  KNOWN known)
