"""The inputs of the net, worked out from what one seat may know."""
