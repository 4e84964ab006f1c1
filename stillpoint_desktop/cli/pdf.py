"""stillpoint pdf"""

from argparse import Namespace
from pathlib import Path

from stillpoint_desktop.cli import console
from stillpoint_desktop.cli.arguments import Parser, UsageError
from stillpoint_desktop.cli.characters import read_character
from stillpoint_desktop.cli.targets import writable_target
from stillpoint_desktop.exchange.pdf.export import PdfOptions, export_blank, export_characters
from stillpoint_desktop.exchange.pdf.paper import PAGE_POINTS, local_paper
from stillpoint_desktop.library.files import write_atomically


def configure(parser: Parser) -> None:
    parser.add_argument("files", nargs="*", type=Path, metavar="FILE", help="a .spchar file")
    parser.add_argument("--blank", metavar="GAME", help="an empty sheet, in place of files")
    parser.add_argument(
        "-o", "--output", type=Path, required=True, metavar="OUT.pdf", help="the file to write"
    )
    parser.add_argument(
        "--paper", type=str.lower, choices=PAGE_POINTS, help="by default, the size of your region"
    )
    parser.add_argument("--flat", action="store_true", help="no form fields, for printing")
    parser.add_argument("--secrets", action="store_true", help="include your Quickening")


def run(arguments: Namespace) -> None:
    if bool(arguments.files) == (arguments.blank is not None):
        raise UsageError("Give either character files or --blank GAME.")
    target = writable_target(arguments.output, replaces_pdf=True)
    options = PdfOptions(arguments.paper or local_paper(), arguments.flat, arguments.secrets)
    if arguments.files:
        export = export_characters([read_character(path) for path in arguments.files], options)
    else:
        export = export_blank(arguments.blank, options)
    write_atomically(target, export.data)
    for warning in export.warnings:
        console.complain(warning)
    console.say(f"Wrote {arguments.output}")
