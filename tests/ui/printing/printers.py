"""Reading what was printed to a file."""

from contextlib import closing

import pypdfium2


def page_sizes(path):
    with closing(pypdfium2.PdfDocument(path)) as document:
        return [tuple(map(round, page.get_size())) for page in document]
