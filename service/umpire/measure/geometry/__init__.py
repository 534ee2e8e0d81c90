"""Shapes, distances and sight, on shapely and numpy. It knows nothing of a battle."""
