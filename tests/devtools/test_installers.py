import json
import re
import sys
from xml.etree import ElementTree

import pypdf
import pytest

from devtools.installers import contents, licences, linux, macos, project, windows
from devtools.installers.trial import Trial
from devtools.processes import SetupError
from stillpoint_desktop.library.kinds import KINDS

NSIS_SCRIPT = (project.PACKAGING / "windows/installer.nsi").read_text("utf-8")


@pytest.mark.parametrize(
    ("plugin", "is_wanted"),
    [
        ("platforms/libqxcb.so", True),
        ("platforms/libqwayland.so", True),
        ("platforms/libqwayland-generic.so", True),
        ("platforms/qwindows.dll", True),
        ("platforms/libqcocoa.dylib", True),
        ("platforms/libqvnc.so", False),
        ("imageformats/qpdf.dll", False),
        ("platforminputcontexts/libqtvirtualkeyboardplugin.so", False),
    ],
)
def test_only_plugins_that_the_app_uses_are_kept(plugin, is_wanted):
    assert contents.is_wanted_plugin(f"PySide6/plugins/{plugin}") == is_wanted


def test_a_build_without_its_print_plugin_is_noticed():
    assert "cupsprintersupport" in contents.missing_parts(["platforms/libqxcb.so"], "linux")
    assert "qxcb" not in contents.missing_parts(["platforms/libqxcb.so"], "linux")


def test_licences_follow_the_files_that_are_bundled():
    titles = [notice.title for notice in licences.notices_for([pypdf.__file__, json.__file__])]
    assert f"pypdf {pypdf.__version__}" in titles
    assert not [title for title in titles if title.startswith("reportlab")]


def test_a_library_of_unknown_origin_stops_the_build(tmp_path):
    with pytest.raises(SetupError, match=r"No licence is known for .*libstray"):
        licences.notices_for([str(tmp_path / "libstray.so")])


def test_every_system_registers_the_suffixes_that_the_app_writes():
    suffixes = {kind.suffix for kind in KINDS.values()}
    assert set(re.findall(r"\{ACTION\} (\S+)", NSIS_SCRIPT)) == suffixes
    files = linux.desktop_files()
    (kind,) = ElementTree.fromstring(files[f"usr/share/mime/packages/{project.NAME}.xml"])
    assert {glob.get("pattern")[1:] for glob in kind.findall("{*}glob")} == suffixes
    assert f"MimeType={kind.get('type')};" in files[linux.DESKTOP_ENTRY].decode()
    info = macos.bundle_info()
    (declared,), (opened,) = info["UTExportedTypeDeclarations"], info["CFBundleDocumentTypes"]
    endings = declared["UTTypeTagSpecification"]["public.filename-extension"]
    assert {f".{ending}" for ending in endings} == suffixes
    assert opened["LSItemContentTypes"] == [declared["UTTypeIdentifier"]]


@pytest.mark.parametrize("version", ["1.2", "1.2.0", "1.2rc1", "1.2.0.dev3"])
def test_windows_gets_four_numbers_for_any_version(version):
    assert windows.version_numbers(version) == (1, 2, 0, 0)


def test_the_windows_installer_deletes_only_what_it_put_there():
    assert re.findall(r'RMDir /r "(.*)"', NSIS_SCRIPT) == [r"$INSTDIR\_internal"]
    assert set(re.findall(r'(?:Delete|RMDir) "\$(\w+)', NSIS_SCRIPT)) == {"INSTDIR", "SMPROGRAMS"}


@pytest.mark.skipif(sys.platform == "win32", reason="the stand-in is a shell script")
def test_a_library_that_an_installer_touched_is_noticed(tmp_path):
    program = tmp_path / "app"
    program.write_text('#!/bin/sh\necho Wren > "$HOME/wren.spchar"\n')
    program.chmod(0o755)
    trial = Trial(tmp_path)
    trial.start_library(program)
    trial.check_library()
    (tmp_path / "home/wren.spchar").unlink()
    with pytest.raises(SetupError, match="changed or removed"):
        trial.check_library()


def test_the_manual_names_the_oldest_systems_that_the_installers_accept():
    manual = (project.ROOT / "docs/start.md").read_text("utf-8")
    assert project.OLDEST_WINDOWS in manual
    assert f"macOS {macos.bundle_info()['LSMinimumSystemVersion'].removesuffix('.0')} " in manual
