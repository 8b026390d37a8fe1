// libFuzzer's entry points, which every executor shares.

#include "src/executor/Fuzzing.h"
#include "src/executor/Serve.h"

using namespace rollfuzz;

extern "C" int LLVMFuzzerInitialize(int *argc, char ***argv) {
  serveIfAsked(*argc, *argv);
  fuzzing::initialize(*argc, *argv);
  return 0;
}

extern "C" int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
  return fuzzing::testOne({data, size});
}

extern "C" size_t LLVMFuzzerCustomMutator(uint8_t *data, size_t size,
                                          size_t maxSize, unsigned seed) {
  return fuzzing::mutate({data, size}, {}, {data, maxSize}, seed);
}

extern "C" size_t LLVMFuzzerCustomCrossOver(const uint8_t *data, size_t size,
                                            const uint8_t *donor,
                                            size_t donorSize, uint8_t *out,
                                            size_t maxSize, unsigned seed) {
  return fuzzing::mutate({data, size}, {donor, donorSize}, {out, maxSize},
                         seed);
}
