// The part of Probe.cpp that stops the build when the driver's state has a
// member that is listed neither as read nor as ignored, so that a new table is
// never left out of the snapshot in silence.

static constexpr std::string_view kListedMembers[] = {
    // Read by `Driver::capture`.
    "mapping", "mappedTo", "rewrites", "ignoredOps", "replacedOps",
    "replacedValues", "patternNewOps", "patternModifiedOps",
    "unresolvedMaterializations", "regionToConverter", "materializations",
    "patternMaterializations",
    // Checked by the answer that the driver gives for each attempt.
    "appliedPatterns",
    // Ignored: they are about freed IR, which only the mode without rollback
    // has.
    "erasedOps", "erasedBlocks",
    // Ignored: they last for one pattern, and the driver checks or resets them.
    "currentTypeConverter", "pendingRootUpdates",
    // Ignored: they are those of fixes, and the leak check or a crash would
    // show
    // a mistake in them.
    "abandonedBlocks", "createdOps", "homelessBlocks", "numMaterializations",
    "transitRegion", "visitingBlocks",
    // Ignored: they are set up once, or serve debug output.
    "applicator", "config", "context", "kind", "mode", "notifyingRewriter",
    "opConverter", "opLegalizer", "rewriter", "target", "logger", "logPrefix",
    "os"};

/// A deeper indent means a field of a member, which counts with that member.
static constexpr bool isListed(std::string_view indent,
                               std::string_view member) {
  if (indent.size() > 2)
    return true;
  for (std::string_view listed : kListedMembers)
    if (listed == member)
      return true;
  return false;
}

// A patch that `verify` judges may add members. They are named as unwatched.
#ifdef ROLLFUZZ_PATCHED
#define ROLLFUZZ_REFUSES_UNLISTED
#else
#define ROLLFUZZ_REFUSES_UNLISTED                                              \
  __attribute__((                                                              \
      diagnose_if(!isListed(indent, member),                                   \
                  "rollfuzz: the driver has a new member, named in the note "  \
                  "below. Read it in src/driver/probe, or list it as ignored " \
                  "in src/driver/probe/Members.inc",                           \
                  "error")))
#endif

/// `__builtin_dump_struct` calls this for each member, with no value if that is
/// a plain struct. The compiler's note on the error shows the member's name.
template <typename... Value>
static void requireListed(const char *format, const char *indent,
                          const char *type, const char *member,
                          const Value &...) ROLLFUZZ_REFUSES_UNLISTED {
  if (!isListed(indent, member))
    llvm::outs() << member << '\n';
}
/// For the lines that open and close a struct.
static void requireListed(const char *format, ...) {}

[[maybe_unused]] static void
requireAllListed(ConversionPatternRewriterImpl &impl,
                 OperationConverter &converter) {
  __builtin_dump_struct(&impl, requireListed);
  __builtin_dump_struct(&impl.mapping, requireListed);
  __builtin_dump_struct(&converter, requireListed);
  __builtin_dump_struct(&converter.opLegalizer, requireListed);
}

#ifdef ROLLFUZZ_PATCHED
static const bool kListsUnwatched = [] {
  if (!getenv("ROLLFUZZ_LIST_UNWATCHED"))
    return false;
  // No member is read, so this need not know how to construct them.
  static void *volatile storage = malloc(sizeof(ConversionPatternRewriterImpl) +
                                         sizeof(OperationConverter));
  requireAllListed(*static_cast<ConversionPatternRewriterImpl *>(storage),
                   *static_cast<OperationConverter *>(storage));
  llvm::outs().flush();
  _Exit(0);
}();
#endif
