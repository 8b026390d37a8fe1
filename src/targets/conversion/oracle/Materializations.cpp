// The materialization oracle: each cast that outlives the conversion is one
// that a pattern gave cause for, and is built by that pattern's converter.
//
// Remapping a value gives cause for a target materialization, to the converted
// types and with the value's own type as the original. Replacing a value gives
// cause for a source materialization, back to its type. The location is the
// matched op's for an adaptor, and otherwise the value's, which is where
// upstream's tests expect errors.
//
// A cast that only undoes others is neither built nor kept. It cannot see one
// that could have been shared.

#include "src/targets/conversion/case/Printer.h"
#include "src/targets/conversion/oracle/Origins.h"
#include "src/targets/conversion/oracle/Reconcile.h"
#include "src/targets/conversion/oracle/Symptoms.h"
#include "src/targets/conversion/run/CastRequest.h"
#include "src/targets/conversion/run/Compat.h"

using namespace mlir;
using namespace rollfuzz;
using namespace rollfuzz::events;

namespace {
/// Why the driver may build a cast.
struct CastCause {
  bool isTarget;
  Id value;
  PackedTypes types;
  int32_t location;
  /// The pattern's, or null.
  const ConverterRecipe *converter;
};

/// The first way in which a request departs from a cause.
enum class Departure : uint8_t {
  Types,
  Kind,
  Inputs,
  Location,
  OriginalType,
  Converter,
  None,
};
} // namespace

static constexpr std::array kDepartureNames{
    "types", "kind", "inputs", "location", "original-type", "converter"};

static Departure compare(const Bindings &bound, const CastRequest &request,
                         PackedTypes types, const CastCause &cause) {
  if (!(types == cause.types))
    return Departure::Types;
  if (request.isTarget.value_or(cause.isTarget) != cause.isTarget)
    return Departure::Kind;
  if (!mayStandFor(bound, request.inputs, cause.value))
    return Departure::Inputs;
  // With rollback on, a source materialization is built only by the commit.
  int32_t location = bound.dialect.numberOf(request.location);
  if (location != cause.location &&
      (cause.isTarget || location != bound.model.locationOf(cause.value)))
    return Departure::Location;
  if (!request.converter)
    return Departure::None;
  if (cause.isTarget &&
      request.originalType !=
          bound.dialect.typeOf(bound.model.values[cause.value].type))
    return Departure::OriginalType;
  return request.converter == cause.converter ? Departure::None
                                              : Departure::Converter;
}

/// What `cause` calls for, in the respect in which a request departs from it.
static std::string describeExpected(const Bindings &bound,
                                    const CastCause &cause,
                                    Departure departure) {
  std::string value = valueName(bound.model, cause.value);
  switch (departure) {
  case Departure::Kind:
    return cause.isTarget ? "a target materialization"
                          : "a source materialization";
  case Departure::Inputs:
    return "inputs that stand for " + value;
  case Departure::Location:
    return locationName(cause.location);
  case Departure::OriginalType:
    return "the type of " + value + ", " +
           typeNames(Types{bound.model.values[cause.value].type});
  default:
    return "the converter that " + value + " was replaced or remapped with";
  }
}

static PackedTypes pack(const Bindings &bound, TypeRange types) {
  return PackedTypes(
      bound.dialect.kindsOf(types.take_front(PackedTypes::kCapacity)));
}

static CastRequest requestOf(Operation *cast) {
  return {cast, cast->getResultTypes(), cast->getOperands(), cast->getLoc()};
}

static bool canBuild(const CastCause &cause) {
  return cause.converter &&
         (cause.isTarget ? cause.converter->target : cause.converter->source) ==
             Materializer::Builds;
}

