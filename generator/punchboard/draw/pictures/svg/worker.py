"""Run as a program: resvg's options on stdin, a PNG on stdout."""

import marshal
import sys


def main() -> None:
    sys.path[:], memory, options = marshal.loads(sys.stdin.buffer.read())
    import resvg_py

    if sys.platform == "linux":  # other systems lack this limit, or do not enforce it
        import resource

        resource.setrlimit(resource.RLIMIT_CORE, (0, 0))
        allowed, _ = resource.getrlimit(resource.RLIMIT_AS)
        if allowed == resource.RLIM_INFINITY or allowed > memory:
            resource.setrlimit(resource.RLIMIT_AS, (memory, memory))
    sys.stdout.buffer.write(resvg_py.svg_to_bytes(**options))


if __name__ == "__main__":
    main()
