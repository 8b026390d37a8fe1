#ifndef ROLLFUZZ_TRANSFORM_TRANSFORMTARGET_H
#define ROLLFUZZ_TRANSFORM_TRANSFORMTARGET_H

#include "src/target/Target.h"

namespace rollfuzz {

/// Generated payload and scripts, on the transform dialect's interpreter.
extern const Target kTransformTarget;

} // namespace rollfuzz

#endif // ROLLFUZZ_TRANSFORM_TRANSFORMTARGET_H
