#include "fuzzers/EntryPoints.h"
#include "src/transform/TransformTarget.h"

const rollfuzz::Target &rollfuzz::kFuzzedTarget = kTransformTarget;
