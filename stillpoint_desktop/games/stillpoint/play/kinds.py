"""The kinds of event. They are stored in the log, and a party acts on some of them."""

from stillpoint_desktop.rules.events import GM_PROMPT

CHECK = "check"
SAVE = "save"
ATTACK = "attack"
DAMAGE = "damage"
HUSH_STIRS = "hush_stirs"  # one for each kept 20 of a player character, and never a foe's
PLUCK = "pluck"  # one for each try, whatever came of it
NEW_SCENE = "new_scene"
OUT_OF_TICK = "out_of_tick"
HELP = "help"
TRACKER = "tracker"
CONDITION = "condition"
TICKWARDEN = GM_PROMPT
MAGIC = "magic"
BACKLASH = "backlash"
REST = "rest"
WATCH = "watch"
GEAR = "gear"
LEVEL = "level"
