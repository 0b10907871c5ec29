"""Learn to play, Help, the lessons, practice for each lesson, and the Drill."""
