"""A scrolling board of painted cards, on which things are picked up and put down."""
