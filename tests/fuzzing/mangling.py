"""Seeded ways to spoil a sound input."""

import json

ODD_VALUES = [
    *(None, True, -1, 0, 7, 10**9, 10**30, 1.5),
    *("", "x", "d0", "9d9999", "\ud800", "<b>{0}%s", "a" * 32),
    *([], [[]], ["x"], {}, {"": {}}),
]
ODD_TEXTS = [
    *"0 9 999999999999 - − + , . / ( ) [ ] ! % x d kh r < = | # * \" ' ; : ０ ٣ ² é 🐉".split(),  # noqa: SIM905
    *(" ", "\t", "\n", "\r", "\0", "\ufeff", "\u202e"),
]


def mangled_bytes(data, rng):
    for _ in range(rng.randint(1, 3)):
        at = rng.randrange(len(data) + 1)
        new = rng.randbytes(rng.randrange(3))
        data = data[:at] + new + data[at + rng.choice((len(new), len(new), rng.randrange(40))) :]
    return data


def mangled_text(text, rng):
    for _ in range(rng.randint(1, 4)):
        at, start = rng.randrange(len(text) + 1), rng.randrange(len(text) + 1)
        new = rng.choice((rng.choice(ODD_TEXTS), text[start : start + rng.randrange(30)], ""))
        text = text[:at] + new + text[at + rng.choice((0, 0, 1, 2, 8)) :]
    return text


def mangled_tree(raw, rng):
    """One value is dropped, doubled or replaced, in place."""
    holder = raw
    while True:
        key = rng.choice(list(holder) if isinstance(holder, dict) else range(len(holder)))
        if not (isinstance(holder[key], dict | list) and holder[key] and rng.random() < 0.85):
            break
        holder = holder[key]
    way = rng.random()
    if way < 0.2:
        del holder[key]
    elif way < 0.3 and isinstance(holder, list):
        holder.append(holder[key])
    elif way < 0.4 and isinstance(holder[key], str):
        holder[key] = mangled_text(holder[key], rng)
    else:
        holder[key] = rng.choice(ODD_VALUES)
    return raw


def mangled_json(data, rng):
    if rng.random() < 0.2:
        return mangled_bytes(data, rng)
    return json.dumps(mangled_tree(json.loads(data), rng)).encode()
