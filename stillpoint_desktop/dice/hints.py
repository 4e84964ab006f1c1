"""What to type in place of a form that is refused."""

import re

_ADVANTAGE = "advantage can mean high or low. Type 2d20kh to keep the higher die, or 2d20kl"
_KEEPING = "to keep or drop dice, type 4d6kh3 or 4d6dl1"
_REROLLING = "to reroll, type 2d6r1, or 2d6ro1 for only once"
_EXPLODING = "to explode a die, type 1d6!"
_TARGET = "a target needs its direction, as in d20>=15 or 3d6<=12"

# Each is tried where the reading stopped.
_FORMS = {
    r"r[or]?\s*[<>](?!=)": "rollers disagree on whether that includes the number. "
    "Type r<=2 or r>=5, with the last face to reroll",
    r"(?:r[or]?\s*[0-9<>=≤≥]|!)": "rerolls and ! go straight after the die, as in 4d6r1kh3",
    r"r[or]?(?![a-z])": _REROLLING,
    r"e[0-9]*(?![a-z])": _EXPLODING,
    r"(?:cs|cf|[tf][0-9])": "counting successes is not supported. A target is for the total",
    r"[0-9]+\s*times": "to repeat a roll, type 6x3d6",
    r"[.,][0-9]": "only whole numbers can be used. For one and a half times, type 2d6*3/2",
    r"[0-9]*\s*df(?![a-z])": "for Fate dice such as 4dF, type 4d3-8",
}

# As a label, these words would be logged and not obeyed.
_RULE_WORDS = {
    r"(?:dis)?adv(?:antage)?|dis": _ADVANTAGE,
    r"drop(?:ping)?|keep(?:ing)?|highest|lowest|best|worst|[kd][hl]": _KEEPING,
    r"re-?roll(?:s|ing)?|r[or]?": _REROLLING,
    r"explod\w+|e": _EXPLODING,
    r"vs|versus|dc|tn|under|over": _TARGET,
    r"plus|minus|times|half|halved?|doubled?": "for sums, type +, -, * or /",
    r"twice|thrice": "to repeat a roll, type 2x3d6",
}


def hint_for_form(rest: str) -> str:
    return next((hint for form, hint in _FORMS.items() if re.match(form, rest)), "")


def hint_for_label(label: str) -> str:
    for words, hint in _RULE_WORDS.items():
        if found := re.search(rf"(?<![\w'’-])(?:{words})(?![\w'’-])", label):
            return f"{hint}. If “{found[0]}” is only a label, put # before the label"
    return ""
