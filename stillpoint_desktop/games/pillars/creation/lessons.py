"""What a survived year teaches: entry skills, a craft, and the yearly table."""

from dataclasses import dataclass, field

from stillpoint_desktop.base.wording import signed
from stillpoint_desktop.games.pillars.character import PillarsCharacter, ScoreGrant, Skill, named
from stillpoint_desktop.games.pillars.creation.asking import ask_row, hops
from stillpoint_desktop.games.pillars.creation.keys import craft_key, service_key
from stillpoint_desktop.games.pillars.creation.outlook import entry_skills
from stillpoint_desktop.games.pillars.schema import PillarsRules
from stillpoint_desktop.games.pillars.schema.career import Cell, CraftRow, Track
from stillpoint_desktop.games.pillars.skills import (
    WEAPON_USES,
    add_skill,
    listed_skill,
    points_in,
    skill_named,
    skill_titles,
)
from stillpoint_desktop.games.pillars.spells import new_spell, put_spell
from stillpoint_desktop.rules.asker import Asker, option_for
from stillpoint_desktop.rules.questions import (
    ChoiceQuestion,
    Fact,
    Option,
    RollQuestion,
    TextQuestion,
)

SAVE_THE_POINT = "(save)"


@dataclass
class Lessons:
    """One year's teaching, gathered in `character` and put into words in `gains`."""

    character: PillarsCharacter
    rules: PillarsRules
    ask: Asker
    track: Track
    year: int
    gains: list[str] = field(default_factory=list)

    def enter_track(self) -> None:
        track = self.track
        if track.needs_rank and not self.character.rank:
            self._raise_rank("Commission")
        for key in entry_skills(self.character, self.rules, track):
            for use in WEAPON_USES if self.rules.skills[key].is_weapon else ("",):
                self._learn(listed_skill(self.rules, key, use))
        if track.entry_weapon:
            self._learn_named_weapon()
        if track.craft_table and not self.character.craft:
            self._take_up_craft()
        if track.entry_random:
            self._follow("entry", *self._roll_random("entry"))

    def take_yearly_lesson(self) -> None:
        table, is_mage = self.track.table, bool(self.character.schools)
        options = [self._lesson_option(cell) for cell in table.in_order]
        if is_mage:
            label, source = "A point for spells", self.rules.learning.source_of("text")
            options.insert(0, Option(id=SAVE_THE_POINT, label=label, source=source))
        question = ChoiceQuestion(
            key=self._key("lesson"),
            label=table.name,
            hint=table.text,
            source=table.source,
            dice=table.dice,
            options=tuple(options),
            suggest=(lambda _rng: SAVE_THE_POINT) if is_mage else None,
        )
        choice = self.ask.choose(question)
        if choice == SAVE_THE_POINT:
            self.character = self.character.but(unspent_points=self.character.unspent_points + 1)
            self.gains.append("A point saved")
        else:
            self.ask.outcome(table.rows[choice].name)
            self._follow("lesson", self.track, table.rows[choice])

    def _lesson_option(self, cell: Cell) -> Option:
        """A row whose name is not its skills says what it gives."""
        taught = " + ".join(self.rules.skills[key].name for key in cell.skills)
        facts = [Fact("Gives", taught)] if taught not in ("", cell.name) else []
        return option_for(cell, facts, "" if cell.skills else "Dice only")

    def _key(self, part: str) -> str:
        return service_key(self.year, self.track.id, part)

    def _follow(self, origin: str, column: Track, cell: Cell) -> None:
        """Take a result, and any that it leads to."""
        for hop in hops(column.table.name):
            part = f"{origin}.{hop}"
            self._take(part, column, cell)
            if cell.roll_on:
                column = self.rules.tracks[cell.roll_on]
                cell = self.ask.roll_on(self._key(f"{part}.{column.id}.row"), column.table)
            elif cell.special == "random":
                column, cell = self._roll_random(part)
            else:
                return

    def _roll_random(self, part: str) -> tuple[Track, Cell]:
        label = "Random result: which table"
        row = self.ask.roll_on(self._key(f"{part}.column"), self.rules.track_die, label)
        column, career = self.rules.tracks[row.track], self.rules.career
        question = RollQuestion(
            key=self._key(f"{part}.row"),
            label=f"Random result: {column.table.name}",
            dice=career.random_row_dice,
            source=career.source_of("random_row_dice"),
        )
        cell = column.table.row_for(self.ask.roll(question).total)
        self.ask.outcome(cell.name)
        return column, cell

    def _take(self, part: str, column: Track, cell: Cell) -> None:
        for key in cell.skills:
            self._learn_one_use(part, listed_skill(self.rules, key))
        if cell.score and cell.change:
            grant = ScoreGrant(
                score=cell.score,
                amount=cell.change,
                reason=f"{self.track.name}, age {self.character.age}",
                source=cell.source_of("change"),
                entry=f"tracks.{column.id}.table",
            )
            self.character = self.character.but(score_grants=(*self.character.score_grants, grant))
            self.gains.append(f"{self.rules.scores[cell.score].name} {signed(cell.change)}")
        if cell.special == "promotion":
            self._raise_rank("Promotion")
        if cell.special == "talent":
            self._learn_one_use(part, self._name_talent(part, column))

    def _learn(self, skill: Skill) -> None:
        self.character = add_skill(self.character, skill)
        self.gains.append(skill.title)

    def _learn_one_use(self, part: str, skill: Skill) -> None:
        """A single point, which for a weapon goes to hit or to parry."""
        if skill.entry and self.rules.skills[skill.entry].is_weapon and not skill.use:
            uses = {str(use): skill.but(use=use) for use in WEAPON_USES}
            question = ChoiceQuestion(
                key=self._key(f"{part}.{skill.entry}.use"),
                label=f"{skill.name}: hit or parry",
                source="ruling",
                options=tuple(Option(id=use, label=each.title) for use, each in uses.items()),
                default=min(uses, key=lambda use: points_in(self.character, uses[use])),
            )
            skill = uses[self.ask.choose(question)]
        self._learn(skill)

    def _raise_rank(self, how: str) -> None:
        self.character = self.character.but(rank=self.character.rank + 1)
        self.gains.append(f"{how} (rank {self.character.rank})")

    def _name_talent(self, part: str, column: Track) -> Skill:
        titles = skill_titles(self.rules)
        taught = [self.rules.skills[key].name for c in column.table.in_order for key in c.skills]
        question = TextQuestion(
            key=self._key(f"{part}.talent"),
            label="Talent",
            hint="Name any skill, from the rules or of your own, to gain a point in.",
            source=column.table.source,
            completions=tuple(titles),
            suggest=lambda rng: rng.choice(taught or titles),
        )
        return skill_named(self.rules, self.ask.text(question))

    def _learn_named_weapon(self) -> None:
        skills = self.rules.skills
        usual = skills.get(self.rules.career.usual_weapon)
        question = TextQuestion(
            key=self._key("weapon"),
            label="Weapon",
            hint="Name any weapon. You gain a point in its hit skill and its parry skill.",
            source="ruling",
            completions=tuple(skill.name for skill in skills.values() if skill.is_weapon),
            default=usual.name if usual else "Weapon",
        )
        weapon = skill_named(self.rules, self.ask.text(question))
        for use in WEAPON_USES:
            self._learn(weapon.but(use=use))

    def _take_up_craft(self) -> None:
        table = self.track.craft_table
        for hop in hops(self.rules.crafts[table].name):
            key = craft_key(self.year, self.track.id, table, hop)
            row = ask_row(self.ask, key, self.rules.crafts[table], self._craft_facts)
            for skill in row.skills:
                self._learn_one_use(f"craft.{hop}", listed_skill(self.rules, skill))
            if row.teaches_magic:
                self._join_school()
            if not (table := row.sub_table):
                self.character = self.character.but(craft=row.name)
                return

    def _craft_facts(self, row: CraftRow) -> list[Fact]:
        gifts = [self.rules.skills[skill].name for skill in row.skills]
        if row.teaches_magic:
            gifts.append("School, spell")
        if row.sub_table:
            gifts.append("A speciality")
        return [Fact("Gives", ", ".join(gifts) or "Nothing")]

    def _join_school(self) -> None:
        group = ask_row(self.ask, self._key("school"), self.rules.school_groups)
        row = ask_row(self.ask, self._key(f"school.{group.id}.row"), group.table)
        school = named(self.rules.schools[row.school])
        first = [spell for spell in self.rules.spells_of(row.school) if spell.level == 1]
        useful = [spell.id for spell in first if spell.id != self.rules.push.spell]
        question = ChoiceQuestion(
            key=self._key(f"school.{row.school}.spell"),
            label="First spell",
            source="ruling",
            options=tuple(option_for(spell) for spell in first),
            suggest=lambda rng: rng.choice(useful or [first[0].id]),
        )
        spell = new_spell(self.rules.spells[self.ask.choose(question)], school)
        schools = dict.fromkeys((*self.character.schools, school))
        self.character = put_spell(self.character.but(schools=tuple(schools)), spell)
        self.gains.append(spell.title)
