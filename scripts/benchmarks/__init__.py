"""Times the built program, for docs/performance.md."""
