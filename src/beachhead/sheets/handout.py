"""A scenario with no armies, to give out before the lists are written."""

from dataclasses import replace

from beachhead.army import Role
from beachhead.army.wording import one_line
from beachhead.battle.secrecy import as_known_to, with_own_missions
from beachhead.battle.values import Battle, new_battle
from beachhead.checks.rule_texts import topics
from beachhead.scenario.tape import tapes_of
from beachhead.scenario.values import Scenario
from beachhead.setup.values import Attacker, Defender
from beachhead.sheets.layout.kit import Kit
from beachhead.sheets.layout.masthead import Masthead
from beachhead.sheets.options import Pack, PackOptions
from beachhead.sheets.pack import FONT_LOCK, occasion, secret_mark, typeset_pack
from beachhead.sheets.sections.craft_cards import blank_craft_cards
from beachhead.sheets.sections.front_page import around_the_map, how_to_win, story_of
from beachhead.sheets.sections.handout_sides import briefings
from beachhead.sheets.sections.reference import quick_reference
from beachhead.sheets.sections.score_sheet import score_sheet
from beachhead.sheets.sections.setting_up import setting_up
from beachhead.sheets.sections.table_map import TableMap


def render_handout(source: Scenario | Battle, options: PackOptions) -> Pack:
    """Of a battle, it has the table, terrain, options and terms, and nothing of either side."""
    reader = options.copy.reader
    battle = as_known_to(source if isinstance(source, Battle) else new_battle(source), reader)
    battle = with_own_missions(replace(battle, attacker=Attacker(), defender=Defender()), reader)
    scenario, rules = battle.scenario, topics(battle, on_paper=True)
    title = one_line(battle.title) or scenario.label
    author = one_line(scenario.author)
    below = occasion(battle) or (author and f"A scenario by {author}")
    warnings: list[str] = []
    with FONT_LOCK:
        kit = Kit(options)
        head = Masthead(kit, title, _kicker(reader), below, "", "The scenario")
        above = [head, *story_of(kit, battle, warnings), briefings(kit, battle)]
        win = how_to_win(kit, battle, rules)
        # The terrain's distances are in the table on the next page, and would crowd the map.
        tapes = [tape for tape in tapes_of(battle.layout) if tape.key != "terrain"]
        story = around_the_map(kit, above, lambda room: TableMap(kit, battle, None, room, tapes=tapes), win)
        story += setting_up(kit, battle, rules, with_lists=False)
        story += (part for side in quick_reference(kit, rules, "The rules of play") for part in side)
        story += (*blank_craft_cards(kit, battle), *score_sheet(kit, battle))
        return typeset_pack(kit, story, f"{title}: handout", secret_mark(reader), warnings)


def _kicker(reader: Role | None) -> str:
    return f"Scenario handout · the {reader}'s copy" if reader else "Scenario handout"
