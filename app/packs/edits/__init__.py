"""A draft's boards, scenarios, tiles and limits: read whatever their faults, and changed through a `PackEditor`."""
