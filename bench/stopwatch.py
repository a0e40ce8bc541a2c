"""Runs a command, and prints its seconds, its CPU seconds and the peak bytes of each of its processes as JSON.

    python stopwatch.py CORES COMMAND...

It is a process of its own because a child's peak memory starts from its parent's, and the benchmark's is large.
"""

import json
import os
import sys
import threading
import time
from contextlib import suppress
from pathlib import Path


def _watch_workers(pid: int, peaks: dict[str, int]) -> None:
    while True:
        time.sleep(0.05)
        with suppress(OSError):
            for children in Path(f"/proc/{pid}/task").glob("*/children"):
                for child in children.read_text().split():
                    for line in Path(f"/proc/{child}/status").read_text().splitlines():
                        if line.startswith("VmHWM:"):
                            peaks[child] = int(line.split()[1]) * 1024


def main(cores: int, command: list[str]) -> int:
    if cores:
        os.sched_setaffinity(0, sorted(os.sched_getaffinity(0))[:cores])
    workers: dict[str, int] = {}
    start = time.perf_counter()
    pid = os.posix_spawn(command[0], command, os.environ, file_actions=[(os.POSIX_SPAWN_DUP2, 2, 1)])
    threading.Thread(target=_watch_workers, args=(pid, workers), daemon=True).start()
    _, status, used = os.wait4(pid, 0)
    seconds = time.perf_counter() - start
    peak = used.ru_maxrss * (1 if sys.platform == "darwin" else 1024)
    print(json.dumps([seconds, used.ru_utime + used.ru_stime, [peak, *workers.values()]]))
    return os.waitstatus_to_exitcode(status)


if __name__ == "__main__":
    sys.exit(main(int(sys.argv[1]), sys.argv[2:]))
