"""One job for each use: a typed request in; files as bytes, warnings and a summary out.

A job writes nothing and prints nothing, so the command line, the library and a web page all call
the same one. `Result.write` passes its files through the gate.
"""
