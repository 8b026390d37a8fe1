# Toy, the language of MLIR's tutorial, stands for a compiler that is no opt
# tool. Its toyc writes reproducers, and toy-opt checks their pipelines.

cmake_minimum_required(VERSION 3.20)
project(toy C CXX)
set(CMAKE_CXX_STANDARD 17)

set(LLVM_PROJECT "" CACHE PATH "A folder that has mlir/examples/toy, of the MLIR in use")
set(toy "${LLVM_PROJECT}/mlir/examples/toy/Ch6")
if(NOT EXISTS "${toy}/toyc.cpp")
  message(FATAL_ERROR "LLVM_PROJECT must name a folder that has mlir/examples/toy")
endif()

find_package(MLIR REQUIRED CONFIG)
find_package(rollfuzz REQUIRED CONFIG)
list(APPEND CMAKE_MODULE_PATH ${MLIR_CMAKE_DIR} ${LLVM_CMAKE_DIR})
include(TableGen)
include(AddLLVM)
include(AddMLIR)

# Toy's dialect and passes, as they are. With -g1, reports name files and lines.
include_directories(SYSTEM ${LLVM_INCLUDE_DIRS} ${MLIR_INCLUDE_DIRS})
include_directories("${toy}/include" "${CMAKE_BINARY_DIR}" "${CMAKE_BINARY_DIR}/include")
add_subdirectory("${toy}/include" include)
set(LLVM_TARGET_DEFINITIONS "${toy}/mlir/ToyCombine.td")
mlir_tablegen(ToyCombine.inc -gen-rewriters)
add_public_tablegen_target(ToyCh6CombineIncGen)
file(GLOB sources "${toy}/mlir/*.cpp")
add_library(toy STATIC ${sources})
add_dependencies(toy ToyCh6CombineIncGen ToyCh6OpsIncGen ToyCh6ShapeInferenceInterfaceIncGen)
target_compile_options(toy PRIVATE -g1)
target_link_libraries(toy PUBLIC MLIRAffineToStandard MLIRAffineTransforms MLIRArithToLLVM MLIRControlFlowToLLVM
  MLIRFuncAllExtensions MLIRFuncToLLVM MLIRLLVMIRTransforms MLIRMemRefToLLVM MLIRSCFToControlFlow MLIRTransforms)

# The one change to the compiler: ahead of its passes, it writes a reproducer.
file(READ "${toy}/toyc.cpp" driver)
set(anchor "  if (mlir::failed(pm.run(*module)))")
string(REPLACE "${anchor}" [[
  if (const char *file = getenv("TOY_REPRODUCER"))
    mlir::makeReproducer(pm.getOpAnchorName(), pm.getPasses(), *module, file);
  if (mlir::failed(pm.run(*module)))]] changed "${driver}")
if(changed STREQUAL driver)
  message(FATAL_ERROR "${toy}/toyc.cpp lacks the line '${anchor}'")
endif()
file(GENERATE OUTPUT toyc.cpp CONTENT "${changed}")
add_executable(toyc "${CMAKE_BINARY_DIR}/toyc.cpp" "${toy}/parser/AST.cpp")
target_link_libraries(toyc PRIVATE toy MLIRBuiltinToLLVMIRTranslation MLIRExecutionEngine MLIRLLVMToLLVMIRTranslation)

add_executable(toy-opt ToyOpt.cpp)
target_link_libraries(toy-opt PRIVATE rollfuzz::opt toy)

file(GLOB programs "${CMAKE_SOURCE_DIR}/programs/*.toy")
file(MAKE_DIRECTORY "${CMAKE_BINARY_DIR}/reproducers")
foreach(program IN LISTS programs)
  get_filename_component(name "${program}" NAME_WE)
  list(APPEND reproducers "reproducers/${name}.mlir")
  add_custom_command(OUTPUT "reproducers/${name}.mlir"
    COMMAND "${CMAKE_COMMAND}" -E env "TOY_REPRODUCER=reproducers/${name}.mlir"
      $<TARGET_FILE:toyc> "${program}" -emit=mlir-llvm -opt 2> "${name}.log"
    DEPENDS toyc "${program}" VERBATIM)
endforeach()
add_custom_target(reproducers ALL DEPENDS ${reproducers})
