"""tomli's compiled modules import one library outside their package, with a name for each build."""

from importlib.metadata import files

hiddenimports = [
    file.name.partition(".")[0] for file in files("tomli") or () if "__mypyc." in file.name
]
