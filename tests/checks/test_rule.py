"""A finding leads to its rule's record, and the records are complete."""

import pickle
import pkgutil
from dataclasses import asdict, replace
from importlib import import_module

import pytest

from beachhead import checks
from beachhead.army import Finding, Role, Severity
from beachhead.battle.fixes import fix_for
from beachhead.battle.verdict import verdict_of
from beachhead.checks.checker import RULES, check
from beachhead.checks.fixes import RemoveCraft
from beachhead.checks.lists import list_is_legal, own_finding
from beachhead.checks.reporting import error
from beachhead.checks.rule import ATTACKER, Context, SetupRule, fault_of, rule, rule_of
from beachhead.checks.rule_texts import topic_keys
from beachhead.setup.values import Shot
from tests.checks import cases
from tests.checks.cases import FAULTY, attack, boat, defend


def test_the_checker_runs_every_rule_in_the_package():
    modules = (
        import_module(each.name) for each in pkgutil.iter_modules(checks.__path__, "beachhead.checks.")
    )
    written = {each for module in modules for each in vars(module).values() if isinstance(each, SetupRule)}
    assert written == set(RULES)
    assert len(written) == len(RULES)


@pytest.mark.parametrize("each", [r for r in RULES if r is not list_is_legal], ids=lambda r: r.check.__name__)
def test_a_rule_has_a_help_topic_and_a_case_for_each_code(each):
    findings = [finding for *_, battle in FAULTY for finding in each_finding(battle, each)]
    assert {fault_of(finding).code or each.codes[0] for finding in findings} == set(each.codes)
    assert each.topic in topic_keys()


def each_finding(battle, its_rule):
    return (finding for side in its_rule.sides for finding in its_rule.findings(Context(battle, side)))


def test_a_code_made_from_an_id_still_leads_to_its_rule_and_fix():
    @rule("CRAFT-unlucky", sides=ATTACKER, topic="boats", step="landing")
    def no_boat_13(context):
        for craft in context.setup.attacker.craft:
            yield error("Unlucky.", craft, code=f"{craft.id}-unlucky", fix=RemoveCraft(craft))

    battle = attack([], boat(13))
    (finding,) = each_finding(battle, no_boat_13)
    assert (finding.code, rule_of(finding)) == ("B13-unlucky", no_boat_13)
    assert fix_for(finding).edit(battle).attacker.craft == ()


def test_a_lists_finding_is_known_by_its_source_whatever_its_code():
    own = Finding("unit-not-deployed", Severity.ERROR, "No chief.")
    battle = defend([cases.reserves])
    army = replace(battle.defender.army, list_findings=(own,))
    battle = replace(battle, attacker=attack([cases.speeder], arrivals=cases.FLIES).attacker)
    battle = replace(battle, defender=replace(battle.defender, army=army))
    (finding,) = check(battle)
    assert (own_finding(finding), fix_for(finding), rule_of(finding).step) == (own, None, "armies")
    assert verdict_of(battle).to_plan == ()


def test_a_program_sees_only_the_stored_keys_of_a_finding():
    (finding,) = check(attack([], boat(1)))
    assert list(asdict(finding)) == ["code", "severity", "message", "subjects", "side"]
    copy = pickle.loads(pickle.dumps(finding))
    assert (copy, copy.side, rule_of(copy)) == (finding, Role.ATTACKER, rule_of(finding))


def test_each_stray_shot_is_known_by_its_index():
    battle = attack([])
    shots = (Shot(5, 5), Shot(5, 40), Shot(5, 5), Shot(5, 40))
    findings = check(replace(battle, attacker=replace(battle.attacker, shots=shots)))
    assert [fault_of(each).item for each in findings if each.code == "shot-off-limits"] == [1, 3]
