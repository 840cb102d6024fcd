"""`--help` lists the commands without importing them."""

from punchboard.cli.main import app


def test_each_command_is_listed_with_the_first_line_of_its_own_help():
    listed = {command.name: command.short_help for command in app.registered_commands}
    assert listed == {command.name: command.callback.__doc__.partition("\n")[0] for command in app.registered_commands}
