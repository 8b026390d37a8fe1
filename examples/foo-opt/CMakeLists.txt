cmake_minimum_required(VERSION 3.20)
project(foo-opt C CXX)
set(CMAKE_CXX_STANDARD 17)

find_package(MLIR REQUIRED CONFIG)
find_package(rollfuzz REQUIRED CONFIG)

add_executable(foo-opt FooOpt.cpp)
target_include_directories(foo-opt SYSTEM PRIVATE ${LLVM_INCLUDE_DIRS} ${MLIR_INCLUDE_DIRS})
target_link_libraries(foo-opt PRIVATE rollfuzz::opt MLIRArithDialect)
