"""What every test needs of its process."""

import signal

# A background job starts with SIGINT ignored, and the tests of Ctrl-C would wait for ever.
signal.signal(signal.SIGINT, signal.default_int_handler)
