"""What is on sale."""

from stillpoint_desktop.base.frozen import frozen
from stillpoint_desktop.base.names import sort_key
from stillpoint_desktop.games.stillpoint.schema import StillpointRules
from stillpoint_desktop.games.stillpoint.schema.gear import Gear


@frozen
class Ware:
    """`money` and `supply` are keys of trackers. A supply is counted, and not listed as an item."""

    gear: Gear
    money: str = "coin"
    supply: str = ""

    @property
    def id(self) -> str:
        return self.supply or self.gear.id


def wares(rules: StillpointRules) -> list[Ware]:
    def supply(key: str, name: str, price: str, money: str) -> Ware:
        cost, source = getattr(rules.market, price), rules.market.source_of(price)
        text = getattr(rules, key).text
        return Ware(Gear(name=name, text=text, slots=0, price=cost, source=source), money, key)

    return [
        supply("dropglasses", "Dropglass", "dropglass_ticks", "ticks"),
        supply("salt", "Dose of salt", "salt_coin", "coin"),
        *(Ware(gear) for gear in sorted(rules.gear.values(), key=lambda gear: sort_key(gear.name))),
    ]
