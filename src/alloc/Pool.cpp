#include "src/alloc/Pool.h"

#include "src/alloc/Events.h"
#include "src/alloc/Hooks.h"

#include <algorithm>
#include <cstdio>
#include <cstdlib>
#include <sys/mman.h>

// The rest of the build turns poisoning off; see bazel/defs.bzl.
#undef __asan_poison_memory_region
#include <sanitizer/allocator_interface.h>
#include <sanitizer/asan_interface.h>

using namespace rollfuzz;

/// Between ASan's shadow and its heap on x86-64 Linux.
static constexpr uintptr_t kBase = 0x200000000000;
static constexpr size_t kReservedBytes = size_t{1} << 34;
static constexpr size_t kGranule = 16;
static constexpr size_t kRedZone = 2 * kGranule;
/// The size of the class that all ops share; a larger op has its own.
static constexpr size_t kOpClassBytes = 1024;

/// Nothing is mapped here. Each object has a stretch, for the fields that code
/// may look for before and after the address that it read.
static constexpr uintptr_t kTrapBase = kBase + 2 * kReservedBytes;
static constexpr size_t kTrapBytes = 4096;

static bool scopeIsOpen = false;

static char *poolStart() {
  return reinterpret_cast<char *>(kBase); // NOLINT(performance-no-int-to-ptr)
}

static size_t offsetOf(const void *address) {
  return reinterpret_cast<uintptr_t>(address) - kBase;
}

static bool isInPool(const void *address) {
  return offsetOf(address) < kReservedBytes;
}

[[noreturn]] static void giveUp(const char *reason) {
  fprintf(stderr, "rollfuzz: %s\n", reason);
  _Exit(2);
}

Pool &Pool::get() {
  static Pool &pool = *new Pool;
  return pool;
}

Pool::Pool() {
  int flags = MAP_PRIVATE | MAP_ANONYMOUS | MAP_NORESERVE | MAP_FIXED_NOREPLACE;
  if (mmap(poolStart(), kReservedBytes, PROT_READ | PROT_WRITE, flags, -1, 0) !=
      poolStart())
    giveUp("cannot map the allocator's pool at its fixed address");
}

void Pool::reset(ReuseChoice newChoice) {
  __asan_poison_memory_region(poolStart(), owners.size() * kGranule);
  choice = newChoice;
  objects.clear();
  released.clear();
  for (std::vector<Serial> &reusable : reusableByKind)
    reusable.clear();
  owners.clear();
  chances = reuses = 0;
  clock = 0;
}

Serial Pool::serialAt(const void *address) const {
  size_t granule = offsetOf(address) / kGranule;
  if (granule < owners.size())
    return owners[granule];
  size_t trap = (reinterpret_cast<uintptr_t>(address) - kTrapBase) / kTrapBytes;
  return trap < objects.size() ? static_cast<Serial>(trap) : kNoSerial;
}

void Pool::aimAt(const void *address) {
  if (choice.policy != ReusePolicy::Aimed || !isFreed(address))
    return;
  // Oldest first, so that a retry's objects land on their undone likenesses.
  Serial serial = serialAt(address);
  std::vector<Serial> &reusable = reusableOf(objects[serial].kind);
  auto place = std::lower_bound(reusable.begin(), reusable.end(), serial,
                                std::greater<>());
  if (place == reusable.end() || *place != serial)
    reusable.insert(place, serial);
}

Serial Pool::takeFreed(ObjectKind kind, size_t size) {
  std::vector<Serial> &reusable = reusableOf(kind);
  auto found = std::find_if(reusable.rbegin(), reusable.rend(), [&](Serial at) {
    const PoolObject &freed = objects[at];
    return choice.policy == ReusePolicy::BySize ? freed.size == size
                                                : freed.capacity >= size;
  });
  if (found == reusable.rend() || (choice.passOver >> (chances++ % 16) & 1))
    return kNoSerial;
  Serial serial = *found;
  reusable.erase(std::next(found).base());
  ++reuses;
  return serial;
}

