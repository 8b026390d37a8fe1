#include "src/semantics/Memory.h"

#include "llvm/Config/llvm-config.h"

using namespace mlir;

namespace rollfuzz::semantics {

Memory::Block &Memory::allocate(uint64_t size) {
  constexpr uint64_t kPage = 4096, kMostBytes = 1 << 20;
  uint64_t start = blocks.empty()
                       ? kFirst
                       : llvm::alignTo(blocks.back().start +
                                           blocks.back().bytes.size() + kPage,
                                       kPage);
  if (size > kMostBytes || start > kLast)
    throw Stop{Stop::TooLong, "a value is too large"};
  constexpr uint8_t kGarbage = 0xA5;
  return blocks.emplace_back(Block{start, std::vector<uint8_t>(size, kGarbage),
                                   std::vector<State>(size)});
}

Memory::Block &Memory::find(uint64_t address, uint64_t size) {
  auto after = llvm::partition_point(
      blocks, [&](const Block &block) { return block.start <= address; });
  require(after != blocks.begin(), "an access is outside any buffer");
  Block &block = *--after;
  require(size <= block.bytes.size() &&
              address - block.start <= block.bytes.size() - size,
          "an access is outside its buffer");
  require(block.isLive, "a buffer is used after its end");
  return block;
}

void Memory::release(uint64_t address) {
  Block &block = find(address);
  require(block.place == Place::Heap && block.start == address,
          "what is freed was not allocated");
  block.isLive = false;
}

void Memory::Races::note(uint64_t address, Access access) {
  Touch &touch =
      touches.try_emplace(address, Touch{iteration, 0}).first->second;
  touch.accesses |= access;
  if (touch.iteration != iteration)
    touch.iteration = 0;
  presume(touch.iteration != 0 || touch.accesses != Writes,
          "two iterations race");
  if (outer)
    outer->note(address, access);
}

Scalar Memory::load(uint64_t address, const Leaf &leaf) {
  unsigned size = (leaf.width + 7) / 8;
  Block &block = find(address, size);
  size_t at = address - block.start;
  if (races && isSource)
    races->note(address, Races::Reads);
  APInt bits(size * 8, 0);
  llvm::LoadIntFromMemory(bits, &block.bytes[at], size);
  Scalar loaded(bits.trunc(leaf.width), leaf.format);
  ArrayRef<State> states = ArrayRef(block.states).slice(at, size);
  if (auto noted = inexact.find(address);
      noted != inexact.end() && noted->second.format == leaf.format &&
      llvm::all_equal(states) && states[0] == State::Inexact &&
      noted->second.bits == loaded.bits)
    return noted->second;
  loaded.isPoison = llvm::any_of(states, [&](State state) {
    return isSource ? state != State::Set : state == State::Poison;
  });
  return loaded;
}

void Memory::store(uint64_t address, const Scalar &scalar) {
  unsigned size = (scalar.width() + 7) / 8;
  Block &block = find(address, size);
  require(block.place != Place::Constant, "a constant is written to");
  size_t at = address - block.start;
  if (races && isSource)
    races->note(address, Races::Writes);
  llvm::StoreIntToMemory(scalar.bits.zext(size * 8), &block.bytes[at], size);
  State state = scalar.isPoison ? State::Poison : State::Set;
  if (isSource && !scalar.isPoison && scalar.format &&
      (scalar.error > 0 || scalar.real().isNaN())) {
    state = State::Inexact;
    inexact[address] = scalar;
  }
  std::fill_n(&block.states[at], size, state);
}

Lanes Memory::load(uint64_t address, const Layout &layout) {
  Lanes lanes;
  for (const Leaf &leaf : layout.leaves)
    lanes.push_back(load(address + leaf.offset, leaf));
  return lanes;
}

void Memory::store(uint64_t address, const Layout &layout,
                   ArrayRef<Scalar> lanes) {
  if (lanes.size() != layout.leaves.size())
    unknown("an element of another size");
  for (auto [leaf, lane] : llvm::zip(layout.leaves, lanes))
    store(address + leaf.offset, lane);
}

void Memory::copy(uint64_t to, uint64_t from, uint64_t size) {
  if (size == 0)
    return;
  Block &target = find(to, size), &source = find(from, size);
  require(target.place != Place::Constant, "a constant is written to");
  to -= target.start;
  from -= source.start;
  memmove(&target.bytes[to], &source.bytes[from], size);
  memmove(&target.states[to], &source.states[from], size);
}

Shape rowMajorStrides(Index sizes) {
  Shape strides(sizes.size(), 1);
  for (size_t dim = sizes.size(); dim-- > 1;)
    strides[dim - 1] = times(strides[dim], sizes[dim]);
  return strides;
}

std::pair<Shape, int64_t> stridesAndOffsetOf(MemRefType type) {
  Shape strides;
  int64_t offset = 0;
#if LLVM_VERSION_MAJOR >= 20
  LogicalResult isStrided = type.getStridesAndOffset(strides, offset);
#else
  LogicalResult isStrided = getStridesAndOffset(type, strides, offset);
#endif
  if (failed(isStrided))
    unknown("a memref that is not strided");
  return {strides, offset};
}

View View::of(ArrayRef<Scalar> descriptor, const Layout &element) {
  View view{descriptor[0], definite(descriptor[1]).getZExtValue(),
            numberIn(descriptor[2])};
  size_t rank = (descriptor.size() - 3) / 2;
  for (size_t dim = 0; dim < rank; ++dim) {
    view.sizes.push_back(numberIn(descriptor[3 + dim]));
    view.strides.push_back(numberIn(descriptor[3 + rank + dim]));
  }
  view.element = &element;
  return view;
}

View View::allocate(Memory &memory, Index sizes, const Layout &element) {
  uint64_t start = memory.allocate(countOf(sizes) * element.size).start;
  return {whole(start, 64),       start,   0, Shape(sizes),
          rowMajorStrides(sizes), &element};
}

Datum View::describe(unsigned indexWidth) const {
  Datum made({allocated, whole(aligned, 64), whole(offset, indexWidth)});
  for (Index numbers : {Index(sizes), Index(strides)})
    for (int64_t number : numbers)
      made.lanes.push_back(whole(number, indexWidth));
  return made;
}

uint64_t View::addressOf(Index index) const {
  require(index.size() == sizes.size() && isInside(index, sizes),
          "an index is out of bounds");
  int64_t place = offset;
  for (auto [at, stride] : llvm::zip(index, strides))
    place = plus(place, times(at, stride));
  // Further away, it could fall into another buffer.
  require(std::abs(place) < 1 << 20, "an access is outside its buffer");
  return aligned + place * element->size;
}

bool View::isRowMajor() const {
  for (auto [size, stride, dense] :
       llvm::zip(sizes, strides, rowMajorStrides(sizes)))
    if (size > 1 && stride != dense)
      return llvm::is_contained(sizes, 0);
  return true;
}

Datum View::read(Memory &memory) const {
  return tabulate(
      sizes, [&](Index at) { return memory.load(addressOf(at), *element); });
}

void View::write(Memory &memory, const Datum &elements) const {
  presume(elements.shape == sizes, "two shapes differ");
  forEachIndex(sizes, [&](Index at) {
    memory.store(addressOf(at), *element, elements.at(at));
  });
}

void View::conformTo(MemRefType type) {
  auto fits = [](int64_t fixed, int64_t actual) {
    return ShapedType::isDynamic(fixed) || fixed == actual;
  };
  auto [fixedStrides, fixedOffset] = stridesAndOffsetOf(type);
  bool isRight = sizes.size() == fixedStrides.size() &&
                 fits(fixedOffset, offset) &&
                 (!type.getLayout().isIdentity() || isRowMajor());
  for (size_t dim = 0; isRight && dim < sizes.size(); ++dim) {
    if ((sizes[dim] == 1 || llvm::is_contained(sizes, 0)) &&
        !ShapedType::isDynamic(fixedStrides[dim]))
      strides[dim] = fixedStrides[dim];
    isRight = sizes[dim] >= 0 && fits(type.getDimSize(dim), sizes[dim]) &&
              fits(fixedStrides[dim], strides[dim]);
  }
  presume(isRight, "a memref is not as its type says");
}

static const Layout &descriptorLayout(Type unranked, int64_t rank,
                                      Layouts &layouts) {
  return layouts.of(MemRefType::get(
      Shape(countOf(rank), 1), cast<ShapedType>(unranked).getElementType()));
}

View viewIn(const Datum &memref, Type type, Memory &memory, Layouts &layouts) {
  const Lanes &lanes = memref.lanes;
  if (isa<MemRefType>(type))
    return View::of(lanes, layouts.ofElement(type));
  return View::of(
      memory.load(numberIn(lanes[1]),
                  descriptorLayout(type, numberIn(lanes[0]), layouts)),
      layouts.ofElement(type));
}

Datum valueOf(View view, Type type, Memory &memory, Layouts &layouts) {
  if (auto ranked = dyn_cast<MemRefType>(type)) {
    view.conformTo(ranked);
    return view.describe(layouts.indexWidth);
  }
  const Layout &layout = descriptorLayout(type, view.sizes.size(), layouts);
  uint64_t address = memory.allocate(layout.size).start;
  memory.store(address, layout, view.describe(layouts.indexWidth).lanes);
  return {{whole(view.sizes.size(), layouts.indexWidth), whole(address, 64)}};
}

} // namespace rollfuzz::semantics
