"""`serve-race`: the routes and sockets around the rules in `nonoprint.play.race`."""
