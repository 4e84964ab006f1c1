"""A character in the shape that the web generator exports."""

HESTER = """\
# Hester Quill

**Age:** 43

## Attributes

| Attr | Base | Adjusted | Modifier |
|------|------|----------|----------|
| STR | 16 | 15 (-1) | +2 |
| DEX | 12 | 12 | 0 |
| INT | 14 | 14 | +1 |
| WIS | 7 | 7 | -1 |
| CON | 12 | 12 | 0 |
| CHR | 10 | 10 | +1 |

### Derived Stats

- **Fatigue Points:** 40 (rolled 3)
- **Body Points:** 30 (rolled 3)

## Biographical

- **Height:** 5'8"
- **Weight:** 245

## Background

- **Social Class:** Merchant
- **Sub-Class:** Wholesale
- **Location:** Village
- **Wealth:** Wealth: Merchant (163 coin) (Rolled: 80)
- **Wealth Level:** Merchant

## Skills

**Free Skill Points:** 2
**Total XP:** 2000

| Skill | Level | Points | Acquired |
|-------|-------|--------|----------|
| Beekeeping | IV | +2 | Automatic |
| Stealth | I | - | Automatic |

## Movement & Encumbrance

**Base MA:** 10

## Equipment & Encumbrance

### Weapons

| Name | Description | Hit | Crit | Dmg | Wt | Value | Notes |
|------|-------------|-----|------|-----|----|----- |-------|
| Billhook | Notched | +1 | | 1d6+1 | 2.5 | 4 gp | |

### Armour

| Name | Description | Absorb | Wt | Value | Notes |
|------|-------------|--------|----|----- |-------|
| Quilted coat | | 2 | heavy | | |

### Miscellaneous

| Name | Description | Attr Mod | Wt | Value |
|------|-------------|----------|----|----- |
| | | | | |

## Prior Experience

**Starting Age:** 16
**Track:** Drover

### Year-by-Year History

**Year 1 (Age 17):**
- Survival: Rolled 11 - Survived
- Skills: Stealth, Beekeeping

**Year 2 (Age 18):**
- Survival: Rolled - - Survived

## Notes

Afraid of geese.

## Skills
- **Weight:** of the world

---
*Exported from Pillars Character Editor*
"""
