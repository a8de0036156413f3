#pragma once

namespace earmark::test {

constexpr bool WatchesMemory = __has_feature(address_sanitizer);
constexpr bool WatchesThreads = __has_feature(thread_sanitizer);

/// A sanitizer reserves terabytes of address space and holds on to freed memory, so no test of
/// memory means anything under one.
constexpr bool IsSanitized = WatchesMemory || WatchesThreads;

} // namespace earmark::test
