// The part of Probe.cpp for MLIR 19.

static void addVersionedEntries(ConversionPatternRewriterImpl &impl,
                                EntryList &entries) {
  for (auto [from, to] : impl.mapping.mapping.getValueMap())
    entries.add(Table::Mapping, {from.getImpl()}, {to.getImpl()});
  for (const auto &rewrite : impl.rewrites)
    if (auto *cast = dyn_cast<UnresolvedMaterializationRewrite>(rewrite.get()))
      addCast(entries, cast->op);
}

static std::optional<Entry> findMapping(ConversionPatternRewriterImpl &impl,
                                        const Addresses &key) {
  Value to = impl.mapping.mapping.lookupOrNull(
      Value::getFromOpaquePointer(key.front()));
  if (!to)
    return std::nullopt;
  return Entry{Table::Mapping, key, {to.getImpl()}};
}

/// This driver has no table of its casts, so any cast may be one.
static bool isOwnCast(ConversionPatternRewriterImpl &, Operation *op) {
  return !Pool::get().isFreed(op) && isa<UnrealizedConversionCastOp>(op);
}

static bool allowsRollback(const ConversionConfig &) { return true; }
static void setAllowsRollback(ConversionConfig &, bool) {}

static Step stepOf(ReplaceBlockArgRewrite &rewrite) {
  // `replaceUsesOfBlockArgument` maps the end of the argument's chain.
  Value end = rewrite.rewriterImpl.mapping.lookupOrNull(rewrite.arg);
  return {StepKind::ReplaceValue, rewrite.arg.getImpl(),
          end ? Addresses{end.getImpl()} : Addresses()};
}

static Step stepOf(UnresolvedMaterializationRewrite &rewrite) {
  bool isTarget = rewrite.getMaterializationKind() == Target;
  return {StepKind::Cast, rewrite.op,
          isTarget ? addressesOf(rewrite.op->getOperands()) : Addresses()};
}

Addresses Driver::listForPattern(Table) const { return {}; }

/// This driver settles every replacement before it unlinks anything.
SmallVector<Addresses, 1> Driver::findReplacementGroups(StepKind,
                                                        ArrayRef<Value>) const {
  return {};
}
