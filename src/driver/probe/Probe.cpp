// Compiles the driver's source and looks inside it. This file is
// built with -fno-access-control.

#include "src/driver/probe/Probe.h"

#include "src/alloc/Pool.h"
#include "src/driver/probe/EntryList.h"
#include "src/driver/probe/Rewrites.h"
#include "src/oracle/FixedBuild.h"
#include "src/oracle/Traps.h"
#include "src/support/Version.h"

#include "mlir/Rewrite/PatternApplicator.h"
#include "mlir/Transforms/DialectConversion.h"

#include <exception>

namespace mlir {
/// A target that wants to know every pattern of a conversion defines this.
[[gnu::weak]] void patternIsOffered(const Pattern &pattern);

/// Stands between the driver and its pattern applicator.
class ObservedApplicator : public PatternApplicator {
public:
  using PatternApplicator::PatternApplicator;
  // NOLINTNEXTLINE(bugprone-derived-method-shadowing-base-method)
  void applyCostModel(CostModel model) {
    PatternApplicator::applyCostModel(model);
    if (patternIsOffered)
      walkAllPatterns(patternIsOffered);
  }
  LogicalResult
  matchAndRewrite(Operation *op, ConversionPatternRewriter &rewriter,
                  function_ref<bool(const Pattern &)> canApply,
                  function_ref<void(const Pattern &)> onFailure,
                  function_ref<LogicalResult(const Pattern &)> onSuccess);
};

/// Stands between the driver and `OpBuilder::tryFold`.
struct ObservedFolder {
  template <typename... Constants>
  LogicalResult fold(Operation *op, SmallVectorImpl<Value> &results,
                     Constants... constants);
  ConversionPatternRewriter &rewriter;
};

// The driver's entry points get other names, and this file takes theirs.
template <typename Roots, typename Target>
using DriverEntry = LogicalResult(Roots, Target &,
                                  const FrozenRewritePatternSet &,
                                  ConversionConfig);
DriverEntry<Operation *, const ConversionTarget> unobservedPartial,
    unobservedFull;
DriverEntry<ArrayRef<Operation *>, const ConversionTarget> unobservedPartial,
    unobservedFull;
DriverEntry<Operation *, ConversionTarget> unobservedAnalysis;
DriverEntry<ArrayRef<Operation *>, ConversionTarget> unobservedAnalysis;
} // namespace mlir

/// src/edits/hooks has the driver call this to make its rewrites, so
/// that each is an `Observed` subclass of what the driver asked for.
template <typename Rewrite, typename... Args>
static std::unique_ptr<Rewrite>
makeObserved(mlir::detail::ConversionPatternRewriterImpl &impl, Args &&...args);
/// And this for each entry that it writes in `regionToConverter`. A region of
/// an `OperationState` is not in the pool, so the search for its entry differs
/// between runs, and must not guide the fuzzer.
template <typename Converters>
[[gnu::noinline, clang::no_sanitize("coverage")]] static
    typename Converters::mapped_type &
    observeEntry(Converters &converters, mlir::Region *region);

namespace llvm {
// NOLINTNEXTLINE(misc-unused-using-decls): the driver's source uses it.
using rollfuzz::reportFatalError;
} // namespace llvm

#define PatternApplicator ObservedApplicator
#define report_fatal_error reportFatalError
#define reportFatalInternalError reportFatalError
#define applyPartialConversion unobservedPartial
#define applyFullConversion unobservedFull
#define applyAnalysisConversion unobservedAnalysis
// Completes the driver's `rewriter.` harmlessly, and then makes the real call.
#define tryFold(...)                                                           \
  getContext() ? ObservedFolder{rewriter}.fold(__VA_ARGS__) : failure()
#include <DialectConversion.cpp> // NOLINT(bugprone-suspicious-include)
#undef PatternApplicator
#undef report_fatal_error
#undef reportFatalInternalError
#undef applyPartialConversion
#undef applyFullConversion
#undef applyAnalysisConversion
#undef tryFold

// Only the driver's own edges should guide the fuzzer.
#pragma clang attribute push(__attribute__((no_sanitize("coverage"))),         \
                             apply_to = function)

using namespace rollfuzz;

#ifdef ROLLFUZZ_FIXED
static const bool kAnnounced = isFixedBuild = true;
#endif

static DriverObserver *observer = nullptr;

void rollfuzz::setDriverObserver(DriverObserver *next) { observer = next; }

template <typename List = Addresses, typename Values>
static List addressesOf(const Values &values) {
  List addresses;
  for (Value value : values)
    addresses.push_back(value.getImpl());
  return addresses;
}

