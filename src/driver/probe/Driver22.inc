// The part of Probe.cpp for MLIR 22 and later.

template <typename Mapping>
using CastCache = decltype(Mapping::materializations);

/// A driver with the fix for `lost-replacement` has a table for them.
template <typename Mapping>
static void addCachedCasts(const Mapping &mapping, EntryList &entries) {
  if constexpr (llvm::is_detected<CastCache, Mapping>::value)
    for (const auto &[inputs, casts] : mapping.materializations)
      for (Operation *cast : casts)
        entries.add(Table::Casts, {cast}, addressesOf(inputs));
}

static void addVersionedEntries(ConversionPatternRewriterImpl &impl,
                                EntryList &entries) {
  const auto &mapping = impl.mapping.mapping;
#if LLVM_VERSION_MAJOR == 22
  // The map's iterator would allocate a tombstone key at each step. That key
  // and the empty one hold only null values.
  for (const auto &bucket :
       ArrayRef(mapping.getBuckets(), mapping.getNumBuckets()))
    if (bucket.first.empty() || bucket.first.front())
      addValues(entries, Table::Mapping, bucket.first, bucket.second);
#else
  for (const auto &[from, to] : mapping)
    addValues(entries, Table::Mapping, from, to);
#endif
  addCachedCasts(impl.mapping, entries);
  for (Value value : impl.mapping.mappedTo)
    entries.add(Table::MappedTo, {value.getImpl()});
  for (Value value : impl.replacedValues)
    entries.add(Table::ReplacedValues, {value.getImpl()});
  addOps(entries, Table::NewOps, impl.patternNewOps);
  addOps(entries, Table::ModifiedOps, impl.patternModifiedOps);
  addOps(entries, Table::PatternCasts, impl.patternMaterializations);
  for (const auto &entry : impl.unresolvedMaterializations)
    addCast(entries, entry.first);
}

static std::optional<Entry> findMapping(ConversionPatternRewriterImpl &impl,
                                        const Addresses &key) {
  ValueVector values;
  for (Address address : key)
    values.push_back(Value::getFromOpaquePointer(address));
  auto found = impl.mapping.mapping.find(values);
  if (found == impl.mapping.mapping.end())
    return std::nullopt;
  return Entry{Table::Mapping, key, addressesOf(found->second)};
}

static bool isOwnCast(ConversionPatternRewriterImpl &impl, Operation *op) {
  return impl.unresolvedMaterializations.contains(
      UnrealizedConversionCastOp::getFromOpaquePointer(op));
}

static bool allowsRollback(const ConversionConfig &config) {
  return config.allowPatternRollback;
}

static void setAllowsRollback(ConversionConfig &config, bool allows) {
  config.allowPatternRollback = allows;
}

static Step stepOf(ReplaceValueRewrite &rewrite) {
  return {StepKind::ReplaceValue, rewrite.value.getImpl()};
}

static Step stepOf(UnresolvedMaterializationRewrite &rewrite) {
  return {StepKind::Cast, rewrite.op, addressesOf(rewrite.mappedValues)};
}

Addresses Driver::listForPattern(Table table) const {
  Addresses ops;
  if (table == Table::PatternCasts)
    for (Operation *cast : impl->patternMaterializations)
      ops.push_back(cast);
  else
    llvm::append_range(ops, table == Table::NewOps ? impl->patternNewOps
                                                   : impl->patternModifiedOps);
  return ops;
}

SmallVector<Addresses, 1>
Driver::findReplacementGroups(StepKind kind, ArrayRef<Value> replaced) const {
  SmallVector<Addresses, 1> found;
  for (Value value : replaced) {
    bool used = llvm::any_of(value.getUsers(), [&](Operation *user) {
      // Replacing uses compares positions even with a user that is unlinked.
      return !impl->wasOpReplaced(user) ||
             (kind == StepKind::ReplaceValue && !user->getBlock());
    });
    auto replacements = impl->lookupOrNull(value, value.getType());
    if (replacements.empty()) {
      used |= impl->mapping.isMappedTo(value);
      replacements = impl->lookupOrNull(value);
    }
    if (used)
      found.push_back(addressesOf(replacements));
  }
  return found;
}
