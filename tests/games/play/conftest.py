from tests.app.conftest import open_library, workspace

__all__ = ["open_library", "workspace"]
