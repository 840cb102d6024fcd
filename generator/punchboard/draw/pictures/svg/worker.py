"""Run as a program: for each request on stdin, resvg's PNG on stdout, after its length. It ends at any failure."""

import marshal
import signal
import sys

LENGTH_BYTES = 8


def main() -> None:
    requests, answers = sys.stdin.buffer, sys.stdout.buffer
    sys.path[:] = marshal.load(requests)
    import resvg_py

    while requests.peek(1):  # type: ignore[union-attr]
        seconds, memory, options = marshal.load(requests)
        _limit(seconds, memory)
        png = resvg_py.svg_to_bytes(**options)
        _limit(0, memory)
        answers.write(len(png).to_bytes(LENGTH_BYTES) + png)
        answers.flush()


def _limit(seconds: int, memory: int) -> None:
    if sys.platform != "win32":
        signal.alarm(2 * seconds)  # in case the process that would stop this one has been killed
    if sys.platform == "linux":  # other systems lack these limits, or do not enforce them
        import resource

        resource.setrlimit(resource.RLIMIT_CORE, (0, 0))
        allowed, _ = resource.getrlimit(resource.RLIMIT_AS)
        if allowed == resource.RLIM_INFINITY or allowed > memory:
            resource.setrlimit(resource.RLIMIT_AS, (memory, memory))


if __name__ == "__main__":
    main()
