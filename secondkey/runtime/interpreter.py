"""Python's settings for a process that answers many short requests in threads."""

import ctypes
import gc
import platform
import sys

_M_MMAP_THRESHOLD = -3


def tune() -> None:
    """Call it once everything is loaded."""
    gc.freeze()  # Or each full collection would go through every loaded module, for a tenth of a second.
    # A call gives up the interpreter's lock about a hundred times, and waits this long for each beside a busy thread.
    sys.setswitchinterval(0.001)
    if platform.libc_ver()[0] == "glibc":
        # Large blocks go back to the system when they are freed. By default each thread's heap keeps them.
        ctypes.CDLL(None).mallopt(_M_MMAP_THRESHOLD, 256 * 1024)
