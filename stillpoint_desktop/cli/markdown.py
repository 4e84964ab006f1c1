"""stillpoint markdown"""

from argparse import Namespace
from pathlib import Path

from stillpoint_desktop.cli import console
from stillpoint_desktop.cli.arguments import Parser
from stillpoint_desktop.cli.characters import read_character
from stillpoint_desktop.exchange.markdown.export import as_markdown


def configure(parser: Parser) -> None:
    parser.add_argument("file", type=Path, metavar="FILE", help="a .spchar file")
    parser.add_argument("--secrets", action="store_true", help="include your Quickening")


def run(arguments: Namespace) -> None:
    markdown = as_markdown(read_character(arguments.file), secrets=arguments.secrets)
    console.say(markdown.removesuffix("\n"))
