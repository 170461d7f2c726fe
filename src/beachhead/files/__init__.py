"""Reading and writing files safely: the one place that touches raw bytes."""
