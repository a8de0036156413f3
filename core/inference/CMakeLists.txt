find_package(onnxruntime 1.24 CONFIG REQUIRED)
find_package(protobuf CONFIG REQUIRED)

earmark_library(inference
    SOURCES decoder.cpp encoder.cpp kernels.cpp layers.cpp linear.cpp memory.cpp minilm.cpp
            operator.cpp vocabulary.cpp weights.cpp wordpieces.cpp
    PUBLIC earmark::model
    PRIVATE onnxruntime::onnxruntime protobuf::libprotobuf-lite)

# The compiler can turn these loops into vector code only if it may reorder their sums.
set_source_files_properties(kernels.cpp PROPERTIES
    COMPILE_OPTIONS "-O3;-ffast-math;-U_GLIBCXX_ASSERTIONS" SKIP_PRECOMPILE_HEADERS ON)
