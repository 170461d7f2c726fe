"""Works out the state of a game by replaying its log against the plan."""

from beachhead.army import Role
from beachhead.play.game import Entry, Event, Game
from beachhead.play.situation import Count, Exit, Situation, SquadKey, Voyage, Wade, Watch
from beachhead.setup.values import Setup

_OF_THE_GAME = {
    *(Event.NOTE, Event.TURN, Event.SHOT, Event.SMOKE_CLEARED, Event.RULE, Event.WEAPON_DICE),
    *(Event.GOES_FIRST, Event.TURN_OVER, Event.FURTHER_TURN, Event.ENDED, Event.WON, Event.DRAWN),
}
_OF_SCORES = {Event.HELD, Event.NOT_HELD, Event.AWARDED, Event.WITHDRAWN, Event.COUNTED}
_OF_CRAFT = {
    *(Event.SAILED, Event.PLACED, Event.PASSENGERS_HIT, Event.CRAFT_HIT),
    *(Event.ARMOUR_HELD, Event.PENETRATED, Event.LEAKED, Event.SANK, Event.CRAFT_DELAYED),
}
_OF_MODELS = {
    *(Event.TRACKS_ROLLED, Event.LOST, Event.WADES, Event.DRIVES),
    *(Event.RIDER_WADES, Event.ASHORE, Event.RESTORED, Event.WOUNDED, Event.HEALED),
}


def situation_of(setup: Setup, game: Game | None) -> Situation:
    now = Situation(setup, voyages={craft.id: Voyage() for craft in setup.attacker.craft})
    for index, entry in enumerate(game.log if game else ()):
        if subject_is_gone(setup, entry):
            continue
        if entry.event in _OF_THE_GAME:
            _read_game_entry(now, entry)
        elif entry.event in _OF_SCORES:
            _read_score_entry(now, entry)
        elif entry.event in _OF_CRAFT:
            _read_craft_entry(now, entry, index)
        elif entry.event in _OF_MODELS:
            _read_model_entry(now, entry, index)
        else:
            _read_squad_entry(now, entry, index)
    return now


def subject_is_gone(setup: Setup, entry: Entry) -> bool:
    """Whether the entry's craft, model, unit or combat squad has left the plan since."""
    side = setup.side(entry.side)
    if entry.event in _OF_THE_GAME or entry.event in _OF_SCORES:
        return False
    if entry.event in _OF_CRAFT:
        return entry.subject not in setup.attacker.craft_by_id
    if entry.event in _OF_MODELS:
        return entry.subject not in side.army.model_by_id
    return entry.subject not in (side.split_of if entry.half else side.army.unit_by_id)


def _read_game_entry(now: Situation, entry: Entry) -> None:
    match entry.event:
        case Event.TURN:
            _begin_turn(now)
        case Event.SHOT:
            now.shots.append(entry)
        case Event.SMOKE_CLEARED:
            now.smoke_cleared = True
        case Event.WEAPON_DICE:
            now.weapon_dice[entry.subject] = entry.target
        case Event.GOES_FIRST:
            now.first = entry.side
        case Event.TURN_OVER:
            now.turn_is_over = True
        case Event.FURTHER_TURN:
            now.has_further_turn = True
        case Event.ENDED:
            now.ended = now.turn_is_over = True
        case Event.WON | Event.DRAWN:
            now.verdict = entry


def _begin_turn(now: Situation) -> None:
    now.time += 1
    now.first = now.first or Role.ATTACKER
    now.turn_is_over = now.has_further_turn = False
    now.orders, now.delayed = [], set()
    now.watches = {squad: watch for squad, watch in now.watches.items() if now.time <= watch.set_in + 1}


