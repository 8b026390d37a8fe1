import os

import lit.formats

config.name = "foo"
config.test_format = lit.formats.ShTest()
config.suffixes = [".mlir"]
config.test_source_root = os.path.dirname(__file__)
config.test_exec_root = lit_config.params["out"]

# All that rollfuzz needs of a suite: lit would drop this variable.
config.environment["ROLLFUZZ_TOOL_FLAGS"] = os.getenv("ROLLFUZZ_TOOL_FLAGS", "")
