"""Benchmarks. Each starts servers of its own, on loopback, in a folder that it throws away."""