namespace {
struct Materializations
    : OnRun<ValueRemapped, ValuesReplaced, CastIsMade, CommitIsOver,
            CastRequested, ShadowedCallbackAsked, ErrorBlamesNoOp,
            OutputStands> {
  void suspect(const char *what, const std::string &summary) const {
    run.log.suspect({Oracle::Materialization, what},
                    [&](Finding &finding) { finding.summary = summary; });
  }

  void on(const ValueRemapped &remapped) override {
    if (const ConverterRecipe *converter = run.attempts.back().converter)
      if (auto types = converter->convert(bound.dialect.describe(remapped.key)))
        causes.add({/*isTarget=*/true, remapped.value, PackedTypes(*types),
                    remapped.location, converter});
  }
  void on(const ValuesReplaced &replaced) override {
    for (Id value : replaced.values)
      causes.add({/*isTarget=*/false, value,
                  PackedTypes(run.model.values[value].type),
                  run.model.locationOf(value), replaced.converter});
  }

  void on(const CastIsMade &) override { ++castCount; }
  void on(const CommitIsOver &) override {
    if (castCount > 1)
      roundTrips = findRoundTrips(run.converted);
  }

  void on(const CastRequested &cast) override {
    const CastRequest &request = cast.request;
    if (llvm::is_contained(roundTrips, request.place))
      suspect("round-trip",
              "a cast that only undoes others outlives the conversion");
    PackedTypes types = pack(bound, request.types);
    Departure closest = Departure::Types;
    const CastCause *closestCause = nullptr;
    Ids ofOtherConverters;
    for (const CastCause &cause : causes.all()) {
      Departure departure = compare(bound, request, types, cause);
      if (departure == Departure::None)
        return;
      if (departure == Departure::Converter && !cause.isTarget)
        ofOtherConverters.push_back(cause.value);
      if (departure > closest) {
        closest = departure;
        closestCause = &cause;
      }
    }
    const char *what = nameIn(kDepartureNames, closest);
    auto explain = [&](Finding &finding) {
      finding.summary = "a materialization to (" + typeNames(types.unpacked()) +
                        ") at " +
                        locationName(bound.dialect.numberOf(request.location)) +
                        " has the wrong " + what + "; ";
      finding.summary +=
          closestCause
              ? "expected " + describeExpected(bound, *closestCause, closest)
              : "no step calls for those";
    };
    if (!run.log.isExplained(
            symptoms::WrongConverter{request.converter, ofOtherConverters},
            explain))
      run.log.suspect({Oracle::Materialization, what}, explain);
  }

  void on(const ShadowedCallbackAsked &) override {
    suspect("order", "a materialization callback is called although a later "
                     "one builds what is asked");
  }

  Casts driversCastsIn(Operation *root) const {
    Casts casts = castsIn(root);
    llvm::erase_if(casts,
                   [&](Operation *cast) { return bound.idOf(cast) != kNone; });
    return casts;
  }

  /// One of the driver's casts there must have no callback to build it, and the
  /// error must name that cast's types.
  void on(const ErrorBlamesNoOp &error) override {
    auto isNamed = [&](TypeKind type) {
      return error.text.contains(nameIn(kTypeNames, type));
    };
    bool isJustified = false;
    for (Operation *cast : driversCastsIn(run.converted)) {
      PackedTypes types = pack(bound, cast->getResultTypes());
      if (bound.dialect.numberOf(cast->getLoc()) != error.location ||
          llvm::none_of(causes.all(), [&](const CastCause &cause) {
            return !canBuild(cause) && compare(bound, requestOf(cast), types,
                                               cause) == Departure::None;
          }))
        continue;
      isJustified = true;
      if (llvm::all_of(types.unpacked(), isNamed) &&
          llvm::all_of(cast->getOperands(), [&](Value input) {
            return !input || isNamed(bound.dialect.describe(input).type);
          }))
        return;
    }
    if (isJustified)
      return suspect(
          "error-message",
          "the error for a cast that cannot be built does not name its types");
    suspect("needless-error",
            "the conversion reports an error at " +
                locationName(error.location) +
                ", where no op was given up and no cast lacks a callback");
  }

  void on(const OutputStands &end) override {
    if (!end.changes || !legalized.by(end))
      return;
    for (Operation *cast : driversCastsIn(run.outermost)) {
      CastRequest request = requestOf(cast);
      if (run.input.options.labelCasts && !cast->getAttrs().empty())
        if (auto label = dyn_cast<StringAttr>(cast->getAttrs()[0].getValue()))
          request.isTarget = label == "target";
      emit(CastRequested{request});
      if (cast->use_empty())
        suspect("unused", "the output keeps a cast that nothing uses");
    }
  }

  const Bindings &bound = run.bound;
  Surviving<CastCause> causes;
  Legalized legalized;
  size_t castCount = 0;
  /// The casts that the driver must reconcile away, once it has committed.
  SmallVector<Operation *> roundTrips;
};
} // namespace

static InEachRun<Materializations> materializations(isPredicted);
