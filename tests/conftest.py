from hypothesis import settings

# Seeded, and never timed: a run gives the same verdict on any machine.
settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")
