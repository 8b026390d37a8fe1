"""Finds the MLIR under test: a source tree, and a build or install of it."""

load(":source_edits.bzl", "DRIVER_EDITS", "OPERATION_EDITS", "USE_LIST_EDITS")

# The headers whose layouts the recompiled files share with the prebuilt ones.
_SHARED_HEADERS = [
    "mlir/IR/Block.h",
    "mlir/IR/Operation.h",
    "mlir/IR/PatternMatch.h",
    "mlir/IR/Value.h",
    "mlir/Transforms/DialectConversion.h",
]

def _refuse(message):
    fail("\nrollfuzz: " + message + "\n")

def _read(ctx, path, role):
    if not ctx.path(path).exists:
        _refuse("%s is missing; %s" % (path, role))
    return ctx.read(path, watch = "yes")

def _version(text, opening):
    """Reads LLVM_VERSION_MAJOR and its fellows, each of which follows `opening`."""
    return [
        int(text.split("%sLLVM_VERSION_%s " % (opening, part))[1].split("\n")[0].strip(" )\r"))
        for part in ["MAJOR", "MINOR", "PATCH"]
    ]

def _dotted(version):
    return ".".join([str(part) for part in version])

def _check_match(ctx, source, prefix, is_build_folder):
    """Refuses a source and prefix that do not belong together; returns the version."""
    source_version = _version(_read(
        ctx,
        source + "/cmake/Modules/LLVMVersion.cmake",
        "--mlir-source must be the root of an llvm-project checkout, 19 or newer",
    ), "set(")
    prefix_version = _version(_read(
        ctx,
        prefix + "/include/llvm/Config/llvm-config.h",
        "--mlir-prefix must be an LLVM install or CMake build folder",
    ), "#define ")
    if source_version != prefix_version:
        _refuse("the source in %s is LLVM %s, but the prefix %s is %s" %
                (source, _dotted(source_version), prefix, _dotted(prefix_version)))
    if not ctx.path(prefix + "/lib/libMLIRIR.a").exists:
        _refuse("%s has no lib/libMLIRIR.a; build MLIR with static libraries (BUILD_SHARED_LIBS=OFF)" % prefix)
    if not ctx.path(prefix + "/bin/mlir-tblgen").exists:
        _refuse("%s has no bin/mlir-tblgen; build or install that target too" % prefix)
    for header in [] if is_build_folder else _SHARED_HEADERS:
        installed = _read(ctx, prefix + "/include/" + header, "the prefix must include MLIR")
        if installed != _read(ctx, source + "/mlir/include/" + header, "the source must include MLIR"):
            _refuse("%s differs between the source %s and the prefix %s; install that source again" %
                    (header, source, prefix))
    return prefix_version

def _check_anchors(ctx, source):
    """Without every edit, IR would bypass the pool or undos the probe, and oracles would go blind."""
    for file, edits in {
        "mlir/include/mlir/IR/UseDefLists.h": USE_LIST_EDITS,
        "mlir/lib/IR/Operation.cpp": OPERATION_EDITS,
        "mlir/lib/Transforms/Utils/DialectConversion.cpp": DRIVER_EDITS,
    }.items():
        text = _read(ctx, source + "/" + file, "the source must include MLIR")
        for anchor in edits:
            if anchor not in text:
                _refuse("%s/%s lacks %r; adapt bazel/source_edits.bzl to it" % (source, file, anchor))

def _has_rtti(ctx, prefix):
    config = _read(ctx, prefix + "/lib/cmake/llvm/LLVMConfig.cmake", "it records how LLVM was built")
    setting = config.split("set(LLVM_ENABLE_RTTI ")[1].split(")")[0]
    return setting.upper() in ["ON", "1", "TRUE", "YES"]

def _mlir_repository(ctx):
    source = ctx.getenv("ROLLFUZZ_MLIR_SOURCE")
    prefix = ctx.getenv("ROLLFUZZ_MLIR_PREFIX")
    if not source or not prefix:
        _refuse("no MLIR is set up yet; run scripts/test or scripts/rollfuzz once")

    # A build folder holds only generated headers; the rest stay in the source.
    is_build_folder = ctx.path(prefix + "/tools/mlir/include").exists
    version = _check_match(ctx, source, prefix, is_build_folder)
    _check_anchors(ctx, source)
    roots = {"include/prefix": prefix + "/include"}
    if is_build_folder:
        roots["include/generated"] = prefix + "/tools/mlir/include"
        roots["include/llvm"] = source + "/llvm/include"
        roots["include/mlir"] = source + "/mlir/include"
    for name, root in roots.items():
        for project in ["llvm", "llvm-c", "mlir", "mlir-c"]:
            if ctx.path(root + "/" + project).exists:
                ctx.symlink(root + "/" + project, name + "/" + project)

    ctx.symlink(source + "/mlir/lib", "source/mlir/lib")
    ctx.symlink(source + "/mlir/include/mlir/IR/UseDefLists.h", "source/UseDefLists.h")
    ctx.symlink(prefix + "/lib", "lib")
    ctx.symlink(prefix + "/bin", "bin")
    ctx.symlink(Label("//bazel:mlir.BUILD"), "BUILD.bazel")
    ctx.file("config.bzl", "\n".join([
        "INCLUDE_ROOTS = %r" % roots.keys(),
        "MAJOR_VERSION = %d" % version[0],
        "VERSION = %r" % _dotted(version),
        "RTTI_COPTS = %r\n" % ([] if _has_rtti(ctx, prefix) else ["-fno-rtti"]),
    ]))

mlir_repository = repository_rule(
    implementation = _mlir_repository,
    doc = "Exposes the MLIR named by ROLLFUZZ_MLIR_SOURCE and ROLLFUZZ_MLIR_PREFIX.",
)
