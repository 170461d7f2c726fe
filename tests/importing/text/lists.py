"""One invented army in each layout: a captain at 70, a squad of six at 120 and a Rhino at 60."""

from beachhead.importing.reading import army_from_bytes

SHAPE = [(70, 1), (120, 6), (60, 1)]
_BLOCK = """++++++++
+ FACTION KEYWORD: Gulls
+ TOTAL ARMY POINTS: 250pts
+ ENHANCEMENT: Pearl (on Char1)
& Fin
++++++++
"""
LAYOUTS = {
    "app": """Dune Patrol (250 points)

Gulls
Strike Force (2,000 Points)

CHARACTERS

Dune Captain (70 points)
  • Warlord
  • 1x Sabre
    2x Spotter drone
    1x Flare pistol

OTHER DATASHEETS

Dune Stalkers (120 points)
  • 1x Long-beak
    • 1x Sabre
      1x Flare pistol
  • 5x Dune Stalker
    • 5x Carbine
      5x Knife

Rhino (60 points)
  • 2x Storm bolter

Exported with App Version: v1.0.0 (1), Data Version: v100""",
    "app in French": """Dune Patrol (250 points)

Gulls
Force de Frappe (2 000 points)
Vague (3 Points de Détachement)

PERSONNAGES

Dune Captain (70 points)
  • Seigneur de Guerre

AUTRES FICHES TECHNIQUES

Dune Stalkers (120 points)
  • 6x Dune Stalker
     ◦ 6x Carbine

Rhino (60 points)""",
    "tournament": _BLOCK
    + """
Char1: 1x Dune Captain (70 pts): Warlord, Sabre
Enhancement: Pearl (+10 pts)
6x Dune Stalkers (120 pts)
• 1x Long-beak: Sabre
• 5x Dune Stalker
    4 with Carbine
    1 with Flamer
1x Rhino (60 pts): 2x Storm bolter""",
    "markdown": """Gulls - Dune Patrol - [2000 pts]

# ++ Army Roster ++ [250 pts]
## Configuration
Detachment [2 Detachment Points]: Surf
Show/Hide Options

## Character [70 pts]
Dune Captain [70 pts]: Sabre, Pearl [10 pts]

## Prowlers [180 pts]
Dune Stalkers [120 pts]:
• 1x Long-beak: Sabre
• 5x Dune Stalker [100 pts]: Carbine
Rhino [60 pts]: 2x Storm bolter""",
    "BattleScribe": """++ Patrol 0CP (Gulls) [12 PL, 3CP, 250pts] ++

+ Configuration +

Battle Size [3CP]: 1. Skirmish (0-50 Total PL / 0-500 Points)

+ HQ [4 PL, 70pts] +

Dune Captain [4 PL, -1CP, 70pts]: Sabre
. Categories: HQ, Infantry

+ Troops +

Dune Stalkers [5 PL, 120pts]
. Stalker Sergeant: Sabre
. Loadout
. . 5x Dune Stalker: 5x Carbine

Rhino [3 PL, 60pts]

++ Total: [12 PL, 3CP, 250pts] ++""",
    "War Organ": """Dune Patrol [250 points]
Gulls
Battle Size: Strike Force (2000 point limit)

The boss

  Dune Captain (70 points)
\t• Sabre and Pearl [+10 points]

  Dune Stalkers (120 points)
\t• 1 Long-beak with Sabre
\t• 5 Dune Stalkers with Carbine and Knife

  Rhino (60 points)
\t• 2 Storm bolters, Armoured tracks and Dozer blade""",
    "ListForge": """Dune Patrol - Gulls - Surf (250 Points)

Character:
Dune Captain (70 pts)
  • E: Pearl

Infantry:
Dune Stalkers (120 pts)
  • Stalker Sergeant
    • Sabre
  • Banner
  • 5x Dune Stalker
    • 5x Carbine

Vehicle:
Rhino (60 pts)
  • 2 storm bolters
    • 2x Storm bolter""",
    "hand with roles": """HQ - Dune Captain, sabre - 70pts
Troops: 6 Dune Stalkers (flamer) 120 pts
-- Rhino - 60 pts""",
    "hand with sums": """Dune Captain 50
Power fist 20
70

Dune Stalkers x6 - 110
Flamer - 10
Total: 120

Rhino = 60

Total 250""",
    "hand with bullets": """**HQ**
* Dune Captain (70)
**Troops**
* Dune Stalkers (6) - 120
  * Flamer
* Rhino - 60""",
}
PAGE = """<html><head><meta charset="utf-8"><style>h4 {color: red}</style></head><body>
<h1>Dune Patrol (Dunes) [250pts]</h1><ul><li class="force"><h2>Patrol (Gulls) [250pts]</h2><ul>
<li class="category"><h3>Troops [250pts]</h3><ul>
<li class="rootselection"><h4>Dune Captain [4 PL, 70pts]</h4><p><span>Selections:</span> Sabre</p><br></li>
<li class="rootselection"><h4>Dune Stalkers [120pts]</h4><ul><li><h4>6x Dune Stalker [120pts]</h4></li></ul>
<table><tr><td>Carbine (5 pts)</td></tr></table></li>
<li class="rootselection"><h4>Skiff &amp; crew [60pts]</h4>
<p>Categories: Vehicle, Fly</p></li></ul></li></ul></li></ul>"""


def read(text, **options):
    return army_from_bytes(text.encode(), "list.txt", **options)


def shape(army):
    return [(unit.points, len(unit.models)) for unit in army.units]
