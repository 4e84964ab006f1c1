"""What the measured processes share. It imports next to nothing, so as not to slow them."""

import os
import sys


def report(name, value=0.0):
    print(f"{name}\t{value}", flush=True)


def megabytes():
    """The resident memory of this process."""
    if sys.platform == "linux":
        with open("/proc/self/statm") as statm:  # noqa: PTH123
            return int(statm.read().split()[1]) * os.sysconf("SC_PAGE_SIZE") / 1e6
    import resource

    return resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / 1e6  # the peak, in macOS's bytes


def run_app(once_started, before_showing=lambda window: None, files=()):
    """The real program, as the `stillpoint` command starts it, with its own order of imports."""
    from stillpoint_desktop.cli.main import main
    from stillpoint_desktop.ui import app

    def show(window):
        before_showing(window)
        window.started.connect(lambda: once_started(window))
        window.setVisible(True)

    def watch_window(platform):
        check_platform(platform)
        sys.modules["stillpoint_desktop.ui.shell.window"].MainWindow.show = show

    check_platform, app.check_platform = app.check_platform, watch_window
    sys.exit(main(files))
