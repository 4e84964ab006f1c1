"""stillpoint rules check"""

from pathlib import Path

from stillpoint_desktop.base.errors import UserError
from stillpoint_desktop.base.wording import counted
from stillpoint_desktop.cli import console
from stillpoint_desktop.library.house_rules.places import lay_out
from stillpoint_desktop.library.house_rules.toml_files import read_rule_file


def check(path: Path) -> None:
    """Refuses with a line for each fault."""
    file = read_rule_file(path)
    if faults := file.faults():
        raise UserError("\n".join(faults))
    topics = lay_out(file.game, file.rule_set).children.values()
    changed = [topic.title for topic in topics if topic.is_changed]
    effects = [] if file.rule_set.extras else ["switches the extras off"]
    if changed:
        effects.append(f"changes {counted(len(changed), 'topic')}: {', '.join(changed)}")
    console.say(
        f"“{file.rule_set.name}” is a sound set of {file.game.title} house rules. "
        f"It {' and '.join(effects) or 'changes nothing'}."
    )
