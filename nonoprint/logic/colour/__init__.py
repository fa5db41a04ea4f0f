"""The parts of line logic that differ in colour. Callers reach them through `logic` itself."""
