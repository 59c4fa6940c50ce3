"""Benchmarks. Run each as a module from the checkout; docs/performance.md says how."""
