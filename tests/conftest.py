import signal

# A shell ignores Ctrl-C for a job in the background, and so would every process that a test starts.
signal.signal(signal.SIGINT, signal.default_int_handler)
