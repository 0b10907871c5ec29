"""What is to be seen on one cell: its ground, its rim and its ink."""
