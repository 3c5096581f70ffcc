"""A job object, which on Windows does the work of a process group and a resource limit."""

import ctypes
import sys
from ctypes import c_int64, c_size_t, c_uint32, c_uint64, c_void_p

_EXTENDED_LIMIT_INFORMATION = 9
_LIMIT_PROCESS_MEMORY = 0x100
_KILL_ON_JOB_CLOSE = 0x2000


class _BasicLimits(ctypes.Structure):
    """JOBOBJECT_BASIC_LIMIT_INFORMATION"""

    _fields_ = (
        ("user_time_limits", c_int64 * 2),
        ("flags", c_uint32),
        ("working_set_sizes", c_size_t * 2),
        ("active_process_limit", c_uint32),
        ("affinity", c_size_t),
        ("priority_and_scheduling_class", c_uint32 * 2),
    )


class _Limits(ctypes.Structure):
    """JOBOBJECT_EXTENDED_LIMIT_INFORMATION"""

    _fields_ = (
        ("basic", _BasicLimits),
        ("io_counters", c_uint64 * 6),
        ("process_memory", c_size_t),
        ("job_memory", c_size_t),
        ("peak_memory", c_size_t * 2),
    )


if sys.platform == "win32":

    def enter_job(max_memory: int) -> None:
        """Limit this process's memory, and have its children end with it."""
        kernel = ctypes.WinDLL("kernel32")
        kernel.CreateJobObjectW.restype = kernel.GetCurrentProcess.restype = c_void_p
        # The only handle, so the job closes when this process ends, however it ends.
        job = c_void_p(kernel.CreateJobObjectW(None, None))
        basic = _BasicLimits(flags=_LIMIT_PROCESS_MEMORY | _KILL_ON_JOB_CLOSE)
        limits = _Limits(basic=basic, process_memory=max_memory)
        kernel.SetInformationJobObject(
            job, _EXTENDED_LIMIT_INFORMATION, ctypes.byref(limits), ctypes.sizeof(limits)
        )
        kernel.AssignProcessToJobObject(job, c_void_p(kernel.GetCurrentProcess()))