template <typename Key, typename Values>
static void addValues(EntryList &entries, Table table, const Key &key,
                      const Values &values) {
  using List = SmallVector<Address, 16>;
  entries.add(table, addressesOf<List>(key), addressesOf<List>(values));
}

static void addCast(EntryList &entries, Operation *cast) {
  if (Pool::get().isFreed(cast))
    return entries.add(Table::Casts, {cast});
  addValues(entries, Table::Casts, cast->getResults(), cast->getOperands());
}

template <typename Range>
static void addOps(EntryList &entries, Table table, const Range &ops) {
  for (Operation *op : ops)
    entries.add(table, {op});
}

#if LLVM_VERSION_MAJOR == 19
#include "src/driver/probe/Driver19.inc"
#else
#include "src/driver/probe/Driver22.inc"
#endif

#include "src/driver/probe/Members.inc"

template <typename Impl>
using RegionConverters = decltype(Impl::regionToConverter);

template <typename Impl>
static void addRegionConverters(const Impl &impl, EntryList &entries) {
  if constexpr (llvm::is_detected<RegionConverters, Impl>::value)
    for (auto [region, converter] : impl.regionToConverter)
      entries.add(Table::RegionConverters, {region}, {converter});
}

void Driver::capture(DriverState &state) const {
  static EntryList entries;
  entries.clear();
  addVersionedEntries(*impl, entries);
  addOps(entries, Table::IgnoredOps, impl->ignoredOps);
  addOps(entries, Table::ReplacedOps, impl->replacedOps);
  addRegionConverters(*impl, entries);
  entries.sortInto(state);
  state.stepCount = stepCount();
}

unsigned Driver::stepCount() const { return impl->rewrites.size(); }

std::optional<Entry> Driver::find(Table table, const Addresses &key) const {
  if (table == Table::Mapping)
    return findMapping(*impl, key);
  auto *op = objectAt<Operation>(key.front());
  if (table == Table::Casts) {
    if (!isOwnCast(*impl, op))
      return std::nullopt;
    if (Pool::get().isFreed(op))
      return Entry{table, {op}};
    return Entry{table, addressesOf(op->getResults()),
                 addressesOf(op->getOperands())};
  }
  auto &ops = table == Table::IgnoredOps ? impl->ignoredOps : impl->replacedOps;
  return ops.contains(op) ? std::optional(Entry{table, key}) : std::nullopt;
}

static Step stepOf(CreateBlockRewrite &rewrite) {
  return {StepKind::CreateBlock, rewrite.block};
}
static Step stepOf(EraseBlockRewrite &rewrite) {
  return {StepKind::EraseBlock, rewrite.block, {}, 0, rewrite.region};
}
static Step stepOf(InlineBlockRewrite &rewrite) {
  return {StepKind::InlineBlock, rewrite.sourceBlock};
}
static Step stepOf(MoveBlockRewrite &rewrite) {
  return {StepKind::MoveBlock, rewrite.block, {}, 0, rewrite.region};
}
static Step stepOf(BlockTypeConversionRewrite &rewrite) {
  return {StepKind::ConvertBlock, rewrite.block};
}
static Step stepOf(MoveOperationRewrite &rewrite) {
  return {StepKind::MoveOp, rewrite.op};
}
static Step stepOf(ModifyOperationRewrite &rewrite) {
  return {StepKind::ModifyOp, rewrite.op};
}
static Step stepOf(ReplaceOperationRewrite &rewrite) {
  return {StepKind::ReplaceOp, rewrite.op};
}
static Step stepOf(CreateOperationRewrite &rewrite) {
  return {StepKind::CreateOp, rewrite.op};
}

namespace {
template <typename Rewrite>
class Observed final : public Rewrite {
public:
  using Rewrite::Rewrite;

  ~Observed() override {
    // An abandoned conversion neither commits nor undoes, so this would leak.
    if constexpr (std::is_same_v<Rewrite, ModifyOperationRewrite>)
      if (std::uncaught_exceptions())
        operator delete(this->propertiesStorage);
  }

  void announce() {
    step = stepOf(*this);
    step.leftLooseRegion =
        step.region && !objectAt<Region>(step.region)->getParentOp();
    if (observer)
      step.origin = observer->stepLogged(Driver(this->rewriterImpl), step);
  }

  void rollback() override {
    if (observer)
      observer->undoBegins(step);
    Rewrite::rollback();
    if (observer)
      observer->undoEnds(step);
  }

  void commit(RewriterBase &rewriter) override {
    if (observer)
      observer->commitBegins(step);
    Rewrite::commit(rewriter);
    if (observer)
      observer->commitEnds(step);
  }

  void cleanup(RewriterBase &rewriter) override {
    Rewrite::cleanup(rewriter);
    if (observer && this == this->rewriterImpl.rewrites.back().get())
      observer->cleanupEnds();
  }

