//@ OpAllocator
/// While it lives, the Nth new op gets the address of slot `plan[N]`, if that
/// is free. Any `malloc` may reuse addresses so; this one does it every time.
class OpAllocator {
public:
  OpAllocator(MLIRContext *context, std::vector<int> plan)
      : plan(std::move(plan)) {
    // Ops are told from other memory by the code that asks for it.
    OperationState state(UnknownLoc::get(context), "rf.top");
    current = this;
    Operation *sample = Operation::create(state);
    opCaller = lastCaller;
    sample->destroy();
  }
  ~OpAllocator() { current = nullptr; }

  /// Null if the memory is to come from the heap.
  static void *allocate(size_t size, void *caller) {
    if (!current)
      return nullptr;
    current->lastCaller = caller;
    if (caller != current->opCaller || current->count == current->plan.size())
      return nullptr;
    int slot = current->plan[current->count++];
    if (slot < 0 || size > sizeof(Slot) || std::exchange(isTaken[slot], true))
      return nullptr;
    return &slots[slot];
  }

  /// False if the memory came from the heap.
  __attribute__((no_sanitize("address"))) static bool release(void *memory) {
    size_t slot = (uintptr_t(memory) - uintptr_t(slots)) / sizeof(Slot);
    if (slot >= kSlotCount)
      return false;
    isTaken[slot] = false;
    return true;
  }

  static inline OpAllocator *current = nullptr;

private:
  using Slot = std::max_align_t[128];
  static constexpr size_t kSlotCount = 256;
  static inline Slot slots[kSlotCount];
  static inline bool isTaken[kSlotCount];

  std::vector<int> plan;
  size_t count = 0;
  void *lastCaller = nullptr, *opCaller = nullptr;
};

//@ BlockAllocator
/// While it lives, a new block or block argument gets the address of the last
/// object of its size that was freed.
class BlockAllocator {
public:
  BlockAllocator() { isActive = true; }
  ~BlockAllocator() { isActive = false; }

  /// Null if the memory is to come from the heap.
  static void *allocate(size_t size) {
    if (!isActive ||
        (size != sizeof(Block) && size != sizeof(detail::BlockArgumentImpl)))
      return nullptr;
    Slot **link = &lastFreed;
    while (*link && (*link)->size != size)
      link = &(*link)->freedBefore;
    if (*link)
      return std::exchange(*link, (*link)->freedBefore);
    if (count == std::size(slots))
      return nullptr;
    slots[count].size = size;
    return &slots[count++];
  }

  /// False if the memory came from the heap.
  static bool release(void *memory) {
    if (uintptr_t(memory) - uintptr_t(slots) >= sizeof(slots))
      return false;
    auto *slot = static_cast<Slot *>(memory);
    slot->freedBefore = std::exchange(lastFreed, slot);
    return true;
  }

private:
  struct Slot {
    std::max_align_t storage[8];
    size_t size;
    Slot *freedBefore;
  };
  static inline Slot slots[1024], *lastFreed;
  static inline size_t count;
  static inline bool isActive;
};
