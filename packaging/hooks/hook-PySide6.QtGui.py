"""Plugins are chosen here, before the analysis follows them to the libraries that they need."""

from PyInstaller.utils.hooks.qt import add_qt6_dependencies

from devtools.installers.contents import is_wanted_plugin

hiddenimports, offered, datas = add_qt6_dependencies(__file__)
binaries = [(source, place) for source, place in offered if is_wanted_plugin(source)]
