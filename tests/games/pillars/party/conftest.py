from tests.games.table.seated import seat

__all__ = ["seat"]
