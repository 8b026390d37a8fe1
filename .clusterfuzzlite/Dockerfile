# The set-up takes clang and MLIR from Debian 12, so this image stands in for
# base-builder: it has the same folders, and a `compile` that runs build.sh.
FROM debian:12
COPY --from=mambaorg/micromamba:2.3.2 /bin/micromamba /usr/local/bin/
RUN apt-get update && apt-get install -y --no-install-recommends ca-certificates

ENV SRC=/src OUT=/out WORK=/work
RUN mkdir -p $OUT $WORK
COPY . $SRC/rollfuzz
WORKDIR $SRC/rollfuzz
RUN scripts/bazel version

COPY .clusterfuzzlite/build.sh $SRC/
RUN ln -s $SRC/build.sh /usr/local/bin/compile
CMD ["compile"]
