"""The owl: proofs, exact odds and their words. A proof is given a Position, never a Board."""
