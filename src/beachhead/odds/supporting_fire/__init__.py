"""The four supporting shots: their dice, their odds and where to aim them."""
