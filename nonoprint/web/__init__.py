"""The servers: one frame and one set of guards, under the race's routes and the wall's."""
