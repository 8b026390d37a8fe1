#include "src/targets/pass/generate/Material.h"

#include "src/targets/pass/generate/Mutations.h"

#include "mlir/IR/BuiltinTypes.h"

using namespace mlir;
using namespace rollfuzz;
using namespace rollfuzz::passes;

Material &Material::get() {
  static Material &material = *new Material;
  return material;
}

void Material::add(OwnedIR root) {
  for (Operation *op : mutableOpsIn(root.get())) {
    kinds[op->getName()].push_back(op);
    dialects[op->getDialect()].push_back(op);
    for (Type type : typesOf(op)) {
      types[type.getTypeID()].insert(type);
      if (auto memref = dyn_cast<BaseMemRefType>(type))
        memorySpaces.insert(memref.getMemorySpace());
    }
    for (NamedAttribute each : op->getAttrDictionary())
      attributes[each.getName()].insert(each.getValue());
    if (op->getNumRegions() > 0 && op->getRegion(0).hasOneBlock() &&
        op->getRegion(0).getNumArguments() == 0 &&
        !op->getRegion(0).front().empty() &&
        llvm::all_of(op->getRegions().drop_front(),
                     [](Region &other) { return other.empty(); }))
      wrappers.insert({op->getName(), op});
  }
  roots.push_back(std::move(root));
}

Operation *Material::drawOp(Random &random) const {
  return random.oneOf(random.oneOf(kinds).second);
}

Operation *Material::drawOpOfAnyDialect(Random &random) const {
  return random.oneOf(random.oneOf(dialects).second);
}

Operation *Material::drawOpNamed(OperationName name, Random &random) const {
  const auto *found = kinds.find(name);
  return found == kinds.end() ? nullptr : random.oneOf(found->second);
}

Operation *Material::drawOpOf(Dialect *dialect, Random &random) const {
  const auto *found = dialects.find(dialect);
  return found == dialects.end() ? nullptr : random.oneOf(found->second);
}

Type Material::drawTypeLike(Type type, Random &random) const {
  auto found = types.find(type.getTypeID());
  return found == types.end() ? nullptr : random.oneOf(found->second);
}

Attribute Material::drawAttribute(StringAttr name, Random &random) const {
  auto found = attributes.find(name);
  return found == attributes.end() ? nullptr : random.oneOf(found->second);
}

Attribute Material::drawMemorySpace(Random &random) const {
  return memorySpaces.empty() ? nullptr : random.oneOf(memorySpaces);
}

Operation *Material::drawWrapper(Random &random) const {
  return wrappers.empty() ? nullptr : random.oneOf(wrappers).second;
}
