"""One decision: candidate plans, their simulations, and the choice among them."""
