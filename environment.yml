name: earmark
channels:
  - conda-forge
  - nodefaults
dependencies:
  # Before 6.10.2, Qt silently sends a POST again when a connection drops.
  - qt6-main=6.11
  - qt6-multimedia=6.11
  - ffmpeg=8.*=lgpl*
  - onnxruntime-cpp=1.24.*=*cpu*
  - libprotobuf
  - libsqlite
  - libpq
  - libsecret
  - libgl-devel
  - gxx_linux-64=15
  - cmake=4
  - ninja
  - pkg-config
  - ccache
  - mold
  - clang-tools=22.1
  - clangxx=22.1
  - python=3.13
  - ruff=0.*
  - mypy=1.*
