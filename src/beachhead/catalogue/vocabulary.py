"""The words of the data format that we use or deliberately ignore. Any other is reported."""

_ARITHMETIC = ("increment", "decrement", "multiply", "divide", "modulo", "power", "exponent", "triangular")
_CUMULATIVE = ("cumulative-add", "cumulative-multiply", "cumulative-power")
_TIERS = (
    ("set", "add", "remove", "set-primary", "unset-primary"),
    ("append", "prepend"),
    _ARITHMETIC,
    ("floor", "ceil"),
    (*_CUMULATIVE, "replace"),
)
MODIFIERS = {kind: tier for tier, kinds in enumerate(_TIERS) for kind in kinds}
"""Each type of modifier, with its place in the order in which New Recruit applies them."""
NUMBER_MODIFIERS = frozenset({"set", "floor", "ceil", *_ARITHMETIC, *_CUMULATIVE})
COMPARISONS = frozenset({"lessThan", "greaterThan", "equalTo", "notEqualTo", "atLeast", "atMost"})
LOCAL_GROUPS = COMPARISONS | {"always", "never"}
CONDITIONS = LOCAL_GROUPS | {"instanceOf", "notInstanceOf", "before"}
LOGICAL_GROUPS = frozenset({"and", "or", "not", "count"})
ARITHMETIC_GROUPS = frozenset({"add", "subtract", "multiply", "divide", "modulo", "power", "min", "max"})
COMPARING_GROUPS = {
    "greater": "greaterThan",
    "greaterOrEqual": "atLeast",
    "less": "lessThan",
    "lessOrEqual": "atMost",
    "equal": "equalTo",
    "notEqual": "notEqualTo",
}
"""Each with the type of condition that compares in the same way."""
CONDITION_GROUPS = LOGICAL_GROUPS | ARITHMETIC_GROUPS | set(COMPARING_GROUPS)
CONSTRAINTS = frozenset({"min", "max", "exactly"})

ENTRY_TYPES = frozenset({"unit", "model", "upgrade", "mount", "crew"})
TYPE_SCOPES = {name: frozenset({name}) for name in ENTRY_TYPES} | {
    "model-or-unit": frozenset({"model", "unit"}),
    "non-upgrade-entry": ENTRY_TYPES - {"upgrade"},
}
WITH_SELF = "-self"
"""A scope that ends in this may be the selection that asks, and counts itself."""
_PLACES = {"self", "parent", "ancestor", "group", "root-entry", "force", "roster"}
SCOPES = frozenset(
    name + ending
    for name in (*TYPE_SCOPES, *_PLACES, "primary-category", "primary-catalogue")
    for ending in ("", WITH_SELF)
)
ASSOCIATIONS = "associations"
COUNTED_FIELDS = ("selections", "forces", ASSOCIATIONS)
"""What a query can count, besides a cost."""
NOTICE_FIELDS = ("error", "warning", "info")
LOOKS_FIELDS = frozenset({"name", "annotation", "description", "readme", "comment", "page", "hidden"})
_DEFAULTS = {"defaultAmount", "defaultSelectionEntryId"}
MODIFIED_FIELDS = LOOKS_FIELDS | _DEFAULTS | {"category", "add-info", *NOTICE_FIELDS}
"""What a modifier can change, besides what it names by an id."""
COUNTED = ENTRY_TYPES | {"any", "self", "force", "roster", "header"}
"""What a condition can count, besides what it names by an id."""
LIMIT_PREFIX = "limit::"
AFFECTS = frozenset({"self", "entries", "recursive", "forces", "group", ASSOCIATIONS})

# These only label a thing, or lay it out in an editor or an export.
_LABELS = {"id", "name", "comment", "childName", "sortIndex", "alias", "noindex", "info", "kind"}
_QUERY = _LABELS | {
    "type",
    "value",
    "field",
    "scope",
    "childId",
    "shared",
    "percentValue",
    "includeChildSelections",
    "includeChildForces",
    "traverseAssociationGroup",
}
ENTRY_DETAILS = frozenset({"page", "publicationId", "sortIndex", "import", "step", "subType", *_DEFAULTS})
ENTRY_BASICS = frozenset({"id", "name", "type", "targetId", "hidden", "collective"})
_ENTRY_LOOKS = _LABELS | {"collapsible", "flatten", "exportable", "book", "readme", "childForcesLabel"}
_ASSOCIATION = {"targetId", "label", "labelMember", "min", "max", "ids", "of", "action", "splittingBehavior"}
_PRINTED = {"hidden", "page", "publicationId", "book"}
ATTRIBUTES = {
    "association": frozenset(_QUERY | _ASSOCIATION | {"hidden", "import", "defaultSelectionEntryId"}),
    "cost": frozenset(_LABELS | {"typeId", "costTypeId", "value", "hidden"}),
    "costType": frozenset(_LABELS | {"defaultCostLimit", "hidden", "limit"}),
    "category": frozenset(_LABELS | _PRINTED | {"type", "targetId", "primary", "import", "tracked"}),
    "condition": frozenset(_QUERY | {"repeats", "roundUp", "queryFromSelf"}),
    "conditionGroup": frozenset(_LABELS | {"type", "min", "max"}),
    "repeat": frozenset(_QUERY | {"repeats", "roundUp"}),
    "constraint": frozenset(_QUERY | {"negative", "message", "automatic"}),
    "modifier": frozenset(
        _LABELS | {"type", "field", "value", "scope", "affects", "arg", "join", "position", "skipIfPresent"}
    ),
    "modifierGroup": frozenset(_LABELS | {"type"}),
    "entry": ENTRY_BASICS | ENTRY_DETAILS | _ENTRY_LOOKS | {"categoryEntryId"},
}
MODIFIER_GROUPS = frozenset({"and"})
PROSE = frozenset({"comment", "readme", "description", "alias", "attributes", "formatRules"})
"""Elements that hold only words for people or for exports."""
