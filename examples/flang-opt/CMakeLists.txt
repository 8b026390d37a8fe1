cmake_minimum_required(VERSION 3.20)
project(flang-opt C CXX)
set(CMAKE_CXX_STANDARD 17)

find_package(MLIR REQUIRED CONFIG)
# Flang's CMake files name this target, though its optimizer calls nothing in it.
add_library(clang-cpp INTERFACE IMPORTED)
find_package(Flang REQUIRED CONFIG)
find_package(rollfuzz REQUIRED CONFIG)

add_executable(flang-opt FlangOpt.cpp)
target_include_directories(flang-opt SYSTEM PRIVATE ${LLVM_INCLUDE_DIRS} ${MLIR_INCLUDE_DIRS} ${FLANG_INCLUDE_DIRS})
target_link_options(flang-opt PRIVATE -fuse-ld=lld)
target_link_libraries(flang-opt PRIVATE rollfuzz::opt FIRCodeGen FIRTransforms HLFIRTransforms
  FlangOpenMPTransforms FIROpenACCSupport FIROpenMPSupport FIRSupport)

# Debian's libraries have no line tables and no coverage. One pass, compiled from
# the same release's source, shows what a team's own build gets.
set(LLVM_PROJECT "" CACHE PATH "A folder that has flang/lib/Optimizer/Transforms")
if(LLVM_PROJECT)
  set(pass "${LLVM_PROJECT}/flang/lib/Optimizer/Transforms/ControlFlowConverter.cpp")
  target_sources(flang-opt PRIVATE "${pass}")
  set_source_files_properties("${pass}" PROPERTIES COMPILE_OPTIONS
    "-DNDEBUG;-gline-tables-only;-fsanitize-coverage=inline-8bit-counters,pc-table")
endif()