void *Pool::allocate(ObjectKind kind, size_t size) {
  PoolObject object{nullptr, static_cast<uint32_t>(size), 0, kind};
  object.predecessor = takeFreed(kind, size);
  if (object.predecessor != kNoSerial) {
    object.start = objects[object.predecessor].start;
    object.capacity = objects[object.predecessor].capacity;
  } else {
    bool sharesClass =
        kind == ObjectKind::Op && choice.policy >= ReusePolicy::OneClass;
    size_t wanted = std::max(size, sharesClass ? kOpClassBytes : 0);
    object.capacity = (wanted + kGranule - 1) / kGranule * kGranule;
    object.start = poolStart() + owners.size() * kGranule;
    owners.resize(owners.size() + (object.capacity + kRedZone) / kGranule,
                  kNoSerial);
    if (owners.size() * kGranule > kReservedBytes)
      giveUp("the allocator's pool is full");
    __asan_poison_memory_region(object.start, object.capacity + kRedZone);
  }
  std::fill_n(&owners[offsetOf(object.start) / kGranule],
              object.capacity / kGranule, objects.size());
  objects.push_back(object);
  __asan_unpoison_memory_region(object.start, size);
  if (irEvents)
    irEvents->made(static_cast<Serial>(objects.size() - 1));
  return object.start;
}

void Pool::release(void *memory) {
  Serial serial = serialAt(memory);
  if (serial == kNoSerial || !objects[serial].live) {
    // A second free: have ASan report it as an access to freed memory.
    __asan_report_error(__builtin_return_address(0), __builtin_frame_address(0),
                        &serial, memory, /*is_write=*/1, 1);
    abort();
  }
  if (irEvents)
    irEvents->freed(serial);
  PoolObject &object = objects[serial];
  object.live = false;
  object.freedAt = clock;
  released.push_back(serial);
  if (trapsFreed)
    std::fill_n(reinterpret_cast<uintptr_t *>(object.start),
                object.size / sizeof(uintptr_t),
                kTrapBase + serial * kTrapBytes + kTrapBytes / 2);
  __asan_poison_memory_region(object.start, object.capacity);
  if (choice.policy == ReusePolicy::BySize ||
      choice.policy == ReusePolicy::OneClass)
    reusableOf(object.kind).push_back(serial);
}

void Pool::markBody(const void *body) {
  if (Serial serial = serialAt(body); serial != kNoSerial)
    objects[serial].bodyOffset =
        static_cast<const char *>(body) - objects[serial].start;
}

PoolScope::PoolScope(ReuseChoice choice, bool usesHeap) {
  Pool::get().reset(choice);
  scopeIsOpen = !usesHeap;
}

PoolScope::~PoolScope() { scopeIsOpen = false; }

long rollfuzz::liveHeapBlocks() {
  static thread_local long count = 0;
  [[maybe_unused]] static int installed =
      __sanitizer_install_malloc_and_free_hooks(
          [](const volatile void *, size_t) { ++count; },
          [](const volatile void *) { --count; });
  return count;
}

void *rollfuzz::allocateOp(size_t size) {
  return scopeIsOpen ? Pool::get().allocate(ObjectKind::Op, size)
                     : malloc(size);
}

void rollfuzz::freeOp(void *memory) {
  if (isInPool(memory))
    return Pool::get().release(memory);
  free(memory);
}

void *rollfuzz::allocateBlock(size_t size) {
  return scopeIsOpen ? Pool::get().allocate(ObjectKind::Block, size)
                     : operator new(size);
}

void *rollfuzz::allocateArgument(size_t size) {
  return scopeIsOpen ? Pool::get().allocate(ObjectKind::Argument, size)
                     : operator new(size);
}

// The linker sends every `delete` here first.
void realDelete(void *) asm("__real__ZdlPv");
void realSizedDelete(void *, size_t) asm("__real__ZdlPvm");
void wrappedDelete(void *) asm("__wrap__ZdlPv");
void wrappedSizedDelete(void *, size_t) asm("__wrap__ZdlPvm");

void wrappedDelete(void *memory) {
  if (isInPool(memory))
    return Pool::get().release(memory);
  realDelete(memory);
}

void wrappedSizedDelete(void *memory, size_t size) {
  if (isInPool(memory))
    return Pool::get().release(memory);
  realSizedDelete(memory, size);
}
