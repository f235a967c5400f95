"""Gathers the subcommands: `game`, and each search that a game brings."""

from argparse import ArgumentParser
from functools import partial

from fairway.games import known_games, resolve
from fairway.simulation import Search
from fairway_tools import outputs
from fairway_tools.tune import game_command, game_options


def main(argv: list[str]) -> int:
    def tune() -> int:
        args = _parser(argv).parse_args(argv)
        return int(args.run(args))

    return outputs.run_plainly(tune)


def _parser(argv: list[str]) -> ArgumentParser:
    parser = ArgumentParser(prog="fairway tune", description="Find a game's numbers by playing it.")
    commands = parser.add_subparsers(dest="name", required=True, metavar="WHAT")
    game = commands.add_parser("game", help=game_command.SUMMARY, description=game_command.SUMMARY)
    game.set_defaults(run=game_command.run)
    game_options.add_arguments(game)
    if argv[:1] == ["game"]:
        return parser
    searches = {name: home for each in known_games() for name, home in each.searches.items()}
    for name in argv[:1] if argv and argv[0] in searches else searches:
        from fairway_tools.tune import search_command  # scipy takes a second to import

        search: Search = resolve(searches[name])
        command = commands.add_parser(name, help=search.summary, description=search.summary)
        command.set_defaults(run=partial(search_command.run, search))
        search_command.add_arguments(command, search)
    return parser
