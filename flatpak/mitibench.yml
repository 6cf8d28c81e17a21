# SPDX-License-Identifier: GPL-3.0-or-later
# For your own builds. Flathub accepts no model-written manifest, which this is: see docs/packaging.md.
id: io.github.mitibench.Mitibench
runtime: org.kde.Platform
runtime-version: '6.11'
sdk: org.kde.Sdk
command: mitibench
finish-args:
  - --share=ipc
  - --socket=wayland
  - --socket=fallback-x11
  - --device=dri
cleanup:
  - /include
  - /lib/cmake
  - /lib/pkgconfig
  - '*.a'
modules:
  - name: openblas
    buildsystem: cmake-ninja
    builddir: true
    config-opts:
      - -DCMAKE_BUILD_TYPE=Release
      - -DCMAKE_INSTALL_LIBDIR=lib
      # Static, because a library of one precision refers to routines of the others that LINPACK never calls.
      - -DBUILD_SHARED_LIBS=OFF
      - -DBUILD_STATIC_LIBS=ON
      - -DBUILD_TESTING=OFF
      # LINPACK needs real double precision only, which is a quarter of the library.
      - -DBUILD_DOUBLE=ON
      - -DC_LAPACK=ON
      - -DNOFORTRAN=1
      - -DBUILD_WITHOUT_CBLAS=ON
      - -DBUILD_LAPACK_DEPRECATED=OFF
      - -DDYNAMIC_ARCH=ON
      # The default is the build machine's core count.
      - -DNUM_THREADS=256
    # The oldest CPU, for the code that all kernels share.
    build-options:
      arch:
        x86_64:
          config-opts: [-DTARGET=GENERIC]
        aarch64:
          config-opts: [-DTARGET=ARMV8]
    post-install:
      - install -D -m 644 -t /app/share/licenses/$FLATPAK_ID/openblas ../LICENSE
    sources:
      - type: archive
        url: https://github.com/OpenMathLib/OpenBLAS/releases/download/v0.3.34/OpenBLAS-0.3.34.tar.gz
        sha256: cd7e129868320cc2d033afa920e31202dfe0b8066a5b66661900ccc0f197dfed
  - name: boost-math
    buildsystem: simple
    build-commands:
      - mkdir -p /app/include
      - cp -r include/boost /app/include
      - install -D -m 644 -t /app/share/licenses/$FLATPAK_ID/boost-math LICENSE
    sources:
      - type: git
        url: https://github.com/boostorg/math.git
        tag: boost-1.86.0
        commit: 4c2cdc2cf67060db2053a5db10da344cf7d42681
  - name: libcsv
    buildsystem: simple
    build-commands:
      - cc $CFLAGS -fPIC -c libcsv.c
      - ar rcs libcsv.a libcsv.o
      - install -D -m 644 -t /app/lib libcsv.a
      - install -D -m 644 -t /app/include csv.h
      - install -D -m 644 -t /app/share/licenses/$FLATPAK_ID/libcsv COPYING
    sources:
      - type: git
        url: https://github.com/rgamble/libcsv.git
        commit: b1d5212831842ee5869d99bc208a21837e4037d5
  - name: simdjson
    buildsystem: cmake-ninja
    config-opts: [-DCMAKE_BUILD_TYPE=Release, -DCMAKE_INSTALL_LIBDIR=lib, -DSIMDJSON_DEVELOPER_MODE=OFF]
    post-install:
      - install -D -m 644 -t /app/share/licenses/$FLATPAK_ID/simdjson LICENSE
    sources:
      - type: archive
        url: https://github.com/simdjson/simdjson/archive/refs/tags/v3.10.1.tar.gz
        sha256: 1e8f881cb2c0f626c56cd3665832f1e97b9d4ffc648ad9e1067c134862bba060
  - name: uchardet
    buildsystem: cmake-ninja
    config-opts:
      - -DCMAKE_BUILD_TYPE=Release
      - -DCMAKE_INSTALL_LIBDIR=lib
      - -DCMAKE_POLICY_VERSION_MINIMUM=3.5
      - -DBUILD_BINARY=OFF
    post-install:
      - install -D -m 644 -t /app/share/licenses/$FLATPAK_ID/uchardet COPYING
    sources:
      - type: archive
        url: https://www.freedesktop.org/software/uchardet/releases/uchardet-0.0.8.tar.xz
        sha256: e97a60cfc00a1c147a674b097bb1422abd9fa78a2d9ce3f3fdcc2e78a34ac5f0
  - name: mitibench
    buildsystem: cmake-ninja
    builddir: true
    config-opts:
      - -DBUILD_TESTING=OFF
    cleanup: [mitibench-boot, /lib/systemd, /share/polkit-1, /share/mitibench/ansible]
    sources:
      - type: dir
        path: ..
        skip: [build, .git, .flatpak-builder]
