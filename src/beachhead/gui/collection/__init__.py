"""The collection beside a list: its page, its marks on units, and its filter of the offers."""
