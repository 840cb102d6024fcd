"""Where the `punchboard` command starts. It imports nothing until it can answer Ctrl+C."""

_INTERRUPTED = 130  # as shells report it


def main() -> None:
    try:
        from punchboard.cli.main import main as run

        run()
    except KeyboardInterrupt:
        raise SystemExit(_INTERRUPTED) from None


if __name__ == "__main__":
    main()
