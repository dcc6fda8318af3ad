"""The net: its file, its weights, and the forecasts that it makes."""
