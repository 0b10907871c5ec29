"""What a player sees of a board. The fixtures hold this as their own release gave it."""


def sight(screen):
    board = screen["board"]
    return {
        "status": screen.get("status"),
        "cells": board["cells"],
        "counter": screen["counter"]["number"],
        "clock": (screen.get("clock") or {}).get("milliseconds"),
        "odds": "odds" in board,
        "note": (screen.get("note") or {}).get("title"),
        "marks": " ".join(sorted(f"{mark['kind']}{mark['cell']}" for mark in board["marks"])),
    }