def _read_score_entry(now: Situation, entry: Entry) -> None:
    count = Count(now.scoring_turn, entry.side, entry.target)
    match entry.event:
        case Event.HELD | Event.NOT_HELD:
            holder = entry.side if entry.event is Event.HELD else None
            now.holders[count.turn, entry.subject, entry.target] = holder
        case Event.AWARDED:
            now.awards[count] += 1
        case Event.WITHDRAWN:
            given = (each for each in +now.awards if each[1:] == count[1:])
            if latest := max(given, default=None):
                now.awards[latest] -= 1
        case Event.COUNTED:
            now.counted.add(count)


def _read_craft_entry(now: Situation, entry: Entry, index: int) -> None:
    voyage = now.voyages[entry.subject]
    now.hit = entry if entry.event in (Event.CRAFT_HIT, Event.PENETRATED) else None
    if entry.event in (Event.SAILED, Event.PLACED):
        voyage.to_go, voyage.changed_at = entry.to_go, index
    if entry.event is Event.SAILED:
        voyage.sailed_in = now.time
    if entry.event is Event.CRAFT_DELAYED:
        voyage.delayed_in = now.time
    voyage.leaks += entry.event is Event.LEAKED
    if entry.event is Event.SANK:
        voyage.sunk, voyage.to_go = True, voyage.to_go or 0


def _read_model_entry(now: Situation, entry: Entry, index: int) -> None:
    model = (entry.side, entry.subject)
    match entry.event:
        case Event.WOUNDED:
            now.wounds[model] += 1
            return
        case Event.HEALED:
            now.wounds[model] = max(now.wounds[model] - 1, 0)
            return
        case Event.RESTORED:
            now.lost.pop(model, None)
            return
        case Event.LOST:
            now.lost.setdefault(model, now.scoring_turn)
        case _:
            _read_fate(now, entry, index)
    if entry.event is not Event.ASHORE and entry.to_go is None:
        unit = now.setup.side(entry.side).army.unit_of[entry.subject]
        now.last_loss_in[SquadKey(entry.side, unit.id)] = now.time


def _read_fate(now: Situation, entry: Entry, index: int) -> None:
    now.fates[entry.subject] = entry.event
    if entry.event is Event.RIDER_WADES:
        now.wrecked.setdefault(entry.subject, now.scoring_turn)
    wade = now.wades.setdefault(entry.subject, Wade(now.time))
    wade.to_go = entry.to_go
    if entry.pace:
        wade.moved_in, wade.pace = now.time, abs(entry.pace)
    if craft := now.craft_of(entry.side, entry.subject):
        now.voyages[craft.id].changed_at = index


def _read_squad_entry(now: Situation, entry: Entry, index: int) -> None:
    squad = SquadKey(entry.side, entry.subject, entry.half)
    watch = now.watches.get(squad.whole)
    match entry.event:
        case Event.ARRIVED:
            now.arrived.add(squad)
        case Event.DELAYED:
            now.delayed.add(squad)
        case Event.REACHED:
            now.reached.setdefault(Count(now.scoring_turn, entry.side, entry.target), set()).add(squad.unit)
        case Event.LEFT:
            now.exits[squad.whole] = Exit(entry.target, now.scoring_turn)
        case Event.RETURNED:
            now.exits.pop(squad.whole, None)
        case Event.TOGETHER | Event.APART | Event.STRETCHED:
            now.gaps[squad.whole], now.gap_given_at[squad.whole] = entry.event, index
        case Event.MOVED | Event.FIRED | Event.ASSAULTED:
            now.orders.append(entry)
        case Event.OVERWATCH:
            now.watches[squad.whole] = Watch(squad.half, now.time)
        case Event.STOOD_DOWN:
            now.watches.pop(squad.whole, None)
        case Event.OVERWATCH_FIRED if watch:
            watch.fired = True
        case Event.BROKE_ON_BEACH | Event.BROKE_INLAND:
            now.broken[squad] = entry.event
            if entry.event is Event.BROKE_ON_BEACH:
                now.fled_the_beach.add(squad)
        case Event.RALLIED:
            now.broken.pop(squad, None)
