"""Life around the work: the weather, the calendar, stories, goals and the album."""
