"""The parts of bench_review."""
