"""From the selections of a roster to models, their kinds and their traits."""
