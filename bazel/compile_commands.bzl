"""An aspect that gives each of rollfuzz's C++ files to editors and to clang-tidy."""

load("@bazel_tools//tools/cpp:toolchain_utils.bzl", "find_cpp_toolchain", "use_cpp_toolchain")
load(":combine.bzl", "CombinedInfo")

def _compile_flags(ctx, toolchain, headers):
    features = cc_common.configure_features(
        ctx = ctx,
        cc_toolchain = toolchain,
        requested_features = ctx.features,
        unsupported_features = ctx.disabled_features,
    )
    defines = [ctx.expand_make_variables("local_defines", define, {}) for define in ctx.rule.attr.local_defines]
    variables = cc_common.create_compile_variables(
        feature_configuration = features,
        cc_toolchain = toolchain,
        user_compile_flags = ctx.fragments.cpp.copts + ctx.fragments.cpp.cxxopts + ctx.rule.attr.copts,
        include_directories = headers.includes,
        quote_include_directories = headers.quote_includes,
        system_include_directories = headers.system_includes,
        preprocessor_defines = depset(defines, transitive = [headers.defines]),
    )
    return cc_common.get_memory_inefficient_command_line(
        feature_configuration = features,
        action_name = "c++-compile",
        variables = variables,
    )

def _files_as_written(ctx):
    """Each part of a combined file stands alone here, which shows a missing #include."""
    files = []
    for src in ctx.rule.attr.srcs:
        files += src[CombinedInfo].sources if CombinedInfo in src else src.files.to_list()
    return files

def _compile_commands(target, ctx):
    if not ctx.rule.kind.startswith("cc_"):
        return []
    toolchain = find_cpp_toolchain(ctx)
    headers = target[CcInfo].compilation_context
    flags = _compile_flags(ctx, toolchain, headers)
    entries = []
    verdicts = []
    files = _files_as_written(ctx)
    private_headers = [file for file in files if file.extension != "cpp"]
    for source in files:
        if source.extension != "cpp" or not source.is_source or source.owner.workspace_name:
            continue
        stem = "%s.lint/%s" % (ctx.label.name, source.short_path)
        entries.append(ctx.actions.declare_file(stem + ".compile_command"))
        ctx.actions.write(entries[-1], json.encode({
            "arguments": [toolchain.compiler_executable] + flags + ["-c", source.path],
            "directory": "EXECUTION_ROOT",
            "file": source.path,
        }) + "\n")
        verdicts.append(ctx.actions.declare_file(stem + ".clang_tidy"))
        ctx.actions.run_shell(
            inputs = depset(private_headers + [source, ctx.file._config], transitive = [headers.headers]),
            outputs = [verdicts[-1]],
            command = 'out=$1; shift; clang-tidy-22 --quiet "$@" >"$out" 2>&1 || { cat "$out"; exit 1; }',
            arguments = [verdicts[-1].path, "--config-file=" + ctx.file._config.path, source.path, "--"] + flags + ["-w"],
            mnemonic = "ClangTidy",
            progress_message = "Linting " + source.short_path,
            use_default_shell_env = True,
        )
    generated = [header for header in headers.headers.to_list() if not header.is_source]
    return [OutputGroupInfo(compile_commands = entries + generated, clang_tidy = verdicts)]

compile_commands = aspect(
    implementation = _compile_commands,
    attrs = {
        "_cc_toolchain": attr.label(default = "@bazel_tools//tools/cpp:current_cc_toolchain"),
        "_config": attr.label(default = "//:.clang-tidy", allow_single_file = True),
    },
    fragments = ["cpp"],
    toolchains = use_cpp_toolchain(),
)
