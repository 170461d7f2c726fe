"""Sending one side to the other player's computer, and taking theirs in."""

from beachhead.army import Role
from beachhead.army.wording import listed
from beachhead.battle.storage.side_file import SentSide, differences, put_side, save_side
from beachhead.battle.values import Battle
from beachhead.files.formats import SIDE_SUFFIX
from beachhead.gui import dialogs
from beachhead.gui.window.workspace import Workspace

_KEEP_HIDDEN = "Keep it hidden"


def send_side(page: Workspace, battle_name: str) -> None:
    document = page.document
    battle = document.battle
    roles = [role for role in Role if document.shows(role) and battle.side(role).army.units]
    if not roles:
        document.notice.emit("There is no army to send yet. Add one in the Armies step.")
        return
    names = [role.capitalize() for role in roles]
    side = dialogs.ask(page, "Send a side", "Which side is yours?", *names) if roles[1:] else names[0]
    if side is None:
        return
    role = Role(side.lower())
    scenario, attacks = battle.scenario, role is Role.ATTACKER
    secrets = {
        "craft": attacks and scenario.craft_waves,
        "deployment": scenario.zones_of(role),
        "waves": scenario.waves_of(role),
        "aim points": attacks and scenario.shots,
        "mission": scenario.missions_of(role),
        "strategy cards": scenario.card_by_id,
    }
    named = listed(name for name, its in secrets.items() if its) or "plan"
    text = f"The file holds the {role}'s army. Should it also hold the {named}?"
    answer = dialogs.ask(page, "Send a side", text, "Without secrets", "With secrets")
    suggestion = f"{battle_name} - {role}{SIDE_SUFFIX}"
    if answer and (path := dialogs.save_file(page, "Send a side", suggestion, dialogs.SIDES)):
        page.writing.run(
            f"Writing {path.name}…",
            lambda: save_side(battle, role, path, secrets=answer == "With secrets"),
            lambda _: document.notice.emit(
                f"Saved {path.name}. Your opponent opens it with File > Take In a Side."
            ),
        )


def take_side(page: Workspace, sent: SentSide, file_name: str) -> None:
    document = page.document
    if document.battle.side(sent.role).army.units:
        text = f"Replace this battle's {sent.role}, army and plan, with the one in {file_name}?"
        if not dialogs.ask(page, "Take in a side", text, "Replace"):
            return
    if sent.secrets and not document.viewer:
        text = f"{file_name} holds the {sent.role}'s secret plan. Do you want to see it?"
        if not (answer := dialogs.ask(page, "Take in a side", text, _KEEP_HIDDEN, "Show it")):
            return
        if answer == _KEEP_HIDDEN:
            document.show_only(sent.role.other)
    # A blank battle takes the sender's table and options too.
    document.apply(
        f"Take in the {sent.role}",
        lambda battle: sent.battle if battle == Battle() else put_side(battle, sent),
    )
    page.begin()
    warnings = sent.warnings if document.shows(sent.role) else ()
    notes = (*differences(document.battle, sent), *warnings)
    document.notice.emit("\n".join([f"Took in the {sent.role} from {file_name}.", *notes]))
