#include "src/targets/pass/generate/Material.h"

#include "src/targets/pass/generate/Mutations.h"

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
    for (Type type : typesOf(op))
      types[type.getTypeID()].insert(type);
  }
  roots.push_back(std::move(root));
}

Operation *Material::drawOp(Random &random) const {
  return random.oneOf(random.oneOf(kinds).second);
}

Operation *Material::drawOpNamed(OperationName name, Random &random) const {
  const auto *found = kinds.find(name);
  return found == kinds.end() ? nullptr : random.oneOf(found->second);
}

Type Material::drawTypeLike(Type type, Random &random) const {
  auto found = types.find(type.getTypeID());
  return found == types.end() ? nullptr : random.oneOf(found->second);
}
