"""What names suggest, for when a roster has nothing better. Patterns match a name's `names.key`."""

import re

from beachhead.army import Kind


def _any_of(*lines: str) -> re.Pattern[str]:
    return re.compile(rf"\b(?:{'|'.join(lines)})\b")


KINDS_BY_NAME = {
    Kind.SKIMMER: _any_of(
        r"\w*speeder|jet ?bike\w*|skimmer|grav tank|vyper|falcon|wave serpent|fire prism|night spinner",
        "devilfish|hammerhead|piranha|sky ?ray|tetra|ravager|^raider$|dark eldar raider|venom$|monolith",
        "valkyrie|vulture(?! kindred)|vendetta|gunship|thunderhawk",
        "storm ?(?:raven|talon|hawk|eagle|bird)|barge",
        r"\w*kopta|shining spear|windrider|skyrunner|skyweaver|reaver jet\w*|tomb blade",
        "(?:night|doom) scythe|heldrake|ghost ar[ck]",
        r"^(?:necron |heavy |lokhust )*destroyer$|bomber|(?<!stikk )bomma|fighta|dakkajet",
    ),
    Kind.DREADNOUGHT: _any_of(
        r"\w*dreadnought(?! drop)|dread|helbrute|\w*walker$|war walker|sentinel$|killa kan|killer kan",
        r"\w*stompa|\w*gargant",
        r"defiler|wraith(?:lord|knight|seer)|penitent engine|mortifier|armiger|titan$|\w+orkanaut|warsuit",
        r"dreadknight|(?:forge|mauler)fiend|soul grinder|triarch stalker|ironstrider|dunecrawler|war dog",
    ),
    Kind.BIKE: _any_of(
        r"\w*bike\w*|\w*buggy|wartrak\w*|s[ck]orcha|(?:war)?trike|atv|cavalry|\w*rider|outrider|chariot|\w*boarboy",
        r"boar boy|mounted|horseman|thunderwolf|on (?:\w+ )*(?:steed|juggernaut|disc|horse)",
    ),
    Kind.SUPPORT_WEAPON: _any_of(
        "thunderfire cannon|tarantula|rapier|thudd gun|mole mortar|quad (?:launcher|gun)|sentry gun|big gun",
        "mek gun|(?:weapon|gun|grav|sabre|heavy|defence) platform|support weapon|field (?:gun|ordnance)",
        "^(?:kannon|lobba|zz?app? gun|d cannon|shadow weaver|vibro cannon)$|carriage|catapult$|firestrike",
    ),
    Kind.MONSTER: _any_of(
        "avatar|carnifex|hive tyrant|tyrant guard|swarmlord|trygon|mawloc|tervigon|tyrannofex|ravener|lictor",
        r"\w+thrope|biovore|greater daemon|daemon prince|bloodthirster|great unclean one|keeper of secret",
        r"lord of change|ctan|nightbringer|deceiver|talos|cronos|spyder|\w*squiggoth|great knarloc|giant$",
    ),
    Kind.TANK: _any_of(
        "tank$|rhino|razorback|predator|land raider|whirlwind|vindicator|chimera|leman russ|basilisk",
        "hellhound|griffon|baneblade|immolator|exorcist|trukk?|battlewagon|drop pod|taurox|repulsor|impulsor",
    ),
}
"""In the order of trying: a jetbike is no bike."""

BEASTS = _any_of(r"\w*hound|wolf|fiend|flamer|beast|steed|disc|screamer|spawn")
"""Some editions move them as cavalry, though nobody rides them."""

OFF_TABLE = _any_of("strike|barrage|bombardment|raid|trap|minefield")
"""As the noun of an entry without a stat line: bought like a unit, but never carried."""

ALWAYS_MONSTERS = _any_of("tyranid warrior|warrior brood|tyranid prime|tyranid shrike")
"""The landing rules name them, though later editions call them infantry."""

