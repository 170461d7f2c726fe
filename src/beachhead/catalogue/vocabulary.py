"""The words of the data format that we use or deliberately ignore. Any other is reported."""

NUMBER_MODIFIERS = frozenset(
    {"set", "increment", "decrement", "multiply", "divide", "modulo", "power", "triangular", "floor", "ceil"}
)
MODIFIERS = NUMBER_MODIFIERS | {
    "append",
    "prepend",
    "replace",
    "add",
    "remove",
    "set-primary",
    "unset-primary",
}
COMPARISONS = frozenset({"lessThan", "greaterThan", "equalTo", "notEqualTo", "atLeast", "atMost"})
CONDITIONS = COMPARISONS | {"instanceOf", "notInstanceOf", "before", "always", "never"}
CONDITION_GROUPS = frozenset({"and", "or", "not", "count"})
CONSTRAINTS = frozenset({"min", "max", "exactly"})

TYPE_SCOPES = {
    "unit": ("unit",),
    "model": ("model",),
    "upgrade": ("upgrade",),
    "model-or-unit": ("model", "unit"),
}
SCOPES = frozenset(TYPE_SCOPES) | {
    "self",
    "parent",
    "ancestor",
    "root-entry",
    "force",
    "roster",
    "primary-category",
    "primary-catalogue",
}
NOTICE_FIELDS = ("error", "warning", "info")
LOOKS_FIELDS = frozenset({"name", "annotation", "description", "readme", "comment", "page", "hidden"})
MODIFIED_FIELDS = LOOKS_FIELDS | {"category", "defaultAmount", "defaultSelectionEntryId", *NOTICE_FIELDS}
"""What a modifier can change, besides what it names by an id."""
ENTRY_TYPES = frozenset({"unit", "model", "upgrade"})
COUNTED = ENTRY_TYPES | {"any", "self", "force", "roster"}
"""What a condition can count, besides what it names by an id."""
LIMIT_PREFIX = "limit::"
AFFECTS = frozenset({"self", "entries", "recursive", "forces", "group"})

# These only label a thing or lay it out in an editor. Associations are links between units that a
# player makes in New Recruit; with none made, traversing them changes nothing.
_LABELS = {"id", "name", "comment", "childName", "sortIndex", "traverseAssociationGroup"}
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
}
ENTRY_DETAILS = frozenset(
    {"page", "publicationId", "defaultSelectionEntryId", "defaultAmount", "sortIndex", "import", "step"}
)
ENTRY_BASICS = frozenset({"id", "name", "type", "targetId", "hidden", "collective"})
_ENTRY_LOOKS = {"collapsible", "flatten", "subType", "exportable", "book", "comment", "readme", "noindex"}
_PRINTED = {"hidden", "page", "publicationId", "book"}
ATTRIBUTES = {
    "cost": frozenset({"name", "typeId", "costTypeId", "value", "hidden"}),
    "costType": frozenset(_LABELS | {"defaultCostLimit", "hidden", "limit"}),
    "category": frozenset(_LABELS | _PRINTED | {"type", "targetId", "primary", "import", "noindex"}),
    "condition": frozenset(_QUERY | {"repeats"}),
    "conditionGroup": frozenset(_LABELS | {"type", "min", "max"}),
    "repeat": frozenset(_QUERY | {"repeats", "roundUp"}),
    "constraint": frozenset(_QUERY | {"negative", "message", "automatic"}),
    "modifier": frozenset(
        _LABELS | {"type", "field", "value", "scope", "affects", "arg", "join", "position"}
    ),
    "modifierGroup": frozenset(_LABELS | {"type"}),
    "entry": ENTRY_BASICS | ENTRY_DETAILS | _ENTRY_LOOKS | {"categoryEntryId"},
}
MODIFIER_GROUPS = frozenset({"and"})
PROSE = frozenset({"comment", "readme", "description", "alias"})
"""Elements that hold only words for people."""
