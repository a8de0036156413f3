# Only the preset "thread" links this. The others compile it, so that it is linted and cannot rot.
add_library(qt_handovers STATIC handovers.cpp)
set_target_properties(qt_handovers PROPERTIES
    LINK_LIBRARIES Qt6::Core INTERFACE_LINK_LIBRARIES Qt6::Core)
target_compile_options(qt_handovers PRIVATE -fno-sanitize=all)
target_link_options(qt_handovers INTERFACE -fno-sanitize-link-c++-runtime
    LINKER:--wrap=__tsan_memcpy,--wrap=__tsan_memmove,--wrap=__tsan_memset,-u,__wrap___tsan_memcpy)

earmark_executable(faults SOURCES faults.cpp PRIVATE Qt6::Concurrent)
earmark_tests(sanitizers SOURCES tst_launch.cpp)
add_dependencies(sanitizers_tests faults)
