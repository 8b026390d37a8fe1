//@ OpAllocator

// The heap is AddressSanitizer's if there is one, and otherwise glibc's.
extern "C" {
void *__libc_malloc(size_t);
void __libc_free(void *);
__attribute__((weak)) void *__interceptor_malloc(size_t);
__attribute__((weak)) void __interceptor_free(void *);

__attribute__((noinline, no_sanitize("address"))) void *
malloc(size_t size) noexcept {
  using rollback_test::OpAllocator;
  if (OpAllocator::current)
    if (void *slot = OpAllocator::allocate(size, __builtin_return_address(0)))
      return slot;
  return __interceptor_malloc ? __interceptor_malloc(size)
                              : __libc_malloc(size);
}

__attribute__((no_sanitize("address"))) void free(void *memory) noexcept {
  if (!rollback_test::OpAllocator::release(memory))
    __interceptor_free ? __interceptor_free(memory) : __libc_free(memory);
}
}
//@ BlockAllocator

void *operator new(size_t size) {
  void *slot = rollback_test::BlockAllocator::allocate(size);
  return slot ? slot : malloc(size);
}
void *operator new(size_t size, const std::nothrow_t &) noexcept {
  return operator new(size);
}
void operator delete(void *memory) noexcept {
  if (!rollback_test::BlockAllocator::release(memory))
    free(memory);
}
void operator delete(void *memory, size_t) noexcept { operator delete(memory); }
