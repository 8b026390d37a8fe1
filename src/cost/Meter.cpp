#include "src/cost/Meter.h"

#include "llvm/Support/MathExtras.h"

#include <algorithm>
#include <cinttypes>
#include <cstdio>
#include <cstdlib>
#include <cstring>
#include <sys/mman.h>

static uint64_t work = 0, mostWork = UINT64_MAX;

void rollfuzz::startMeter(uint64_t limit) {
  work = 0;
  mostWork = limit;
}

void rollfuzz::reportWork() {
  printf("%" PRIu64 "\n", work);
  fflush(stdout);
  _Exit(0);
}

/// Each block follows its size. None is reused, so each starts as zeros.
static void *allocate(size_t size, size_t alignment = 0) {
  constexpr uintptr_t kStart = uintptr_t{1} << 36, kBytes = uintptr_t{2} << 30;
  // NOLINTNEXTLINE(performance-no-int-to-ptr): the address is the point.
  void *wanted = reinterpret_cast<void *>(kStart);
  static void *arena = mmap(wanted, kBytes, PROT_READ | PROT_WRITE,
                            MAP_PRIVATE | MAP_ANONYMOUS | MAP_NORESERVE, -1, 0);
  static size_t used = 0;
  size_t start = llvm::alignTo(used + sizeof(size_t),
                               std::max(alignment, alignof(max_align_t)));
  if (arena == MAP_FAILED || (used = start + size) > kBytes)
    abort();
  char *block = static_cast<char *>(arena) + start;
  memcpy(block - sizeof(size_t), &size, sizeof(size_t));
  return block;
}

// NOLINTBEGIN(readability-identifier-naming,bugprone-reserved-identifier)
extern "C" {
void __sanitizer_cov_trace_pc() {
  if (++work == mostWork)
    rollfuzz::reportWork();
}

void *malloc(size_t size) noexcept { return allocate(size); }
void *calloc(size_t count, size_t size) noexcept {
  return allocate(count * size);
}
void *aligned_alloc(size_t alignment, size_t size) noexcept {
  return allocate(size, alignment);
}
void *realloc(void *old, size_t size) noexcept {
  void *block = allocate(size);
  return old ? memcpy(block, old,
                      std::min(size, static_cast<size_t *>(old)[-1]))
             : block;
}
void free(void *) noexcept {}
}
// NOLINTEND(readability-identifier-naming,bugprone-reserved-identifier)
