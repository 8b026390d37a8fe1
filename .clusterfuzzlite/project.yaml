language: c++
# The targets need glibc 2.36, and the default runner is Ubuntu 20.04.
base_os_version: ubuntu-24-04
sanitizers:
  - address
