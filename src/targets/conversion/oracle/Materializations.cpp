#include "src/targets/conversion/oracle/Materializations.h"

#include "src/driver/known/LegalizeSharesConverter.h"
#include "src/targets/conversion/case/Printer.h"
#include "src/targets/conversion/oracle/Origins.h"
#include "src/targets/conversion/run/Features.h"

#include "mlir/IR/BuiltinOps.h"

using namespace mlir;
using namespace rollfuzz;

namespace {
/// The first way in which a request departs from a cause.
enum class Departure : uint8_t {
  Types,
  Kind,
  Inputs,
  Location,
  OriginalType,
  Converter,
  CallersConverter,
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
         : request.converter == cause.callersConverter
             ? Departure::CallersConverter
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

void Materializations::check(const CastRequest &request) const {
  if (llvm::is_contained(roundTrips, request.place))
    log.suspect({Oracle::Materialization, "round-trip"}, [](Finding &finding) {
      finding.summary =
          "a cast that only undoes others outlives the conversion";
    });
  PackedTypes types = pack(bound, request.types);
  countMaterialization(request.isTarget, request.inputs.size(),
                       request.types.size(), request.converter,
                       bound.model.isImmediate);
  Departure closest = Departure::Types;
  const CastCause *closestCause = nullptr;
  for (const CastCause &cause : causes) {
    Departure departure = compare(bound, request, types, cause);
    if (departure == Departure::None)
      return;
    if (departure > closest) {
      closest = departure;
      closestCause = &cause;
    }
  }
  bool isInherited = closest == Departure::CallersConverter;
  const char *what =
      nameIn(kDepartureNames, std::min(closest, Departure::Converter));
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
  if (isInherited)
    log.note(known::kLegalizeSharesConverter, explain);
  else
    log.suspect({Oracle::Materialization, what}, explain);
}

void Materializations::reportShadowedCallback() const {
  log.suspect({Oracle::Materialization, "order"}, [](Finding &finding) {
    finding.summary = "a materialization callback is called although a later "
                      "one builds what is asked";
  });
}

static void forEachOwnCast(const Bindings &bound, Operation *root,
                           function_ref<void(Operation *)> visit) {
  root->walk([&](UnrealizedConversionCastOp cast) {
    if (bound.idOf(cast.getOperation()) == kNone)
      visit(cast);
  });
}

static CastRequest requestOf(Operation *cast) {
  return {cast, cast->getResultTypes(), cast->getOperands(), cast->getLoc()};
}

void Materializations::checkKeptCasts(Operation *root, bool areLabelled) const {
  forEachOwnCast(bound, root, [&](Operation *cast) {
    CastRequest request = requestOf(cast);
    if (areLabelled && !cast->getAttrs().empty())
      if (auto label = dyn_cast<StringAttr>(cast->getAttrs()[0].getValue()))
        request.isTarget = label == "target";
    check(request);
    if (cast->use_empty())
      log.suspect({Oracle::Materialization, "unused"}, [](Finding &finding) {
        finding.summary = "the output keeps a cast that nothing uses";
      });
  });
}

static bool canBuild(const CastCause &cause) {
  return cause.converter &&
         (cause.isTarget ? cause.converter->target : cause.converter->source) ==
             Materializer::Builds;
}

void Materializations::checkFailure(Operation *root, Location location) const {
  bool isJustified = false;
  forEachOwnCast(bound, root, [&](Operation *cast) {
    PackedTypes types = pack(bound, cast->getResultTypes());
    isJustified |= cast->getLoc() == location &&
                   llvm::any_of(causes, [&](const CastCause &cause) {
                     return !canBuild(cause) &&
                            compare(bound, requestOf(cast), types, cause) ==
                                Departure::None;
                   });
  });
  if (!isJustified)
    log.suspect({Oracle::Materialization, "needless-error"},
                [&](Finding &found) {
                  found.summary =
                      "the conversion reports an error at " +
                      locationName(bound.dialect.numberOf(location)) +
                      ", where no op was given up and no cast lacks a callback";
                });
}
