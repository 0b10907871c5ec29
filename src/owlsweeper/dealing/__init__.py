"""Laying mines: fair no-guess boards, boards of luck, crossings and boards that teach."""