  Step step;
};
} // namespace

template <typename Rewrite, typename... Args>
static std::unique_ptr<Rewrite>
makeObserved(ConversionPatternRewriterImpl &impl, Args &&...args) {
  std::unique_ptr<Observed<Rewrite>> rewrite(
      new Observed<Rewrite>(impl, std::forward<Args>(args)...));
  rewrite->announce();
  return rewrite;
}

template <typename Converters>
static typename Converters::mapped_type &observeEntry(Converters &converters,
                                                      Region *region) {
  if (observer)
    observer->regionConverts(region);
  return converters[region];
}

LogicalResult ObservedApplicator::matchAndRewrite(
    Operation *op, ConversionPatternRewriter &rewriter,
    function_ref<bool(const Pattern &)> canApply,
    function_ref<void(const Pattern &)> onFailure,
    function_ref<LogicalResult(const Pattern &)> onSuccess) {
  if (!observer)
    return PatternApplicator::matchAndRewrite(op, rewriter, canApply, onFailure,
                                              onSuccess);
  bool patternSucceeded = false;
  auto observedCanApply = [&](const Pattern &pattern) {
    if (!observer->allowsAttempt(op, pattern))
      return false;
    bool admitted = canApply(pattern);
    patternSucceeded = false;
    observer->attemptAdmitted(pattern, admitted);
    if (admitted)
      observer->attemptBegins(op, pattern);
    return admitted;
  };
  auto observedFailure = [&](const Pattern &pattern) {
    if (!patternSucceeded)
      observer->patternEnds(/*succeeded=*/false);
    onFailure(pattern);
    observer->attemptEnds(/*kept=*/false);
  };
  auto observedSuccess = [&](const Pattern &pattern) {
    patternSucceeded = true;
    observer->patternEnds(/*succeeded=*/true);
    bool legal = succeeded(onSuccess(pattern));
    if (!observer->keepsAttempt(legal) || !legal)
      return failure();
    observer->attemptEnds(/*kept=*/true);
    return success();
  };
  observer->patternsBegin(Driver(rewriter.getImpl()), op);
  LogicalResult result = failure();
  do
    result = PatternApplicator::matchAndRewrite(
        op, rewriter, observedCanApply, observedFailure, observedSuccess);
  while (observer->triesAgain(succeeded(result)));
  return success(succeeded(result) || observer->letsStand(op));
}

template <typename... Constants>
LogicalResult ObservedFolder::fold(Operation *op,
                                   SmallVectorImpl<Value> &results,
                                   Constants... constants) {
  auto &log = rewriter.getImpl().rewrites;
  if (kStepsBeforeFold && !log.empty())
    if (auto *bracket = dyn_cast<ModifyOperationRewrite>(log.back().get()))
      static_cast<Observed<ModifyOperationRewrite> *>(bracket)->step.isBracket =
          true;
  if (observer)
    observer->foldBegins(Driver(rewriter.getImpl()), op);
  LogicalResult result = rewriter.tryFold(op, results, constants...);
  if (observer)
    observer->foldEnds(op, results);
  return result;
}

template <typename Convert>
static LogicalResult
observeConversion(ArrayRef<Operation *> roots, bool isAnalysis,
                  ConversionConfig &config, Convert convert) {
  if (!observer)
    return convert();
  ConversionRequest request{roots, isAnalysis, allowsRollback(config)};
  observer->driverStarts(request);
  setAllowsRollback(config, request.allowsRollback);
  LogicalResult result = convert();
  observer->driverStops(succeeded(result));
  return result;
}

#define DEFINE_ENTRY(Mode, Target, isAnalysis)                                 \
  LogicalResult mlir::apply##Mode##Conversion(                                 \
      ArrayRef<Operation *> ops, Target &target,                               \
      const FrozenRewritePatternSet &patterns, ConversionConfig config) {      \
    return observeConversion(ops, isAnalysis, config, [&] {                    \
      return unobserved##Mode(ops, target, patterns, config);                  \
    });                                                                        \
  }                                                                            \
  LogicalResult mlir::apply##Mode##Conversion(                                 \
      Operation *op, Target &target, const FrozenRewritePatternSet &patterns,  \
      ConversionConfig config) {                                               \
    return observeConversion(op, isAnalysis, config, [&] {                     \
      return unobserved##Mode(op, target, patterns, config);                   \
    });                                                                        \
  }
DEFINE_ENTRY(Partial, const ConversionTarget, false)
DEFINE_ENTRY(Full, const ConversionTarget, false)
DEFINE_ENTRY(Analysis, ConversionTarget, true)

#pragma clang attribute pop
