"""A stand-in for Discord on loopback, for running the real `snowflick run` process in tests and benchmarks.

It enforces what SimCord does not: the three-second deadline, a single acknowledgement, token expiry, nonces and
rate limits. It can add delay and faults, and with STANDIN_OPENAPI set it checks requests against that file.
"""
