"""Finds the MLIR under test: a source tree, and a build or install of it."""

load(":patched.bzl", "read_changes")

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
    """Refuses a source and prefix that do not belong together; returns the release of each."""
    version_file = _read(
        ctx,
        source + "/cmake/Modules/LLVMVersion.cmake",
        "--mlir-source must be the root of an llvm-project checkout, 19 or newer",
    )
    source_version = _version(version_file, "set(")
    prefix_version = _version(_read(
        ctx,
        prefix + "/include/llvm/Config/llvm-config.h",
        "--mlir-prefix must be an LLVM install or CMake build folder",
    ), "#define ")

    # An install may be of another patch release, since its headers can be compared.
    compared = 3 if is_build_folder else 2
    if source_version[:compared] != prefix_version[:compared]:
        _refuse("the source in %s is LLVM %s, but the prefix %s is %s" %
                (source, _dotted(source_version), prefix, _dotted(prefix_version)))
    if not ctx.path(prefix + "/lib/libMLIRIR.a").exists:
        _refuse("%s has no lib/libMLIRIR.a; build MLIR with static libraries (BUILD_SHARED_LIBS=OFF)" % prefix)
    if not ctx.path(prefix + "/bin/mlir-tblgen").exists:
        _refuse("%s has no bin/mlir-tblgen; build or install that target too" % prefix)
    for header in [] if is_build_folder else ctx.read(Label("//bazel:shared_headers.txt")).splitlines()[1:]:
        installed = _read(ctx, prefix + "/include/" + header, "the prefix must include MLIR")
        if installed != _read(ctx, source + "/mlir/include/" + header, "the source must include MLIR"):
            _refuse("%s differs between the source %s and the prefix %s; install that source again, or leave out --mlir-prefix" %
                    (header, source, prefix))
    suffix = version_file.split("set(LLVM_VERSION_SUFFIX")[1].split(")")[0].strip(" \"")
    return _dotted(source_version) + suffix, _dotted(prefix_version)

def _has_file(ctx, path):
    ctx.watch(path)
    return ctx.path(path).exists

def _lacking(ctx, prefix, file):
    """Says what to build if the prefix lacks the file; empty if it has it."""
    if _has_file(ctx, prefix + "/" + file):
        return ""
    return "%s has no %s; build the CMake target mlir-opt there, or give a --mlir-prefix that has it" % (prefix, file)

def _has_rtti(ctx, prefix):
    config = _read(ctx, prefix + "/lib/cmake/llvm/LLVMConfig.cmake", "it records how LLVM was built")
    setting = config.split("set(LLVM_ENABLE_RTTI ")[1].split(")")[0]
    return setting.upper() in ["ON", "1", "TRUE", "YES"]

def _mlir_repository(ctx):
    if not hasattr(ctx, "getenv"):
        _refuse("this needs Bazel 7.1 or newer; scripts/bazel installs one")
    source = ctx.getenv("ROLLFUZZ_MLIR_SOURCE")
    prefix = ctx.getenv("ROLLFUZZ_MLIR_PREFIX")
    if not source or not prefix:
        _refuse("no MLIR is set up yet; run scripts/test or scripts/rollfuzz once")

    # A build folder holds only generated headers; the rest stay in the source.
    is_build_folder = ctx.path(prefix + "/tools/mlir/include").exists
    release, prefix_release = _check_match(ctx, source, prefix, is_build_folder)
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
    ctx.symlink(source + "/mlir/include/mlir/IR/UseDefLists.h", "source/mlir/include/mlir/IR/UseDefLists.h")
    ctx.symlink(prefix + "/lib", "lib")
    ctx.symlink(prefix + "/bin", "bin")
    ctx.symlink(Label("//bazel:mlir.BUILD"), "BUILD.bazel")
    tools = ctx.getenv("CC").rpartition("/")[0]
    ctx.file("set_up.h", "".join([
        "#define ROLLFUZZ_MLIR_RELEASE %s\n" % json.encode(release),
        "#define ROLLFUZZ_LLVM_TOOLS %s\n" % json.encode(tools + "/"),
    ]))

    # The scripts add the transform target's libraries to their own build when it needs them.
    is_own_build = _has_file(ctx, prefix + "/rollfuzz.configured")
    transform_proof = "rollfuzz-transform.built" if is_own_build else "lib/libMLIRLinalgTransformOps.a"
    ctx.file("config.bzl", "\n".join([
        "CHANGES = %r" % read_changes(ctx, source),
        "INCLUDE_ROOTS = %r" % roots.keys(),
        "LLVM_TOOLS = %r" % tools,
        "MAJOR_VERSION = %s" % release.split(".")[0],
        "PREFIX_RELEASE = %r" % prefix_release,
        "IS_OWN_BUILD = %r" % is_own_build,
        "OPT_LACKS = %r" % _lacking(ctx, prefix, "lib/libMLIRMlirOptMain.a"),
        "TRANSFORM_LACKS = %r" % _lacking(ctx, prefix, transform_proof),
        "RTTI_COPTS = %r\n" % ([] if _has_rtti(ctx, prefix) else ["-fno-rtti"]),
    ]))

mlir_repository = repository_rule(
    implementation = _mlir_repository,
    doc = "Exposes the MLIR named by ROLLFUZZ_MLIR_SOURCE and ROLLFUZZ_MLIR_PREFIX.",
)