HEROES = _any_of(
    "captain|commander|lieutenant|colonel|officer|commissar|chaplain|librarian|inquisitor|lord|warboss",
    "farseer|archon|canoness|ethereal|grand master|chapter master|hero|warlord|praetor|autarch",
)
LEADERS = _any_of(
    r"serge?ant|sgt|superior|champion|nob|\w*boss|exarch|leader|aspiring \w+|shas(?:ui|ul|vre)|alpha|princep",
    "justicar|sybarite|hekatrix|shaper|tempestor|proctor|bone ?ead|theyn|hesyr|felarch|corporal",
    r"\w+master",
)
SPECIALISTS = _any_of(r"medic|apothecary|standard|banner|ancient|techmarine|priest|vox\w*")
CREW = _any_of(r"crew\w*|gunner|loader|servitor|gretchin|grot|krew|spotter|driver|pilot")
TEAM = _any_of("(?:weapon|mortar|las ?cannon|auto ?cannon|heavy bolter|missile launcher) team")

MOUNTS = frozenset(
    [
        "bike",
        "warbike",
        "trike",
        "steed",
        "horse",
        "warhorse",
        "pony",
        "camel",
        "boar",
        "warboar",
        "cyboar",
        "warg",
        "juggernaut",
        "palanquin",
        "thunderwolf",
        "chariot",
        "disc",
        "jetbike",
        "skyrunner",
    ]
)
MOUNTING = re.compile(r"^(?:mount|mounted|riding|ride)(?:$| (?:\w+ )?on\b)")
FLYING_MOUNT = _any_of("jet ?bike|skyrunner")

NOT_A_MODEL = _any_of(
    "armou?r|jump ?pack|wing|honou?r|mark|upgrade|loadout|stratagem|trait|relic|ability|option|body|suit",
)
"""As the noun of an option that has a stat line, these mean that it changes its bearer."""

TERMINATOR = _any_of("terminator(?! honou?r)|cataphractii|tartaros|deathwing knight|deathshroud")
COMM_LINK = _any_of(r"comm? ?link|commlink|vox\w*|radio")

HEAVY_WEAPONS = _any_of(
    "heavy (?:bolter|flamer|stubber|plasma|webber)|las ?cann?on|auto ?cann?on|missile launcher|multi ?melta",
    "(?:plasma|assault|grav|shuriken|splinter|shrieker|soulreaper) cannon|mortar|cyclone|conversion beamer",
    "multi ?laser|big shoota|rokkit launcha|(?:dark|bright) lance|scatter laser|blastmaster|psycannon",
)
SPECIAL_WEAPONS = re.compile(
    r"^(?!.*\b(?:combi|hand|heavy|pistol|twin|auxiliary|astarte|gauss))"
    r".*\b(?:flamer|melta ?gun|plasma ?gun|grav ?gun|graviton gun|grenade launcher|burna|blaster$|shredder)\b"
)

TACTICAL = re.compile(r"\btactical(?: marine| squad| marine squad| unit)?$")
INFILTRATION = re.compile(
    r"infiltrat\w+|(?!no |anti |counter )\w+ infiltrator|concealed position|(?:hidden|secret) deployment"
)
MARINES = _any_of(
    "space marine|astarte|(?:dark|blood) angel|angel of death|space wolf|ultramarine",
    "black templar|deathwatch",
    "grey knight|imperial fist|crimson fist|iron hand|salamander|white scar|raven guard|relictor|death guard",
    "thousand son|world eater|emperor children|cursed founding|badab war|flesh tearer",
)
MARINE = _any_of("marine|grey knight|fallen angel|cypher")
SERVANTS = _any_of(
    r"servitor|cultist|tzaangor|poxwalker|beastman|spawn|cherub\w*|familiar|skull|fenrisian wolf|cyberwolf",
    "thrall|watcher|jakhal|inquisitor|assassin|bloodletter|plaguebearer|daemonette|horror",
    "drone|nurgling|^flamer$|daemon pack",
    "flesh hound|fury|screamer|daemonic beast|mutant|traitor",
    "^(?:fiend|steed|beast|disc|juggernaut)",
)
"""Those who fight in a Marine army and are no Marines."""
GUARD = _any_of(
    "imperial guard|astra militarum|militarum tempestus|cadian|catachan|death korp|elysian|steel legion",
    "tanith|armoured (?:company|battle group)|planetary defence|chem dog|deathworld veteran|ork hunter",
)

SCENERY = frozenset(
    {"manifestation", "endless spell", "invocation", "faction terrain", "scenery", "terrain", "building"}
    | {"fortification", "configuration", "reference"}
)
"""Keywords of things that no craft need carry."""
