import json

from stillpoint_desktop.library.files import document_bytes, parse_document
from tests.library.making import FORMATS


def sample(name):
    return json.loads((FORMATS / "1" / name).read_bytes())


def reopened(raw):
    """Opened, saved and opened again."""
    return parse_document(document_bytes(parse_document(json.dumps(raw).encode())))
